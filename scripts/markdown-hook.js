// A module hook with which Node imports a Markdown file as its text.
import { readFile } from "node:fs/promises";

export async function load(url, context, nextLoad) {
  const file = new URL(url);
  if (!file.pathname.endsWith(".md")) return nextLoad(url, context);
  const source = `export default ${JSON.stringify(await readFile(file, "utf8"))};`;
  return { format: "module", source, shortCircuit: true };
}
