// A package's statement, as Markdown with formulas between dollar signs, whatever it was written in.
import { NodeHtmlMarkdown } from "node-html-markdown";
import { baseName, folderOf, isPdf, textOf } from "./files.ts";
import { markdownOfLatex } from "./latex.ts";
import type { PackageFile, PackageStatement } from "./package.ts";

/** In order of preference, as are the kinds. A README is often for the setters, and may tell the solution. */
const NAMES = ["problem", "statement", "task", "問題文", "問題", "description"];
const KINDS = ["md", "markdown", "tex", "html", "htm", "txt"];
const STATEMENT = /^(.+?)(?:[._-]([a-z]{2})(?:-[a-z]{2})?)?\.(\w+)$/;
const STATEMENT_FOLDER = /(^|\/)(problem_)?statements?\/$/i;
const PICTURE = /\.(png|jpe?g|gif|svg|webp)$/i;
/** What stands before a picture's address: in Markdown, in a reference to it, and in HTML. */
const BEFORE_ADDRESS = /(?:\]\(\s*<?|\]:\s*<?|\bsrc\s*=\s*["']?)(?:\.\/)?/i;
const AFTER_ADDRESS = /^(?:[)>"'\s]|$)/;
const FORMULA = /\$\$[^$]+\$\$|\$[^$\n]+\$|\\\([\s\S]+?\\\)|\\\[[\s\S]+?\\\]/g;

function markdownOfHtml(html: string): string {
  const converter = new NodeHtmlMarkdown(
    { keepDataImages: true },
    {
      title: { ignore: true },
      // AtCoder writes its formulas so.
      var: { prefix: "$", postfix: "$" },
      sub: { prefix: "<sub>", postfix: "</sub>" },
      sup: { prefix: "<sup>", postfix: "</sup>" },
    },
  );
  // The library escapes Markdown's marks, which in a formula are TeX's. A script's `$` is neither.
  return converter
    .translate(
      html
        .replace(/<!doctype[^>]*>/i, "")
        .replace(/\\[()]/g, "$")
        .replace(/\\[[\]]/g, "$$$$"),
    )
    .replace(FORMULA, (formula) => formula.replace(/\\([\\`*_~[\]])/g, "$1"));
}

const CODE_OR_COMMENT =
  /^[ \t>]*(`{3,}(?!.*`)|~{3,})[\s\S]*?^[ \t>]*\1|(?<!`)(`+)[^`\n]+\2|(<!--[\s\S]*?-->)/gm;

/** A setter's notes show in no preview, and must not reach players. Code keeps its own. */
export function withoutComments(markdown: string): string {
  return markdown.replace(CODE_OR_COMMENT, (all, _, __, comment) => (comment ? "" : all));
}

function markdownOf(file: PackageFile, kind: string): string {
  const text = textOf(file);
  if (kind === "tex") return markdownOfLatex(text);
  if (kind.startsWith("htm")) return markdownOfHtml(text);
  return kind === "txt" ? `~~~~\n${text.trimEnd()}\n~~~~\n` : withoutComments(text);
}

/**
 * Those that a text shows, with or without their ending, as LaTeX may. Their paths are from `folder`.
 * A mere word is not enough, since another picture may be of a solution or of a test.
 */
export function picturesIn(
  text: string,
  folder: string,
  files: readonly PackageFile[],
): PackageFile[] {
  const addresses = text.normalize("NFC").split(BEFORE_ADDRESS).slice(1);
  const isAddress = (name: string) =>
    addresses.some((one) => one.startsWith(name) && AFTER_ADDRESS.test(one.slice(name.length)));
  const isShown = (path: string) =>
    [path, path.replace(PICTURE, "")].some((name) => isAddress(name) || isAddress(encodeURI(name)));
  return files.filter(
    ({ path }) =>
      path.startsWith(folder) && PICTURE.test(path) && isShown(path.slice(folder.length)),
  );
}

/** `files` play no other part, and `top` is the problem's folder. `used` lists those that were taken. */
export function statementAmong(
  files: readonly PackageFile[],
  top: string,
): { statement: PackageStatement; used: PackageFile[] } {
  const candidates = files.flatMap((file) => {
    const folder = folderOf(file.path);
    const [, name, language, kind] = baseName(file.path).toLowerCase().match(STATEMENT) ?? [];
    const isPlaced = top.startsWith(folder) || STATEMENT_FOLDER.test(folder);
    if (!isPlaced || !NAMES.includes(name)) return [];
    return { file, language, kind, rank: NAMES.indexOf(name) * KINDS.length + KINDS.indexOf(kind) };
  });
  const statement: PackageStatement = { texts: {}, files: [] };
  const used: PackageFile[] = [];
  function attach(file: PackageFile, folder: string): void {
    const path = file.path.slice(folder.length);
    if (!statement.files.some((one) => one.path === path)) statement.files.push({ ...file, path });
    used.push(file);
  }

  for (const { file, language = "en", kind } of candidates.sort((a, b) => a.rank - b.rank)) {
    const folder = folderOf(file.path);
    if (isPdf(file)) attach(file, folder);
    if (!KINDS.includes(kind) || language in statement.texts) continue;
    const text = markdownOf(file, kind);
    statement.texts[language] = text;
    used.push(file);
    for (const picture of picturesIn(text, folder, files)) attach(picture, folder);
  }
  return { statement, used };
}
