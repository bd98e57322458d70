// One change to a Python source, and what its rules share.
import type { Phrase } from "../../../core/phrase.ts";
import { all, is, isCalled, type Node, type Splice, sibling } from "../syntax.ts";

/** How likely an edit that passes is to undo the bug, and not to hide it. The lowest is tried first. */
export const RANK = { sure: 0, likely: 1, fair: 2, adding: 3, remote: 4 } as const;

export interface Edit {
  line: number;
  rank: number;
  /** What the student is to look at, without the answer: "a comparison on this line". */
  about: Phrase;
  splices: Splice[];
}

export const onThisLine = (en: string, ja: string): Phrase => ({
  en: `${en} on this line`,
  ja: `この行の${ja}`,
});

export const edit = ({ line }: Node, rank: number, about: Phrase, ...splices: Splice[]): Edit => ({
  line,
  rank,
  about,
  splices,
});

/** `g[y][x]`, as `g` and its indices. */
export function subscriptsOf(node: Node): [base: Node, ...indices: Node[]] {
  const [base, subscript] = node.children;
  const isIndexed = is(node, "MemberExpression") && subscript.children.length === 3;
  return isIndexed ? [...subscriptsOf(base), subscript.children[1]] : [node];
}

/** Everything of the form `g[y][x]`. */
export function cellsIn(root: Node) {
  return all(root, "MemberExpression").flatMap((node) => {
    const [grid, row, column, ...deeper] = subscriptsOf(node);
    return column && deeper.length === 0 ? { node, grid, row, column } : [];
  });
}

/** The names that the program itself gives values to, as often as it does. */
export function bindingsIn(root: Node): Node[] {
  return all(root, "VariableName").filter((name) => {
    let part = name;
    while (part.parent && /^(Tuple|Array)Expression$/.test(part.parent.name)) part = part.parent;
    const siblings = part.parent?.children ?? [];
    if (is(part.parent, "ParamList")) return !is(sibling(part, -1), "AssignOp");
    if (is(part.parent, "AssignStatement"))
      return siblings.some((one) => is(one, "AssignOp") && one.from > part.from);
    return (
      is(
        siblings.findLast((one) => is(one, "for", "in") && one.from < part.from),
        "for",
      ) && !isCalled(name)
    );
  });
}

export const isCompound = (node: Node) => node.children.some((child) => is(child, "Body"));
