// People copy a sample whole, so its output comes with its input.
import { isTitled } from "./notes.ts";
import { endOf, isBlank, type TextLine } from "./paste.ts";

const HEADING_LENGTH = 80;

const SAMPLE =
  "samples?|examples?|expected|standard|サンプル|期待(?:される|する)|例|样例|樣例|示例|範例|예제|예시|예";

/** `Sample Output 1`, `出力例 1`, `【样例输出】`, `예제 출력 1 복사`, `OUTPUT FORMAT`, `Output: 12`. */
function heading(names: string): RegExp {
  const trim = String.raw`[\s#*/<>=\-[\]【】()■●◆▣"|,;]*`;
  const before = String.raw`(?:(?:${SAMPLE}) ?#?\d* ?)?`;
  const after = String.raw`(?: for (?:the )?sample input| ?(?:${SAMPLE}|format|格式))? ?#?\d*`;
  const note = String.raw`(?: ?\(.*\))? ?(?:copy|コピー|复制|複製|복사)?`;
  return new RegExp(`^${trim}${before}(?:${names})${after}${note}${trim}(?::.*)?$`, "i");
}

const OUTPUT = heading("outputs?|出力|输出|輸出|출력");
const INPUT = heading("inputs?|入力|输入|輸入|입력");

const headOf = (line?: TextLine) => line?.text.trim().slice(0, HEADING_LENGTH) ?? "";

/** From a heading of output to the next heading of input. */
export interface Output {
  heading: TextLine;
  end: number;
}

export function findOutputs(all: TextLine[]): Output[] {
  const lines = all.filter((line) => !isBlank(line));
  const outputs: Output[] = [];
  let open: Output | undefined;
  let hasInputHeading = false;
  let hasData = false;
  for (const [index, line] of lines.entries()) {
    const text = line.note ? headOf(line) : "";
    if (INPUT.test(text)) {
      open = undefined;
      hasInputHeading = true;
      hasData ||= /:\s*\S/.test(text);
      continue;
    }
    // Above all the data, such a heading is a title: a program's output may be our input.
    if (!open && hasData && OUTPUT.test(headOf(line))) {
      // In a grid of words or of letters, it may be a row.
      const isLike = (other: string) =>
        /^\p{L}+$/u.test(text + other) && other.length === text.length;
      const neighbours = [lines[index - 1], lines[index + 1]].map(headOf);
      const mayBeRow = neighbours.some(isLike) || /^output[^:]*$/.test(text);
      if (!mayBeRow || hasInputHeading) {
        open = { heading: line, end: endOf(line) };
        outputs.push(open);
      }
    }
    if (open) open.end = endOf(line);
    hasData ||= !isTitled(line) || /[[{]/.test(text);
  }
  return outputs;
}
