import { autocompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { ERROR_MARKS } from "./error-marks.ts";

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--red)" },
  { tag: [tags.string, tags.character, tags.regexp], color: "var(--green)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--amber)" },
  { tag: tags.comment, color: "var(--soft)" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: "var(--blue)",
  },
]);

const panel = { background: "var(--wash)", color: "var(--ink)" };
const look = EditorView.theme({
  "&": { height: "100%", fontSize: "0.8125rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-gutters": { ...panel, color: "var(--soft)", border: "none" },
  ".cm-panels, .cm-tooltip, .cm-textfield, .cm-button, .cm-foldPlaceholder": panel,
  ".cm-activeLine, .cm-activeLineGutter": { background: "var(--ruling)" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground":
    { background: "var(--marker)" },
});

/** Left to replace a selection itself, Chrome writes style attributes, which the page's policy forbids. */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    if (inputType !== "insertText" || data === null || empty) return false;
    const insert = () =>
      state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    const handlers = state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});

export const GRAMMARS = {
  cpp: [cpp(), indentUnit.of("    ")],
  python: [python(), indentUnit.of("    ")],
  javascript: [javascript(), javascriptLanguage.data.of({ autocomplete: ["readLine", "console"] })],
};

export const EDITOR_SETUP = [
  keymap.of([indentWithTab]),
  basicSetup,
  // Enter takes the selected completion, so none is selected until an arrow key chooses one.
  autocompletion({ selectOnOpen: false }),
  ERROR_MARKS,
  syntaxHighlighting(highlighting),
  look,
  typingOverSelection,
];
