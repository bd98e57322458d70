// One change to a Python source, and what its rules share.
import type { Phrase } from "../../../core/phrase.ts";
import { all, is, type Node, replacing, type Splice, sibling } from "../syntax.ts";

/** How likely an edit that passes is to undo the bug, and not to hide it. The lowest is tried first. */
export const SURE = 0;
export const LIKELY = 1;
export const FAIR = 2;
export const ADDING = 3;
export const REMOTE = 4;

/** Rules that pair one place with every other look no further than this, or a long source would have millions of edits. */
export const NEAR_LINES = 30;

/** What the student is to look at, without the answer. */
export const ABOUT = {
  call: { en: "the calls on this line", ja: "この行の関数やメソッドの使い方" },
  condition: { en: "the condition on this line", ja: "この行の条件" },
  copy: {
    en: "how this line makes or copies a list",
    ja: "この行のリストの作り方やコピーのしかた",
  },
  effect: { en: "what this line does", ja: "この行の処理" },
  needless: { en: "whether this line is needed", ja: "この行が必要かどうか" },
  depth: { en: "how deep Python lets this recursion go", ja: "この再帰に許されている深さ" },
  indent: { en: "which block this line belongs to", ja: "この行のインデント" },
  jump: { en: "where the program goes from this line", ja: "この行の次に実行される場所" },
  missingStep: { en: "the steps about here: one is missing", ja: "このあたりの処理の抜け" },
  missingTest: { en: "the tests about here: one is missing", ja: "このあたりの条件判定の抜け" },
  name: { en: "the variables on this line", ja: "この行の変数" },
  number: { en: "the numbers on this line", ja: "この行の数値" },
  operator: { en: "the operators on this line", ja: "この行の演算子" },
  order: { en: "the order of things on this line", ja: "この行の中の並び順" },
  place: { en: "when this line runs", ja: "この行が実行されるタイミング" },
  scope: { en: "whose variable this line sets", ja: "この行が代入している変数の有効範囲" },
  text: { en: "the text in quotes on this line", ja: "この行の文字列" },
  value: { en: "the values on this line", ja: "この行の値" },
} satisfies Record<string, Phrase>;
export type About = keyof typeof ABOUT;

export interface Edit {
  line: number;
  rank: number;
  about: About;
  splices: Splice[];
}

export function edit({ line }: Node, rank: number, about: About, ...splices: Splice[]): Edit {
  return { line, rank, about, splices };
}

/** An edit for each text that might stand in the node's place. */
export function instead(node: Node, rank: number, about: About, texts: readonly unknown[]): Edit[] {
  return texts.map((text) => edit(node, rank, about, replacing(node, String(text))));
}

function isBinding(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (is(parent, "TupleExpression", "ArrayExpression")) return isBinding(parent);
  if (is(parent, "ParamList")) return !is(sibling(node, -1), "AssignOp");
  const signs = parent.children.filter((one) => is(one, "AssignOp", "for", "in"));
  if (is(parent, "AssignStatement")) return signs.some(({ from }) => from > node.from);
  return is(
    signs.findLast(({ from }) => from < node.from),
    "for",
  );
}

/** The names that the program itself gives values to, as often as it does. */
export const bindingsIn = (root: Node) => all(root, "VariableName").filter(isBinding);
