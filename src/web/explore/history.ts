// Undo and redo. A text box's own history knows only of typing, and garbles what else changed it.
import type { Draft } from "./subject.ts";

const MAX_STEPS = 200;
/** Of all the texts that are kept: a few of the largest files. */
const MAX_CHARACTERS = 32_000_000;

export interface UndoHistory<Chosen> {
  /** In both, the nearest comes first. */
  past: Draft<Chosen>[];
  future: Draft<Chosen>[];
  present: Draft<Chosen>;
  /** The kind of keystroke that made the present, if one did. */
  typing?: string;
}

export function historyFrom<Chosen>(present: Draft<Chosen>): UndoHistory<Chosen> {
  return { past: [], present, future: [] };
}

function trimmed<Chosen>(past: Draft<Chosen>[]): Draft<Chosen>[] {
  let characters = 0;
  return past.slice(0, MAX_STEPS).filter(({ text }, age) => {
    characters += text.length;
    return age === 0 || characters <= MAX_CHARACTERS;
  });
}

/** A run of like keystrokes is one step, and a change of nothing is none. */
export function changed<Chosen>(
  history: UndoHistory<Chosen>,
  next: Draft<Chosen>,
  typing?: string,
): UndoHistory<Chosen> {
  const { past, present, future } = history;
  const sameOptions = JSON.stringify(next.options) === JSON.stringify(present.options);
  if (sameOptions && next.text === present.text) {
    // One insertion can bring several input events.
    return typing === undefined ? { past, present: next, future } : history;
  }
  const isOneKey =
    typing === "insertCompositionText" ||
    next.text.length - present.text.length === (typing?.startsWith("delete") ? -1 : 1);
  const goesOn = typing !== undefined && typing === history.typing && isOneKey;
  return { past: goesOn ? past : trimmed([present, ...past]), present: next, future: [], typing };
}

export function undone<Chosen>(history: UndoHistory<Chosen>): UndoHistory<Chosen> {
  const [present, ...past] = history.past;
  return present ? { past, present, future: [history.present, ...history.future] } : history;
}

export function redone<Chosen>(history: UndoHistory<Chosen>): UndoHistory<Chosen> {
  const [present, ...future] = history.future;
  return present ? { past: [history.present, ...history.past], present, future } : history;
}
