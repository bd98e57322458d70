// The simple LaTeX of problem statements, as Markdown. A command that is not known stays in sight,
// for the owner to mend.

/** A braced argument, with up to two levels of braces within it. */
const ARGUMENT = String.raw`\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}`;
const OPTIONS = String.raw`(?:\[[^\]]*\])?`;
const command = (name: string, count: number) =>
  new RegExp(
    String.raw`\\(?:${name})(?![a-zA-Z])\*?${OPTIONS}${`\\s*${ARGUMENT}`.repeat(count)}`,
    "g",
  );

const VERBATIM = /\\begin\{(verbatim|lstlisting)\}\n?([\s\S]*?)\\end\{\1\}/g;
const INLINE_VERBATIM = /\\verb(.)(.*?)\1/g;
const FORMULA =
  /(?<!\\)\$\$([\s\S]+?)\$\$|(?<!\\)\\\[([\s\S]+?)\\\]|(\\begin\{(align|equation|gather)(\*?)\}[\s\S]*?\\end\{\4\5\})|(?<!\\)\$((?:\\.|[^$\\])+)\$|\\\(([\s\S]+?)\\\)/g;
const LIST =
  /\\begin\{(itemize|enumerate|description)\}((?:(?!\\begin\{(?:itemize|enumerate|description))[\s\S])*?)\\end\{\1\}/;
const TABLE = new RegExp(String.raw`\\begin\{tabular\}${ARGUMENT}([\s\S]*?)\\end\{tabular\}`, "g");

const REWRITES: [RegExp, string][] = [
  [command("problemname|label|vspace|hspace|documentclass|usepackage", 1), ""],
  [command("minipage|begin\\{minipage\\}", 1), ""],
  [command("illustration", 3), "\n\n![]($2)\n\n$3\n\n"],
  [command("includegraphics", 1), "![]($1)"],
  [command("section", 1), "\n\n## $1\n\n"],
  [command("subsection|subsubsection|paragraph", 1), "\n\n### $1\n\n"],
  [command("caption", 1), "\n\n$1\n\n"],
  [command("href", 2), "[$2]($1)"],
  [command("url", 1), "<$1>"],
  [command("textbf", 1), "**$1**"],
  [command("emph|textit", 1), "*$1*"],
  [command("texttt", 1), "<code>$1</code>"],
  [command("text|textrm|textsc|mbox|underline", 1), "$1"],
  [command("footnote", 1), " ($1)"],
  [/\{\\bf\s+([^{}]*)\}/g, "**$1**"],
  [/\{\\(?:em|it)\s+([^{}]*)\}/g, "*$1*"],
  [/\{\\tt\s+([^{}]*)\}/g, "<code>$1</code>"],
  [
    new RegExp(
      String.raw`\\(begin|end)\{(center|figure|minipage|table|quote|document)\*?\}${OPTIONS}`,
      "g",
    ),
    "\n",
  ],
  [
    command(
      "centering|noindent|newpage|medskip|bigskip|smallskip|hfill|endminipage|hline|nextsample|remainingsamples",
      0,
    ),
    "",
  ],
  [/\\l?dots\b(\{\})?/g, "…"],
  [/``([\s\S]*?)(?:''|")/g, "“$1”"],
  [/`([^`']*)'/g, "‘$1’"],
  [/(?<!-)---(?!-)/g, "—"],
  [/(?<!-)--(?!-)/g, "–"],
  // These only keep dashes apart.
  [/(?<=-)\{\}/g, ""],
  [/(?<!\\)~|(?<!\\)\\[, ]/g, " "],
];

function tableOf(body: string): string {
  const rows = body
    .split(/\\\\/)
    .filter((row) => /\S/.test(row))
    .map((row) => row.split(/(?<!\\)&/).map((cell) => cell.replace(/\s+/g, " ").trim()));
  const lines = rows.toSpliced(1, 0, rows[0]?.map(() => "---") ?? []);
  return `\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n\n`;
}

/** The innermost first, so that each is indented by the one around it. */
function withLists(text: string): string {
  const listed = text.replace(LIST, (_, kind, body: string) => {
    const mark = kind === "enumerate" ? "1. " : "-  ";
    const items = body.split(/\\item\b/).slice(1);
    const lines = items.map((item) =>
      item
        .trim()
        .replace(/^\[(.*?)\]/, "**$1**")
        .replaceAll("\n", "\n   "),
    );
    return `\n\n${lines.map((line) => mark + line).join("\n")}\n\n`;
  });
  return listed === text ? text : withLists(listed);
}

export function markdownOfLatex(latex: string): string {
  // Code and formulas are set aside under their numbers, out of the rewriting's reach.
  const aside: string[] = [];
  const setAside = (text: string) => `\ue000${aside.push(text) - 1}\ue000`;
  const prose = latex
    .replace(VERBATIM, (_, __, code) => `\n\n${setAside(`~~~~\n${code.trimEnd()}\n~~~~`)}\n\n`)
    .replace(INLINE_VERBATIM, (_, __, code) => setAside(`\`${code}\``))
    .replace(/^[ \t]*%.*\n|(?<!\\)%.*/gm, "")
    .replace(FORMULA, (_, dollars, brackets, environment, __, ___, inline, parentheses) => {
      const shown = (dollars ?? brackets ?? environment)?.trim();
      if (shown) return `\n\n${setAside(`$$\n${shown}\n$$`)}\n\n`;
      // A bar would end a table's cell.
      const formula = (inline ?? parentheses).replace(/\s+/g, " ").replace(/(?<!\\)\|/g, "\\vert ");
      return setAside(`$${formula.trim()}$`);
    })
    .replace(/^[ \t]+/gm, "")
    // Marks to Markdown, but for the star of a command or an environment.
    .replace(/<|(?<!\\\w+|\\(?:begin|end)\{\w+)\*/g, (mark) => setAside(`\\${mark}`));
  const rewritten = REWRITES.reduce((text, [from, to]) => text.replace(from, to), prose);
  return `${withLists(rewritten.replace(TABLE, (_, __, body) => tableOf(body)))
    .replace(/\\\\[ \t]*/g, "<br>")
    .replace(/\n\s*\n/g, "\n\n")
    .replace(/\ue000(\d+)\ue000/g, (_, at) => aside[at])
    .trim()}\n`;
}
