// What is left of a source without its comments, its spacing and the names that its author chose.
import type { SyntaxNode } from "@lezer/common";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { tokensOf } from "../../../judge/cpp/tokens.ts";
import type { Source } from "../../../server/submissions/schemas.ts";

interface Word {
  text: string;
  /** A member follows a dot, so a variable `count` is not the library's `.count`. */
  kind?: "variable" | "member";
  /** Whether this use shows that the name is the author's. The library's, such as `min`, must stay. */
  isOwn?: boolean;
}

const CPP_WORDS = new Set(
  `auto bool break case catch char class const constexpr continue default define delete do double else
  endif enum false float for goto if ifdef ifndef inline int long namespace new nullptr operator pragma
  private public return short signed sizeof static struct switch template this throw true try typedef
  typename union unsigned using void volatile while and or not xor main std string size_t int32_t int64_t
  uint32_t uint64_t cin cout cerr endl flush stdin stdout stderr EOF NULL INT_MAX INT_MIN LLONG_MAX
  LLONG_MIN`.split(/\s+/),
);
const BEFORE_A_CALL = /^(return|else|do|new|throw|case|and|or|not|xor)$/;
const NAME = /^[a-zA-Z_]\w*$/;

/** Read from tokens, since the parser knows no macros. */
function cppWords(source: string): Word[] {
  // The tokenizer's words are ASCII, so other letters are spelled out first.
  const ascii = source.replace(/[^\P{L}a-zA-Z]/gu, (letter) => `_u${letter.codePointAt(0)}`);
  const texts = tokensOf(ascii).map(({ text }) => text);
  /** For each open brace, whether it holds a struct's members. */
  const braces: boolean[] = [];
  let isInclude = false;
  return texts.flatMap((text, at): Word | Word[] => {
    const [before = "", after] = [texts[at - 1], texts[at + 1]];
    if (text === "{") braces.push(/^(struct|class)$/.test(texts[at - 2]));
    if (text === "}") braces.pop();
    if (text === "#" || text === "\n") isInclude = after === "include";
    if (text === "\n") return [];
    if (isInclude || !NAME.test(text) || CPP_WORDS.has(text)) return { text };
    if (before === "." || before === "->") return { text, kind: "member" };
    const isScoped = before === ":" && texts[at - 2] === ":";
    const isScope = after === ":" && texts[at + 2] === ":";
    const followsType = NAME.test(before)
      ? !BEFORE_A_CALL.test(before)
      : braces.length === 0 && /^[>*&]$/.test(before);
    const isOwn = after === "(" ? followsType : after !== "<" && !isScoped && !isScope;
    return { text, kind: braces.at(-1) ? "member" : "variable", isOwn };
  });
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
  if (["java", "rust", "go"].includes(language)) return tokensOf(text);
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
