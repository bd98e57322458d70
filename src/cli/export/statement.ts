// A statement in LaTeX for Kattis, and in HTML for DOMjudge.
import { LANGUAGES, type Language, type Phrase } from "../../core/phrase.ts";
import { type BuiltInProblem, STATEMENT_HEADINGS } from "../../judge/problem.ts";
import { transcriptOf } from "../../judge/transcript.ts";

type Section = [heading: Phrase | null, paragraphs: readonly Phrase[]];

function sectionsOf(
  { statement, groups, pointsAtPar }: BuiltInProblem,
  hasPoints: boolean,
): Section[] {
  const points = groups.map(({ name, points }) => `\`${name}\` ${points}`);
  const scoring = {
    en: `A group of cases earns its points only when all its cases pass: ${points.join(", ")}.`,
    ja: `グループ内のすべてのケースに正解すると、そのグループの得点が入ります：${points.join("、")}。`,
  };
  const sections: Section[] = [
    [null, statement.task],
    [STATEMENT_HEADINGS.input, statement.input],
    [STATEMENT_HEADINGS.output, statement.output],
    [STATEMENT_HEADINGS.constraints, statement.constraints],
  ];
  // Where cases earn points of their own, the task says how.
  return hasPoints && !pointsAtPar
    ? [...sections, [STATEMENT_HEADINGS.scoring, [scoring]]]
    : sections;
}

/** Plain text, with `code` between backticks. */
function marked(text: string, plain: (text: string) => string, code: (text: string) => string) {
  return text
    .split("`")
    .map((part, index) => (index % 2 === 0 ? plain(part) : code(plain(part))))
    .join("");
}

const TEX_SIGNS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "≤": "$\\le$",
  "−": "$-$",
  "×": "$\\times$",
  "÷": "$\\div$",
  "…": "\\ldots{}",
};

const tex = (text: string) =>
  marked(
    text,
    (part) => part.replace(/[#$%&_{}\\^~≤−×÷…]/g, (sign) => TEX_SIGNS[sign] ?? `\\${sign}`),
    (part) => `\\texttt{${part}}`,
  );

/** In English only, since Kattis's PDF has no Japanese font. The sample follows by itself. */
export function texStatement(problem: BuiltInProblem, hasPoints: boolean): string {
  const sections: Section[] = [
    ...sectionsOf(problem, hasPoints),
    [STATEMENT_HEADINGS.sample, [problem.statement.sample.note]],
  ];
  const blocks = sections.flatMap(([heading, paragraphs]) => [
    ...(heading ? [`\\section*{${heading.en}}`] : []),
    ...paragraphs.map(({ en }) => tex(en)),
  ]);
  return `\\problemname{${tex(problem.title.en)}}\n\n${blocks.join("\n\n")}\n`;
}

const escaped = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const html = (text: string) => marked(text, escaped, (part) => `<code>${part}</code>`);

function article(problem: BuiltInProblem, hasPoints: boolean, language: Language): string {
  const { judge, title, statement } = problem;
  const { sample } = statement;
  const section = ([heading, paragraphs]: Section) => [
    ...(heading ? [`<h2>${heading[language]}</h2>`] : []),
    ...paragraphs.map((paragraph) => `<p>${html(paragraph[language])}</p>`),
  ];
  const listing = (text: string) => `<pre>${escaped(text)}</pre>`;
  const sides = {
    en: "`<` marks the judge's lines, and `>` the program's.",
    ja: "`<` はジャッジの出力、`>` はプログラムの出力です。",
  };
  const shown =
    judge.kind === "batch"
      ? (["input", "output"] as const).map(
          (part) => `<h3>${STATEMENT_HEADINGS[part][language]}</h3>${listing(sample[part])}`,
        )
      : [...section([null, [sides]]), listing(transcriptOf(judge, sample))];
  return [
    `<article lang="${language}" id="${language}">`,
    `<h1>${html(title[language])}</h1>`,
    ...sectionsOf(problem, hasPoints).flatMap(section),
    ...section([STATEMENT_HEADINGS.sample, []]),
    ...shown,
    ...section([null, [sample.note]]),
    "</article>",
  ].join("\n");
}

/** In English and then in Japanese, since DOMjudge keeps one statement. */
export function htmlStatement(problem: BuiltInProblem, hasPoints: boolean): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(problem.title.en)}</title>
<style>
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.6 sans-serif; }
pre, code { background: #f1f3f5; }
pre { padding: 0.5rem 0.75rem; overflow-x: auto; }
</style>
</head>
<body>
<p><a href="#ja" lang="ja">日本語</a></p>
${LANGUAGES.map((language) => article(problem, hasPoints, language)).join("\n<hr>\n")}
</body>
</html>
`;
}
