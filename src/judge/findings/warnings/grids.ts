// Slips with rows, columns and neighbours, in C++, Python or JavaScript.
import {
  all,
  cellsIn,
  contains,
  enclosing,
  FUNCTIONS,
  is,
  itemsOf,
  LOOPS,
  type Node,
  type Parsed,
  squeezed,
} from "../syntax.ts";
import { certain, type Rule, suspect } from "./warning.ts";

const LISTS = ["InitializerList", "ArrayExpression", "TupleExpression"];

/** `[[0] * w] * h`, or `Array(h).fill([])`, whose rows are then changed and never replaced. */
function* sharedRows({ root, text, language }: Parsed) {
  const list = language === "python" ? { en: "list", ja: "リスト" } : { en: "array", ja: "配列" };
  const SHARED =
    /^(?:\w+ )?(\w+)\s*=\s*(?:\[\s*\[.*\]\s*\*[^\]]*$|.*\.fill\(\s*(?:new |\[|Array)(?![\s\S]*\.map\())/;
  for (const statement of all(root, "AssignStatement", "VariableDeclaration")) {
    const name = statement.text.match(SHARED)?.[1];
    const hasRow = (then: string) => new RegExp(String.raw`\b${name}\[[^\][]*\]${then}`).test(text);
    const isChanged = hasRow(String.raw`(\[[^\][]*\]\s*[-+]?=(?!=)|\.(append|push)\()`);
    if (name && isChanged && !hasRow(String.raw`\s*=(?!=)`))
      yield certain(
        statement,
        `Every row of \`${name}\` is one and the same ${list.en}, so a change to one row shows in all.`,
        `\`${name}\` の各行はすべて同じ1つの${list.ja}です。1行を書き換えると全部の行が変わります。`,
      );
  }
}

/** Its items, if it is a list of so many small steps, such as -1, 0 and 1. */
function stepsIn(list: Node | undefined, lengths = [4, 8]): number[] {
  const steps =
    list && is(list, ...LISTS) ? itemsOf(list).map((item) => Number(squeezed(item))) : [];
  return lengths.includes(steps.length) && steps.every((step) => Math.abs(step) <= 2) ? steps : [];
}

const cancelsOut = (steps: number[]) => steps.reduce((sum, step) => sum + step, 0) === 0;

/** One list of pairs, or two lists side by side, of which one that does not cancel out is named. */
function stepTables(root: Node): { list: Node; moves: string[] }[] {
  const lists = all(root, ...LISTS);
  const paired = lists.map((list) => ({
    list,
    moves: itemsOf(list).map((item) => stepsIn(item, [2]).join(", ")),
  }));
  const single = lists.filter((list) => stepsIn(list).length > 0);
  const apart = single.flatMap((first, at) => {
    const second = single[at + 1];
    const [ys, xs] = [stepsIn(first), stepsIn(second)];
    if (at % 2 === 1 || ys.length !== xs.length || second.line > first.line + 1) return [];
    const list = cancelsOut(ys) && !cancelsOut(xs) ? second : first;
    return { list, moves: ys.map((y, k) => `${y}, ${xs[k]}`) };
  });
  return [...paired, ...apart].filter(
    ({ moves }) =>
      [4, 8].includes(moves.length) && moves.every(Boolean) && moves.join().includes("-"),
  );
}

function* steps({ root }: Parsed) {
  for (const { list, moves } of stepTables(root)) {
    const twice = moves.find((move, at) => moves.indexOf(move) < at);
    if (twice)
      yield suspect(
        list,
        `This table has the step (${twice}) twice, so one direction is never taken.`,
        `この表には移動 (${twice}) が2回あり、進めない方向があります。`,
      );
    else if (moves.includes("0, 0"))
      yield suspect(
        list,
        "This table has the step (0, 0), which goes nowhere.",
        "この表には、どこにも進まない移動 (0, 0) があります。",
      );
  }
}

/** In a loop over four or eight directions. */
function* neighbours({ root }: Parsed) {
  for (const loop of all(root, "ForStatement").filter((one) =>
    /^[^{:]*(<[48];|[(,][48]\))/.test(squeezed(one)),
  )) {
    for (const test of all(loop, "IfStatement").filter(
      (one) => enclosing(one, ...LOOPS) === loop,
    )) {
      const word = squeezed(test).match(/^if.*(?:<0|>=).*[):]\{?(return|break);?\}?$/)?.[1];
      if (word && all(test, "IfStatement").length === 1)
        yield suspect(
          test,
          `At one neighbour that is of no use, this \`${word}\` gives up the other directions too.`,
          `進めない方向が1つあると、この \`${word}\` で残りの方向も調べずに終わってしまいます。`,
        );
    }
    const sums = all(loop, "BinaryExpression").filter((sum) =>
      /(^|=)\w+\+\w+\[\w+\]$/.test(squeezed(sum)),
    );
    const [first, second] = sums.map((sum) => squeezed(sum).replace(/.*=/, "").split("+"));
    const same = sums.length === 2 && first.filter((part, at) => part === second[at]);
    if (same && same.length === 1)
      yield suspect(
        sums[1],
        `The new row and the new column both come from \`${same[0]}\`.`,
        `移動先の行と列を、どちらも \`${same[0]}\` から計算しています。`,
      );
  }
}

/** Each place where a variable is kept below one of the grid's two sides. */
function boundsIn({ root, text }: Parsed) {
  const [, ...sides] =
    text.match(
      /cin\s*>>\s*(\w+)\s*>>\s*(\w+)|&(\w+)\s*,\s*&(\w+)|(\w+), *(\w+)\]? *= *(?:map|.*split)/,
    ) ?? [];
  return all(root, "BinaryExpression", "ForStatement").flatMap((node) => {
    const pattern = is(node, "ForStatement")
      ? /^\w+\s*\((\w+), *(\w+)\)|^for (\w+) in range\((\w+)\)/
      : /(?:^|<=\s*)(\w+)\s*(?:<|>=)\s*(\w+)$/;
    const [index, side] = node.text.match(pattern)?.slice(1).filter(Boolean) ?? [];
    return side && sides.includes(side) ? { node, index, side } : [];
  });
}

/** A grid's first use says which side bounds its rows. */
function* sides(parsed: Parsed) {
  const { root } = parsed;
  const bounds = boundsIn(parsed);
  const boundOf = (index: Node) => {
    const scope = enclosing(index, ...FUNCTIONS) ?? root;
    const reaches = ({ node }: (typeof bounds)[number]) => {
      const holder = is(node, "ForStatement")
        ? node
        : (enclosing(node, ...LOOPS) ?? enclosing(node, ...FUNCTIONS) ?? root);
      return contains(scope, node) && contains(holder, index) && node.from < index.from;
    };
    return bounds.findLast((bound) => bound.index === index.text && reaches(bound));
  };
  const uses = cellsIn(root).map(({ row, column }) => [boundOf(row), boundOf(column)]);
  const rowSide = uses.find(([row, column]) => row && column && row.side !== column.side)?.[0]
    ?.side;
  for (const [row, column] of rowSide ? uses : []) {
    if (!row || !column || row.side !== column.side) continue;
    const { node, side } = row.side === rowSide ? column : row;
    yield suspect(
      node,
      `The row \`${row.index}\` and the column \`${column.index}\` are both kept below \`${side}\`.`,
      `行の \`${row.index}\` と列の \`${column.index}\` を、どちらも \`${side}\` と比べています。`,
    );
  }
}

export const GRID_RULES: Rule[] = [sharedRows, steps, neighbours, sides];
