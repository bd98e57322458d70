// A package's statement, in each form that it may come in.
import { expect, test } from "vitest";
import { readyForContest } from "../../src/problems/package/hosting.ts";
import { markdownOfLatex } from "../../src/problems/package/latex.ts";
import { testChanges, withMendedTests } from "../../src/problems/package/replacing.ts";
import { validatorSource } from "../../src/problems/package/validator.ts";
import { doubles, packageOf, validated } from "../support/packages.ts";

test.each([
  [
    String.raw`\problemname{A}\section*{Input} One \emph{odd} $a_i \le 10^9$.`,
    "## Input\n\n One *odd* $a_i \\le 10^9$.",
  ],
  ["``a'' -- b~c, 5\\% % a note\nnext", "“a” – b c, 5\\% \nnext"],
  [
    String.raw`\begin{itemize}\item a \begin{enumerate}\item b\end{enumerate}\item c\end{itemize}`,
    "-  a \n\n   1. b\n-  c",
  ],
  [
    String.raw`\begin{tabular}{|l|l|}\hline a & $|x|$ \\ 1 & 2 \\ \hline\end{tabular}`,
    "| a | $\\vert x\\vert$ |\n| --- | --- |\n| 1 | 2 |",
  ],
  ["\\begin{verbatim}\n  a % b\n\\end{verbatim}", "~~~~\n  a % b\n~~~~"],
  [String.raw`\[ x -- y \] \texttt{a*b*c} <i>`, "$$\nx -- y\n$$\n\n<code>a\\*b\\*c</code> \\<i>"],
  [
    String.raw`\illustration{0.4}{cat.png}{A cat} \unknown{x}`,
    "![](cat.png)\n\nA cat\n\n \\unknown{x}",
  ],
  [
    String.raw`\minipage{0.2\textwidth}a\endminipage\hfill\begin{minipage}[t]{3cm}-{}-{}-\end{minipage}`,
    "a---",
  ],
])("LaTeX %j", (latex, markdown) => {
  expect(markdownOfLatex(latex)).toBe(`${markdown}\n`);
});

test("HTML keeps its formulas and pictures, and loses its scripts", () => {
  const html = String.raw`<!DOCTYPE html><title>t</title><script>alert(1)</script><h2>Input</h2><p>\(a_i \le b_i\), <var>N_1</var> <img src="img/a.png"></p>`;
  const { statement, leftOut } = packageOf(
    doubles({ "problem.html": html, "img/a.png": "", "img/solution.png": "" }),
  );
  expect(statement.texts).toEqual({ en: "## Input\n\n$a_i \\le b_i$, $N_1$ ![](img/a.png)" });
  expect([statement.files.map(({ path }) => path), leftOut]).toEqual([
    ["img/a.png"],
    ["img/solution.png"],
  ]);
});

test("each language's statement and its PDF come along, and a solution never does", () => {
  const { statement, leftOut } = packageOf(
    doubles(
      {
        "statement/problem.ja.md": "二倍",
        "statement/problem.en.tex": "\\includegraphics[width=3cm]{grid}",
        "statement/grid.png": "",
        "statement/problem.en.pdf": "",
        "statement/solution.pdf": "",
        "README.md": "The answer is twice the input.",
      },
      "data/secret/",
    ),
  );
  expect(statement.texts).toEqual({ ja: "二倍", en: "![](grid)\n" });
  expect(statement.files.map(({ path }) => path).sort()).toEqual(["grid.png", "problem.en.pdf"]);
  expect(leftOut).toEqual(["README.md", "statement/solution.pdf"]);
});

test.each([1, 5, 6, 7, 12, 100])(
  "of %i tests, a third of six or more is held back, and never the largest",
  (count) => {
    const files = Array.from({ length: count }, (_, at) => [
      [`${at}.in`, "x".repeat(((at * 7) % count) + 1) + at],
      [`${at}.out`, ""],
    ]);
    const { tests } = readyForContest(packageOf(Object.fromEntries(files.flat())));
    const held = tests.filter(({ isHeldBack }) => isHeldBack);
    const largest = Math.max(...tests.map(({ input }) => input.size));
    expect(held).toHaveLength(count < 6 ? 0 : Math.floor(count / 3));
    expect(tests.some(({ input, isHeldBack }) => input.size === largest && !isHeldBack)).toBe(true);
    expect(tests.filter(({ isSample, isHeldBack }) => isSample && !isHeldBack)).toHaveLength(1);
  },
);

test("a validator that the page could not build is refused by name", () => {
  const { validator } = packageOf(
    validated({ "check.cpp": '#include "lib.h"\nint main() {}', "lib.h": "void f() { throw 1; }" }),
  );
  expect(() => validatorSource(validator)).toThrow(/C\+\+ exceptions/);
});

test("only the pictures that a statement shows come along", () => {
  const text = `Any solution (3) will do. ![](./a.png "A") ![](<b (1).png>) ![](%E5%9B%B3.png)
![][c] <img src='d.gif'>

[c]: c.svg`;
  const shown = ["a.png", "b (1).png", "c.svg", "d.gif", "図.png"];
  const others = ["3.png", "a.jpg", "solution.png"];
  const files = Object.fromEntries([...shown, ...others].map((path) => [path, ""]));
  const { statement, leftOut } = packageOf(doubles({ "statement.md": text, ...files }));
  expect([statement.files.map(({ path }) => path).sort(), leftOut]).toEqual([shown, others]);
});

test("among replaced tests, a copy of a held-back input is held back, and only one is the sample", () => {
  const earlier = readyForContest(packageOf(doubles()));
  const more = { "0.in": "\n", "0.out": "0\n", "7.in": "3\n", "7.out": "6\n" };
  const { tests } = readyForContest(packageOf(doubles(more)), earlier);
  const named = (role) => tests.flatMap((test) => (test[role] ? test.name : []));
  expect(named("isHeldBack")).toEqual(expect.arrayContaining(["3", "5", "7"]));
  expect(named("isSample")).toEqual(["1"]);
});

test("new files keep a translation that they lack, with its pictures", () => {
  const pictures = { "en.png": "", "ja.png": "" };
  const earlier = packageOf(
    doubles({ "problem.md": "![](en.png)", "problem.ja.md": "![](ja.png)", ...pictures }),
  );
  const { statement } = readyForContest(packageOf(doubles({ "problem.md": "New" })), earlier);
  expect(statement.texts).toEqual({ en: "New", ja: "![](ja.png)" });
  expect(statement.files.map(({ path }) => path)).toEqual(["ja.png"]);
});

test("a setter's comments go, with the pictures that only they show", () => {
  const text = "``Yes''\n<!-- ![](sol.png) -->\n``No'' `<!-- a -->`";
  const { statement } = packageOf(doubles({ "statement.md": text, "sol.png": "" }));
  expect(statement).toEqual({ texts: { en: "``Yes''\n\n``No'' `<!-- a -->`" }, files: [] });
});

test.each([
  ["1. a\n\n   ```\n   <!-- b -->\n   ```", true],
  ["> ```\n> <!-- b -->\n> ```", true],
  ["```a``` c\n<!-- b -->\n```\n1\n```", false],
])("whether %j has its comment in code is %s", (text, isKept) => {
  const { statement } = packageOf(doubles({ "statement.md": text }));
  expect(statement.texts.en.includes("<!--")).toBe(isKept);
});

/** Tests as `name=input>answer`. */
function packageOfTests(tests) {
  const files = tests.split(" ").flatMap((one) => {
    const [name, input, answer] = one.split(/[=>]/);
    return [
      [`${name}.in`, input],
      [`${name}.out`, answer],
    ];
  });
  return packageOf(Object.fromEntries(files));
}

test.each([
  ["1=1>2 a/1=2>4", "a/1=8>16", ["a/1"], []],
  ["1=1>2 a/1=2>4", "more/a/1=8>16", ["a/1"], []],
  ["1=1>2 a/2=2>4", "2=8>16", ["a/2"], []],
  ["1=1>2 2=2>4", "more/in/2=8>16", ["2"], []],
  ["1=1>2 a/1=2>4", "1=8>16", [], ["1"]],
  ["1=1>2 2=2>4", "9=8>16", [], ["9"]],
  ["a/1=1>2 b/2=2>4", "b/1=8>16", [], ["1"]],
  ["a/1=1>2 2=2>4", "a/2=8>16", [], ["2"]],
  ["1=1>2 2=2>4", "a/2=8>16 b/2=9>18", [], ["a/2", "b/2"]],
  ["1=1>2 2=2>5 3=2>5", "2=2>4", ["2", "3"], []],
  ["1=1>2 2=2>4 3=2>4", "2=8>16", ["2"], []],
  ["1=1>2 2=2>4 3=2>4", "2=8>16 3=2>4", ["2"], []],
])("among %s, the mended %s changes %j", (stored, given, changed, unknown) => {
  const earlier = readyForContest(packageOfTests(stored));
  const mended = withMendedTests(packageOfTests(given), earlier);
  expect([testChanges(mended.contents, earlier), mended.unknown]).toEqual([
    { changed, added: [], removed: [] },
    unknown,
  ]);
});

test("mended tests bring no validator to a problem that has none", () => {
  const earlier = readyForContest(packageOf(doubles({}, "data/secret/")));
  const fresh = packageOf(validated({ "v.py": "" }));
  expect(fresh.validator).toBeDefined();
  expect(withMendedTests(fresh, earlier).contents.validator).toBeUndefined();
});
