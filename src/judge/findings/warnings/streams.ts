// Slips in reading the input and in writing the answer.
import { clip } from "../../../core/quote.ts";
import type { Result } from "../../result.ts";
import { passed } from "../../verdicts.ts";
import { all, enclosing, type Parsed } from "../syntax.ts";
import { suspect, type Warning } from "./warning.ts";

const READS_ANYTHING = /^(scanf\s*\(\s*"%c"|(std::)?(getline|getchar|cin\.get)\s*\()/;
const READS_NUMBER = /scanf\s*\(\s*"[^"]*d"|cin\s*>>/;
const MINDS_LINE_END =
  /ignore|\bws\b|[=!]=\s*'\\n'|%\*c|\\n"\s*,\s*&|(getchar|\.get)\s*\(\s*\)\s*;/;

/** After a number, C++ has still to read the end of its line. A second such read may be there for that. */
export function* lineEndRule({ root, text }: Parsed) {
  const [read, another] = all(root, "CallExpression").filter((call) =>
    READS_ANYTHING.test(call.text),
  );
  if (!read || another || !READS_NUMBER.test(text.slice(0, read.from))) return;
  if (MINDS_LINE_END.test(text.slice(0, read.from) + text.slice(read.to))) return;
  yield suspect(
    read,
    "The end of the line before has not been read yet, so that is what this reads first.",
    "前の行の改行がまだ残っているので、ここで最初に読み込まれるのはその改行です。",
  );
}

/** Words that the program prints and no right answer has: a prompt, a label, or `Yes` for `YES`. */
export function strayWords(
  { root }: Parsed,
  results: readonly Result[],
  answers: () => string[],
): Warning[] {
  return all(root, "String").flatMap((string) => {
    const words = string.text
      .slice(1, -1)
      .split(/\\.|%\w+/)
      .map((part) => part.trim())
      .find((part) => /\p{L}{2}/u.test(part));
    const isPrinted = /cout|print|puts|console\.log|input/.test(
      enclosing(string, "ExpressionStatement", "AssignStatement")?.text ?? "",
    );
    const shown = words && isPrinted ? results.filter(({ output }) => output.includes(words)) : [];
    if (
      !words ||
      shown.length === 0 ||
      shown.some(passed) ||
      answers().some((answer) => answer.includes(words))
    )
      return [];
    const text = clip(words, 40);
    return suspect(
      string,
      `This line prints \`${text}\`, which is in no right answer.`,
      `この行が出力する \`${text}\` は、正しい答えには現れません。`,
    );
  });
}
