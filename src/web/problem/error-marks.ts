// Errors shown in the editor: the line is tinted, and the message stands under it.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

export interface ErrorMark {
  /** Counted from 1. */
  line: number;
  message: string;
}

class Message extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    const properties = { className: "cm-errorMessage", textContent: this.text };
    return Object.assign(document.createElement("div"), properties);
  }
}

function decorationsOf({ line, message }: ErrorMark, doc: Text): Range<Decoration>[] {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return [
    Decoration.line({ class: "cm-errorLine" }).range(from),
    Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(to),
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

const tint = "color-mix(in srgb, var(--red) 7%, var(--sheet))";

export const ERROR_MARKS = [
  marks,
  EditorView.theme({
    ".cm-line.cm-errorLine": {
      boxShadow: "inset 3px 0 var(--red)",
      textDecoration: "underline wavy var(--red) 1px",
      textUnderlineOffset: "4px",
    },
    ".cm-errorMessage": {
      padding: "2px 8px",
      boxShadow: "inset 3px 0 var(--red)",
      background: tint,
      color: "var(--red)",
      whiteSpace: "pre-wrap",
      overflowWrap: "anywhere",
      contain: "inline-size",
    },
  }),
];
