import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/core/phrase.ts";
import { isBatch } from "../../src/judge/problem.ts";
import { PROBLEMS } from "../../src/problems/catalogue.ts";
import { LARGE_SIDE, MAX_SIDE } from "../../src/problems/grid/cases.ts";
import { MAX_INTEGER } from "../../src/problems/grid/integers.ts";
import { diagonals, jigsaw, jigsawGolf } from "../../src/problems/index.ts";
import { JIGSAW_LIMITS } from "../../src/problems/jigsaw/puzzle.ts";
import { fromMarkdown } from "../../src/problems/statement.ts";

const SAMPLE = "```text\n2 2\n# .\n\n- 1\n```";
const FILE = {
  en: `# Walls\n\nCount\nthem.\n\nAll.\n## Input\n\`#\` is one.\n\n## Output\n\nA number.\n
## Constraints\n\n- Small,\n  very.\n- Square.\n\n## Sample input\n\n${SAMPLE}\n
## Sample output\n\`\`\`\n1\n\`\`\`\n\n## Explanation\n\nOne.\n`,
  ja: `# 壁\n\n数えて\nください。\n\n全部。\n## 入力\n\`#\` が壁。\n\n## 出力\n\n個数。\n
## 制約\n\n- とても\n  小さい。\n- 正方形。\n\n## 入力例\n\n${SAMPLE}\n
## 出力例\n\`\`\`\n1\n\`\`\`\n\n## 説明\n\n1つ。\n`,
};

test("a statement has its file's paragraphs, items and code blocks", () => {
  expect(fromMarkdown(FILE)).toEqual({
    title: { en: "Walls", ja: "壁" },
    statement: {
      task: [
        { en: "Count them.", ja: "数えてください。" },
        { en: "All.", ja: "全部。" },
      ],
      input: [{ en: "`#` is one.", ja: "`#` が壁。" }],
      output: [{ en: "A number.", ja: "個数。" }],
      constraints: [
        { en: "Small, very.", ja: "とても小さい。" },
        { en: "Square.", ja: "正方形。" },
      ],
      speed: [],
      hints: [],
      sample: { input: "2 2\n# .\n\n- 1\n", output: "1\n", note: { en: "One.", ja: "1つ。" } },
    },
  });
});

test("a file saved on Windows gives the same statement", () => {
  const saved = (text) => `\ufeff${text.replaceAll("\n", " \r\n")}`;
  expect(fromMarkdown({ en: saved(FILE.en), ja: saved(FILE.ja) })).toEqual(fromMarkdown(FILE));
});

test("a later file adds to each section, and gives the title", () => {
  const { title, statement } = fromMarkdown(FILE, {
    en: "# More\n\nQuickly.\n\n## Explanation\n\nTruly.",
    ja: "# 続き\n\n速く。\n\n## 説明\n\n本当。",
  });
  expect(title).toEqual({ en: "More", ja: "続き" });
  expect(statement.task.map(({ en }) => en)).toEqual(["Count them.", "All.", "Quickly."]);
  expect(statement.sample.note).toEqual({ en: "One. Truly.", ja: "1つ。本当。" });
});

test.each([
  ['no section "Inputs"', "## Input\n", "## Inputs\n"],
  ["3 task blocks in English, but 2 in Japanese", "All.", "All.\n\nMore."],
  ["the same sampleInput", "2 2", "2 3"],
])("a slip in a file is refused: %s", (message, from, to) => {
  expect(() => fromMarkdown({ ...FILE, en: FILE.en.replace(from, to) })).toThrow(message);
});

test("a missing section is refused", () => {
  expect(() => fromMarkdown({ en: "# A\n\nB.", ja: "# あ\n\nい。" })).toThrow('"A" has no');
});

test.each(LANGUAGES)("the numbers in the %s statements are those in the code", (language) => {
  const constraintsOf = ({ statement }) => statement.constraints.map((one) => one[language]);
  for (const problem of PROBLEMS.filter(isBatch)) {
    const side = problem.statement.speed.length > 0 ? LARGE_SIDE : MAX_SIDE;
    expect(constraintsOf(problem)).toContain(`1 ≤ H, W ≤ ${side}`);
  }
  expect(constraintsOf(diagonals)[1]).toContain(String(MAX_INTEGER));

  const { minSide, maxSide, minBudget, maxBudget } = JIGSAW_LIMITS;
  expect(constraintsOf(jigsaw)).toEqual([
    `${minSide} ≤ N, M ≤ ${maxSide}`,
    `${minBudget} ≤ Q ≤ ${maxBudget}`,
  ]);
  const pars = jigsawGolf.cases.map(({ name, par }) => `${par} (${name[0]}×${name[2]})`);
  expect(jigsawGolf.statement.task.at(-1)[language]).toContain([...new Set(pars)].join(", "));
});
