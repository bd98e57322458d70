import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../core/cell.ts";
import { linkTo, rewriteAddress } from "../ui/address.ts";
import { Stored } from "../ui/storage.ts";
import { type Written, writtenIn } from "./amend.ts";
import { draftAddress, draftIn } from "./draft-address.ts";
import { changed, historyFrom, redone, type UndoHistory, undone } from "./history.ts";
import {
  type Answer,
  type Draft,
  lasting,
  type Options,
  type Reply,
  type Subject,
  type Viewpoint,
} from "./subject.ts";
import { isSame, useAnswer } from "./use-answer.ts";

const TYPING_PAUSE_MS = 400;

/** A draft that could be read, and its answer. */
export interface Solved<Chosen, Grid extends Size, Json extends Reply>
  extends Required<Draft<Chosen>>,
    Written {
  answer: Answer<Grid, Json>;
}

/** What each subject was left with, so that a look at another view loses nothing. */
const leftBehind = new Map<string, UndoHistory<Options>>();

/** The same after a reload: the query of its last address in this tab. */
const lastQuery = (subject: string) => tabText(`draft.${subject}`);
/** Its text, if that is too long for an address. */
const longText = (subject: string) => tabText(`long-draft.${subject}`);

const tabText = (name: string) =>
  new Stored(name, (found) => (typeof found === "string" ? found : ""), "tab");

/** A link's input takes the place of the reader's own, which Undo brings back. */
function openingHistory<Chosen extends Options>(
  subject: Subject<Chosen>,
  linked: Draft<Chosen>,
  query: URLSearchParams,
) {
  const last = draftIn(subject, new URLSearchParams(lastQuery(subject.name).read()));
  const long = longText(subject.name).read();
  const kept =
    (leftBehind.get(subject.name) as UndoHistory<Chosen> | undefined) ??
    (long ? historyFrom<Chosen>({ ...last, text: long }) : undefined);
  if (query.size === 0) return kept ?? historyFrom<Chosen>(last);
  if (!kept) return historyFrom(linked);
  const { text, options } = kept.present;
  const keepsText = !query.has("input") && !query.has("sample") && text !== subject.sample(options);
  return changed(kept, keepsText ? { ...linked, text } : linked);
}

/** The draft to post. It lags behind while someone types, so that half a row is no error. */
function useSettled<Chosen>({ present, typing }: UndoHistory<Chosen>): Draft<Chosen> {
  const settled = useRef(present);
  const [due, setDue] = useState(present);
  if (typing === undefined || due === present || isSame(present, settled.current))
    settled.current = present;
  useEffect(() => {
    if (settled.current === present) return undefined;
    const timer = setTimeout(() => setDue(present), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [present]);
  return settled.current;
}

/** Both ends have changed at once, as when everything is selected and typed over. */
const isAnother = (text: string, before: string) =>
  text.slice(0, 3) !== before.slice(0, 3) &&
  text.trimEnd().slice(-3) !== before.trimEnd().slice(-3);

/** A text being edited, and the route's answer to it. */
export function useWorkbench<Chosen extends Options, Grid extends Size, Json extends Reply>(
  subject: Subject<Chosen, Grid, Json>,
  query: URLSearchParams,
) {
  const linked = useMemo(() => draftIn(subject, query), []);
  const [history, setHistory] = useState(() => openingHistory<Chosen>(subject, linked, query));
  const draft = history.present;
  const load = useAnswer(subject, useSettled(history));
  const outcome = load.value;
  const isCurrent = outcome !== undefined && isSame(outcome.draft, draft);
  // The last good one outlasts a fault, and follows clicks before their replies come.
  const solved = useRef<Solved<Chosen, Grid, Json>>(undefined);
  if (isCurrent && !outcome.refusal && solved.current?.answer !== outcome.answer) {
    const { answer } = outcome;
    solved.current = answer && {
      ...draft,
      viewpoint: {},
      ...writtenIn(draft.text, answer.read),
      answer,
    };
  }
  const isShown = solved.current !== undefined && isSame(solved.current, draft);
  if (solved.current && isShown) solved.current.viewpoint = draft.viewpoint ?? {};
  const { hash, complete } = draftAddress(subject, draft);
  const damagedLink = draft === linked && linked.damaged;

  useLayoutEffect(() => {
    if (damagedLink) return;
    rewriteAddress(hash);
    lastQuery(subject.name).write(hash.split("?")[1] ?? "");
  }, [hash, damagedLink]);
  const [outlivesReload, setOutlivesReload] = useState(true);
  useLayoutEffect(() => {
    if (damagedLink) return;
    const stored = longText(subject.name);
    // A text that does not fit must not leave an older one in its place.
    stored.clear();
    setOutlivesReload(complete || stored.write(draft.text));
  }, [draft.text, complete, damagedLink]);
  useLayoutEffect(() => void leftBehind.set(subject.name, history), [history]);

  const change = (parts: Partial<Draft<Chosen>>, typing?: string) =>
    setHistory((now) => changed(now, { ...now.present, ...parts }, typing));

  return {
    subject,
    draft,
    text: draft.text,
    options: draft.options,
    solved: solved.current,
    fault: outcome?.refusal ?? outcome?.answer?.fault,
    /** Why no reply has come. */
    trouble: load.pending ? undefined : load.error,
    /** Whether the answer and the fault are about an earlier text. */
    stale: !isCurrent,
    /** Whether the picture is of another text, and will be for more than a moment. */
    faded:
      !isShown &&
      (history.typing !== undefined || isCurrent || (!load.pending && load.error !== undefined)),
    /** Posts the text without the pause, and again if the server was away. */
    solve() {
      change({ text: draft.text });
      if (load.error) load.reload();
    },
    link: complete ? linkTo(hash) : undefined,
    outlivesReload,
    damagedLink,
    undo: history.past.length > 0 ? () => setHistory(undone) : undefined,
    redo: history.future.length > 0 ? () => setHistory(redone) : undefined,
    /** A keystroke of that kind has made this text. The case being edited stays on show. */
    type(text: string, kind: string) {
      const options = isAnother(text, draft.text) ? lasting(subject, draft.options) : draft.options;
      change({ text, options, viewpoint: { case: draft.viewpoint?.case } }, kind);
    },
    /** Another text, which is seen afresh. */
    replace: (text: string) =>
      change({ text, options: lasting(subject, draft.options), viewpoint: {} }),
    /** The same grids, amended or read with other options. */
    enter: (text: string, chosen?: Partial<Chosen>) =>
      change({ text, options: chosen ? { ...draft.options, ...chosen } : draft.options }),
    /** A click has changed a grid. The picture follows at once, and the answer when it comes. */
    amend(
      index: number,
      grid: Grid,
      write: (from: Solved<Chosen, Grid, Json>) => Written & { options?: Chosen },
    ) {
      const from = solved.current;
      if (!from || !isSame(from, draft)) return;
      const next = { ...from, ...write(from) };
      solved.current = {
        ...next,
        answer: { ...from.answer, grids: from.answer.grids.with(index, grid) },
      };
      change({ text: next.text, options: next.options });
    },
    /** A search that is still playing on an earlier text must not steer this one. */
    look(viewpoint: Viewpoint) {
      if (isShown) change({ viewpoint: { ...draft.viewpoint, ...viewpoint } });
    },
  };
}

export type Workbench<
  Chosen extends Options = Options,
  Grid extends Size = Size,
  Json extends Reply = Reply,
> = ReturnType<typeof useWorkbench<Chosen, Grid, Json>>;
