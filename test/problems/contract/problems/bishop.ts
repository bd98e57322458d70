import { gridIn, INTEGERS, numbersIn } from "../inputs.ts";

const read = (input) => gridIn(input, { side: 500, ...INTEGERS });

export const rules = {
  isValid: (input) => read(input)?.rest.length === 0,
  mostCells: 2500,
  answer(input) {
    const cells = numbersIn(read(input).rows).flatMap((row, i) =>
      row.map((value, j) => ({ i, j, value })),
    );
    const scoreAt = (bishop) =>
      cells
        .filter(({ i, j }) => Math.abs(i - bishop.i) === Math.abs(j - bishop.j))
        .reduce((sum, { value }) => sum + value, 0);
    return [Math.max(...cells.map(scoreAt))];
  },
};

const KEEP = "best = Math.max(best, score);";
const SUMS = "new Array(H + W - 1).fill(0)";
const onlyIf = (condition) => [KEEP, `if (${condition}) ${KEEP}`];
const chosenBy = (measure) => [
  ...["let best = 0;", "let best = 0, most = -1;"],
  ...[KEEP, `if (${measure} > most) [most, best] = [${measure}, score];`],
];

export const slips = [
  ["counted-twice", " - own;", ";"],
  ["own-cell-left-out", " - own;", " - 2 * own;"],
  ["chosen-too-soon", ...chosenBy("own")],
  ["sign-dropped", "i - j + W - 1", "Math.abs(i - j)"],
  ["swapped-size", "[H, W,", "[W, H,"],
  [undefined, ...onlyIf("own > 0")],
  [undefined, ...onlyIf("i > 0")],
  [undefined, ...onlyIf("j > 0")],
  [undefined, ...onlyIf("i < H - 1")],
  [undefined, ...onlyIf("j < W - 1")],
  [undefined, ...onlyIf("downLeft[i + j] === (downLeft.most ??= Math.max(...downLeft))")],
  [undefined, "i - j + W - 1", "i - j + H - 1"],
  [undefined, "i - j + W - 1", "i - j"],
  [undefined, "let best = 0;", "let best = 1;"],
  [undefined, SUMS, "new Uint16Array(H + W - 1)"],
  [undefined, SUMS, "new Array(998).fill(0)"],
];
