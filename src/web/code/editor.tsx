import { Compartment } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EDITOR_SETUP } from "./editor-setup.ts";
import { t } from "./words.ts";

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
        keymap.of([{ key: "Mod-Enter", run }]),
        EDITOR_SETUP,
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
