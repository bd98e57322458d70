import type { EditorState, TransactionSpec } from "@codemirror/state";

/** Makes an editor hold `source`, and leaves the cursor where its user had it. */
export function changeTo(state: EditorState, source: string): TransactionSpec | undefined {
  const doc = state.toText(source);
  const before = state.doc.toString();
  const after = doc.toString();
  if (before === after) return undefined;

  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let sharedEnd = 0;
  while (from + sharedEnd < shorter && before.at(-1 - sharedEnd) === after.at(-1 - sharedEnd)) {
    sharedEnd++;
  }
  const to = before.length - sharedEnd;
  const changes = { from, to, insert: after.slice(from, after.length - sharedEnd) };

  // Outside the change a cursor moves with its text. Inside, it keeps its line and column.
  const { head } = state.selection.main;
  if (head <= from || head >= to) return { changes };
  const oldLine = state.doc.lineAt(head);
  const line = doc.line(Math.min(oldLine.number, doc.lines));
  return { changes, selection: { anchor: Math.min(line.from + head - oldLine.from, line.to) } };
}
