import { historyField } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, type StateEffect } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BrowserSource } from "../../runners/browser/prepare.ts";
import { changeTo } from "./editor-change.ts";
import { EDITOR_SETUP, GRAMMARS } from "./editor-setup.ts";
import { type ErrorMark, showErrors } from "./error-marks.ts";
import { t } from "./words.ts";

const naming = new Compartment();
const named = () => EditorView.contentAttributes.of({ "aria-label": t.program, tabindex: "0" });

/** A change that came from outside. Told back, it could overwrite a newer one in another tab. */
const given = Annotation.define<true>();

/** Each program's text, cursor, undo history and scrolling, as its last editor left them. */
const leftBehind = new Map<string, { state: unknown; scroll: StateEffect<unknown> }>();
const KEPT_FIELDS = { history: historyField };

interface EditorProps extends BrowserSource {
  shelf: string;
  errors: readonly ErrorMark[];
  onChange(text: string): void;
  onRun(): void;
}

/** Keeps the shelf and the language that it began with, so give it a key that changes with them. */
export function Editor(props: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // In a shadow root CodeMirror constructs its style sheet, which the page's policy allows.
    const root = host.current?.attachShadow({ mode: "open" });
    const run = () => {
      latest.current.onRun();
      return true;
    };
    const extensions = [
      keymap.of([{ key: "Mod-Enter", run }]),
      EDITOR_SETUP,
      GRAMMARS[props.language],
      naming.of(named()),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isEdited = transactions.some((one) => one.docChanged && !one.annotation(given));
        if (isEdited) latest.current.onChange(state.doc.toString());
      }),
    ];
    const name = `${props.shelf}.${props.language}`;
    const left = leftBehind.get(name);
    const editor = new EditorView({
      root,
      parent: root,
      state: left
        ? EditorState.fromJSON(left.state, { extensions }, KEPT_FIELDS)
        : EditorState.create({ doc: props.text, extensions }),
      scrollTo: left?.scroll,
    });
    view.current = editor;
    return () => {
      const state = editor.state.toJSON(KEPT_FIELDS);
      leftBehind.set(name, { state, scroll: editor.scrollSnapshot() });
      editor.destroy();
    };
  }, []);

  useLayoutEffect(
    () => view.current?.dispatch({ effects: naming.reconfigure(named()) }),
    [t.program],
  );
  useLayoutEffect(() => {
    const change = view.current && changeTo(view.current.state, props.text);
    if (change) view.current?.dispatch({ ...change, annotations: given.of(true) });
  }, [props.text]);
  useLayoutEffect(() => {
    const editor = view.current;
    editor?.dispatch({ effects: showErrors.of(props.errors) });
    const first = props.errors.at(0);
    if (!editor || !first || first.line > editor.state.doc.lines) return;
    // Only the editor scrolls: the reader may be looking at another part of the page.
    const { top, bottom } = editor.lineBlockAt(editor.state.doc.line(first.line).from);
    const { scrollTop, clientHeight } = editor.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight)
      editor.scrollDOM.scrollTop = top - clientHeight / 3;
  }, [props.errors]);

  return <div class="editor" ref={host} />;
}
