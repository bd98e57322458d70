import { indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./words.ts";

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--red)" },
  { tag: [tags.string, tags.regexp], color: "var(--green)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--amber)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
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

const naming = new Compartment();
const named = () => EditorView.contentAttributes.of({ "aria-label": t.program, tabindex: "0" });

interface EditorProps {
  source: string;
  onChange(source: string): void;
  onRun(): void;
}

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
    view.current = new EditorView({
      root,
      parent: root,
      doc: props.source,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
        basicSetup,
        javascript(),
        javascriptLanguage.data.of({ autocomplete: ["readLine", "console"] }),
        syntaxHighlighting(highlighting),
        look,
        naming.of(named()),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(
    () => view.current?.dispatch({ effects: naming.reconfigure(named()) }),
    [t.program],
  );
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === props.source) return;
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: props.source } });
  }, [props.source]);

  return <div class="editor" ref={host} />;
}
