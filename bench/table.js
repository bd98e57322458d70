/** Prints rows of like objects as a Markdown table, ready for docs/performance.md. */
export function printTable(rows) {
  const columns = Object.keys(rows[0]);
  const line = (cells) => console.log(`| ${cells.join(" | ")} |`);
  line(columns);
  line(columns.map(() => "---"));
  for (const row of rows) line(columns.map((column) => row[column]));
  console.log();
}
