// What is left of a source without its comments, its spacing and the names that its author chose.
import type { SyntaxNode } from "@lezer/common";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { Source } from "../../../server/submissions/schemas.ts";
import { cppWords } from "./cpp-words.ts";

export interface Word {
  text: string;
  /** A member follows a dot, so a variable `count` is not the library's `.count`. */
  kind?: "variable" | "member";
  /** Whether this use shows that the name is the author's. The library's, such as `min`, must stay. */
  isOwn?: boolean;
}

/** By language, the strings that C does not have. What looks like a comment in one is text. */
const STRINGS: Record<string, RegExp> = {
  go: /`[^`]*`?/,
  java: /"""(?:\\[\s\S]|[^\\])*?(?:"""|$)/,
  rust: /[bc]?r(#*)"[\s\S]*?(?:"\1|$)|"(?:\\[\s\S]|[^"\\])*"?/,
};
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
/** A quotation mark that holds no one character starts a lifetime of Rust's. */
const TOKEN = /"(?:\\.|[^"\\\n])*"?|'(?:\\.[\w{}]*|[^'\\\n])'|\w+|\+\+|--|\S/u;

function plainWords(strings: RegExp, source: string): Word[] {
  const pattern = new RegExp([COMMENT, strings, TOKEN].map((part) => part.source).join("|"), "gu");
  return (source.match(pattern) ?? []).flatMap((text) => (/^\/[/*]/.test(text) ? [] : { text }));
}

const BINDERS =
  /^(ParamList|FunctionDefinition|ClassDefinition|ScopeStatement|PatternProperty|CapturePattern)$/;
const GROUPS = /^(Tuple|Array|Parenthesized)Expression$/;

/** Whether a name is given its meaning here: as a parameter, a loop's variable or an assignment's target. */
function isBound(node: SyntaxNode): boolean {
  if (node.name.endsWith("Definition")) return true;
  const { parent, prevSibling } = node;
  if (!parent) return false;
  if (prevSibling?.name === "as") return true;
  if (BINDERS.test(parent.name)) return prevSibling?.name !== "AssignOp";
  if (GROUPS.test(parent.name) || node.name === "PropertyName") return isBound(parent);
  if (parent.name === "ArgList" && node.nextSibling?.name === "AssignOp") return false;
  let next = node.nextSibling;
  // A list of targets is short, and a table of data need not be walked again for each of its cells.
  for (let steps = 0; next && steps < 40; steps++, next = next.nextSibling) {
    if (next.name === "in") return parent.name !== "BinaryExpression";
    if (/^(AssignOp|Equals)$/.test(next.name)) return parent.name !== "ArgList";
    if (!/^([,*]|VariableName|TypeDef|\w+Expression)$/.test(next.name)) break;
  }
  return false;
}

function treeWords(parser: typeof python, source: string): Word[] {
  const words: Word[] = [];
  let read = 0;
  /** The tree has no node for some marks, nor for the text between a template's holes. */
  function readUpTo(end: number, within: string | undefined) {
    const gap = source.slice(read, end);
    const text = /^(Format|Template)?String$/.test(within ?? "")
      ? gap
      : gap.replace(/[\s;\\]/g, "");
    if (text) words.push({ text });
    read = Math.max(read, end);
  }
  parser.parse(source).iterate({
    enter({ node, name, from, to }) {
      readUpTo(from, node.parent?.name);
      const { firstChild, parent } = node;
      const isDocstring = name === "ExpressionStatement" && firstChild?.name === "String";
      if (name.endsWith("Comment") || name === ";" || (isDocstring && firstChild.to === to)) {
        read = to;
        return false;
      }
      if (firstChild || !parent) return true;
      const text = source.slice(from, to);
      const isMethod = parent.parent?.parent?.name === "ClassDefinition";
      if (/^(Variable|Property)(Name|Definition)$/.test(name)) {
        const isMember = name.startsWith("Property") || isMethod;
        words.push({ text, kind: isMember ? "member" : "variable", isOwn: isBound(node) });
      } else if (text) words.push({ text });
      read = to;
      return false;
    },
    leave({ name, to }) {
      readUpTo(to, name);
      // In Python, where a block ends is part of the program.
      if (name === "Body") words.push({ text: "\n" });
    },
  });
  return words;
}

function wordsOf({ language, text }: Source): Word[] {
  if (language === "python") return treeWords(python, text);
  if (language === "javascript") return treeWords(javascript, text);
  if (language === "cpp" || language === "c") return cppWords(text);
  if (Object.hasOwn(STRINGS, language)) return plainWords(STRINGS[language], text);
  return (text.match(/\S+/g) ?? []).map((word) => ({ text: word }));
}

/** Equal for two sources that match. Each of the author's names becomes its place among them. Null if nothing is left. */
export function shapeOf({ language, text }: Source): string | null {
  const words = wordsOf({ language, text: text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n") });
  const own = words.filter(({ isOwn }) => isOwn);
  const names = new Set(own.map((word) => word.text));
  const members = new Set(own.flatMap((word) => (word.kind === "member" ? word.text : [])));
  const places = new Map<string, number>();
  const shape = words.map((word) => {
    if (!word.kind || !(word.kind === "member" ? members : names).has(word.text)) return word.text;
    if (!places.has(word.text)) places.set(word.text, places.size);
    return places.get(word.text);
  });
  return shape.length > 0 ? JSON.stringify([language, shape]) : null;
}
