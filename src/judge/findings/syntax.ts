// A source's syntax tree, from the parsers that the editor uses.
import type { TreeCursor } from "@lezer/common";
import { parser as cpp } from "@lezer/cpp";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { closingOf, tokensOf } from "../cpp/tokens.ts";
import type { StarterLanguage } from "../problem.ts";

const PARSERS = { cpp, javascript, python };

export const LOOPS = ["WhileStatement", "DoStatement", "ForStatement", "ForRangeLoop"];
export const FUNCTIONS = [
  "FunctionDefinition",
  "FunctionDeclaration",
  "LambdaExpression",
  "ArrowFunction",
];
export const INDEXED = ["MemberExpression", "SubscriptExpression"];

export interface Node {
  /** Lezer's name for it. A keyword or a bracket is named by its text. */
  name: string;
  text: string;
  from: number;
  to: number;
  /** From 1. */
  line: number;
  column: number;
  parent?: Node;
  /** Without comments. */
  children: Node[];
}

export interface Parsed {
  language: StarterLanguage;
  text: string;
  root: Node;
}

/** Puts `text` in place of a stretch of the source, which may be empty. */
export interface Splice {
  from: number;
  to: number;
  text: string;
}

/** The parser knows no macros, and loses its way at `rep(i, n) {`. It is shown a loop of the same length. */
function withPlainLoops(source: string): string {
  const macros = Array.from(source.matchAll(/#\s*define\s+(\w+)\(.*?\)\s*for\b/g), (it) => it[1]);
  const tokens = tokensOf(source);
  const uses = tokens.flatMap(({ text, at: from }, at) => {
    const isUse = macros.includes(text) && tokens[at + 1]?.text === "(";
    const last = isUse && tokens[at - 1]?.text !== "define" && tokens[closingOf(tokens, at + 1)];
    if (!last) return [];
    const head = last.at - from < "for(;;".length ? "if(1" : "for(;;";
    return { from, to: last.at, text: head.padEnd(last.at - from) };
  });
  return spliced(source, uses);
}

export function parse(language: StarterLanguage, source: string): Parsed {
  let line = 1;
  let lineStart = 0;
  let scanned = 0;
  function nodeAt(cursor: TreeCursor, parent?: Node): Node {
    const { name, from, to } = cursor;
    for (; scanned < from; scanned++) {
      if (source[scanned] !== "\n") continue;
      line++;
      lineStart = scanned + 1;
    }
    const text = source.slice(from, to);
    const column = from - lineStart;
    const node: Node = { name, text, from, to, line, column, parent, children: [] };
    if (!cursor.firstChild()) return node;
    do if (!cursor.name.endsWith("Comment")) node.children.push(nodeAt(cursor, node));
    while (cursor.nextSibling());
    cursor.parent();
    return node;
  }
  const shown = language === "cpp" ? withPlainLoops(source) : source;
  return { language, text: source, root: nodeAt(PARSERS[language].parse(shown).cursor()) };
}

export const is = (node: Node | undefined, ...names: string[]) => names.includes(node?.name ?? "");

/** The nodes of these names, from `root` down, in the order of the text. */
export function all(root: Node, ...names: string[]): Node[] {
  const below = root.children.flatMap((child) => all(child, ...names));
  return is(root, ...names) ? [root, ...below] : below;
}

export function enclosing({ parent }: Node, ...names: string[]): Node | undefined {
  return !parent || is(parent, ...names) ? parent : enclosing(parent, ...names);
}

export function sibling(node: Node, step: number): Node | undefined {
  const siblings = node.parent?.children ?? [];
  return siblings[siblings.indexOf(node) + step];
}

export const contains = (outer: Node, inner: Node) =>
  outer.from <= inner.from && inner.to <= outer.to;

/** What stands between a list's brackets and commas. */
export const itemsOf = ({ children }: Node) =>
  children.filter(({ name }) => !/^[,()[\]{}]$/.test(name));

export const variablesIn = (node: Node) => all(node, "VariableName", "Identifier");

export const isCalled = (node: Node) =>
  is(node.parent, "CallExpression") && node.parent?.children[0] === node;

/** Whether it can be worked out a second time, within its line, and change nothing. */
export const isPlain = ({ text }: Node) =>
  !/[\w\])]\s*\(|\+\+|--|[=\n]/.test(text.replace(/\.(at|size|front|back|top)\(/g, " + ("));

export const squeezed = ({ text }: Node) => text.replace(/\s/g, "");

/** A function without a name goes by its variable's, or by that of a parameter that holds it. */
export function callsItself(call: Node): boolean {
  const own = enclosing(call, ...FUNCTIONS);
  const body = own?.children.at(-1);
  if (!own || !body) return false;
  const holder = /Lambda|Arrow/.test(own.name) ? (own.parent ?? own) : own;
  const names = all(holder, "VariableName", "VariableDefinition", "Identifier");
  return names.some(({ text, from }) => from < body.from && text === call.children[0].text);
}

/** `g[y][x]`, as `g` and its indices. Only Python's tree has a node for the brackets. */
function subscriptsOf(node: Node): Node[] {
  const [base, ...rest] = node.children;
  const [open, index, ...more] = is(rest[0], "Subscript") ? rest[0].children : rest;
  const isIndexed = is(node, ...INDEXED) && is(open, "[") && more.length === 1;
  return isIndexed ? [...subscriptsOf(base), index] : [node];
}

/** Everything of the form `g[y][x]`. */
export function cellsIn(root: Node) {
  return all(root, ...INDEXED).flatMap((node) => {
    const [grid, row, column, ...deeper] = subscriptsOf(node);
    return column && deeper.length === 0 ? { node, grid, row, column } : [];
  });
}

export const replacing = ({ from, to }: Node, text: string): Splice => ({ from, to, text });
export const inserting = (at: number, text: string): Splice => ({ from: at, to: at, text });

/** Insertions at one place keep their order. */
export function spliced(source: string, splices: readonly Splice[]): string {
  let result = "";
  let copied = 0;
  for (const { from, to, text } of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += source.slice(copied, from) + text;
    copied = Math.max(copied, to);
  }
  return result + source.slice(copied);
}
