// Errors and findings shown in the editor: the line is tinted, and the message stands under it.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Basis } from "../../judge/findings/finding.ts";

export interface ErrorMark {
  /** Counted from 1. */
  line: number;
  message: string;
  /** Of a finding, whose message has `code` between backticks. A compiler's error has none. */
  basis?: Basis;
}

const toneOf = ({ basis }: ErrorMark) => (basis === "warning" ? "cm-warning" : "cm-error");

const element = (tag: string, properties: Partial<HTMLElement>) =>
  Object.assign(document.createElement(tag), properties);

class Message extends WidgetType {
  constructor(readonly mark: ErrorMark) {
    super();
  }

  toDOM(): HTMLElement {
    const { message, basis } = this.mark;
    const parts = basis ? message.split("`") : [message];
    const box = element("div", { className: `${toneOf(this.mark)}Message` });
    box.append(...parts.map((part, at) => (at % 2 ? element("b", { textContent: part }) : part)));
    return box;
  }
}

function decorationsOf(mark: ErrorMark, doc: Text): Range<Decoration>[] {
  const { from, to } = doc.line(Math.max(1, Math.min(mark.line, doc.lines)));
  return [
    Decoration.line({ class: `${toneOf(mark)}Line` }).range(from),
    Decoration.widget({ widget: new Message(mark), block: true, side: 1 }).range(to),
  ];
}

export const showErrors = StateEffect.define<readonly ErrorMark[]>();

/** A mark moves with its line, and goes when that line is edited. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, startState, newDoc }) {
    const given = effects.find((effect) => effect.is(showErrors))?.value as ErrorMark[] | undefined;
    if (given)
      return Decoration.set(
        given.flatMap((mark) => decorationsOf(mark, newDoc)),
        true,
      );
    const isUntouched = (position: number) => {
      const { from, to } = startState.doc.lineAt(position);
      return !changes.touchesRange(from, to);
    };
    return changes.empty ? shown : shown.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const ERROR_MARKS = [
  marks,
  EditorView.theme({
    ".cm-warningLine, .cm-warningMessage": { "--tone": "var(--amber)" },
    // Second, so that a line with both is red.
    ".cm-errorLine, .cm-errorMessage": { "--tone": "var(--red)" },
    ".cm-line.cm-errorLine, .cm-line.cm-warningLine": {
      boxShadow: "inset 3px 0 var(--tone)",
      textDecoration: "underline wavy var(--tone) 1px",
      textUnderlineOffset: "4px",
    },
    // A message wraps within what is in view, however long the source's lines are.
    ".cm-scroller": { containerType: "inline-size" },
    ".cm-errorMessage, .cm-warningMessage": {
      maxWidth: "calc(100cqw - 4.5em)",
      padding: "2px 8px",
      boxShadow: "inset 3px 0 var(--tone)",
      background: "color-mix(in srgb, var(--tone) 7%, var(--sheet))",
      color: "var(--tone)",
      whiteSpace: "pre-wrap",
      overflowWrap: "anywhere",
      contain: "inline-size",
    },
  }),
];
