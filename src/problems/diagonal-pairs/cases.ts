// The grids, and the pairs of keys that are asked about.
import type { Size } from "../../core/cell.ts";
import type { Random } from "../../core/random.ts";
import { ABOUT, between, type CaseTable, MAX_SIDE, ordinaryCases } from "../grid/cases.ts";
import { scattered } from "../grid/letters.ts";
import { failedBy } from "../grid/models.ts";
import { type Query, withQueries } from "../grid/queries.ts";
import { PAIR_MODELS } from "./mistakes.ts";
import { answerLines, type PairsGrid } from "./solve.ts";

export const MOST_QUERIES = 100;

const count = ({ rows, cols }: Size) => Math.min(rows + cols, MOST_QUERIES);

function anyKeys({ rows, cols }: Size, random: Random): Query {
  const a = between(1 - cols, rows - 1, random);
  const stepsDown = Math.floor((a + cols - 1) / 2);
  const stepsUp = Math.floor((rows - 1 - a) / 2);
  return [a, a + 2 * between(-stepsDown, stepsUp, random)];
}

/** The keys of two cells that share i + j, since in a thin grid few diagonals face each other. */
function facingKeys({ rows, cols }: Size, random: Random): Query {
  const sum = random(rows) + random(cols);
  const anyRow = () => between(Math.max(0, sum - cols + 1), Math.min(rows - 1, sum), random);
  return [2 * anyRow() - sum, 2 * anyRow() - sum];
}

const mixedKeys = (size: Size, random: Random) =>
  random(3) === 0 ? anyKeys(size, random) : facingKeys(size, random);

/** Every key with itself, from the least. */
const sameKeys = ({ cols }: Size, _: Random, index: number) => [index + 1 - cols, index + 1 - cols];

const keyCount = ({ rows, cols }: Size) => rows + cols - 1;

function everyPair(size: Size): Query[] {
  const keys = Array.from({ length: keyCount(size) }, (_, rank) => rank + 1 - size.cols);
  return keys.flatMap((a) => keys.filter((b) => (a - b) % 2 === 0).map((b) => [a, b]));
}

const ordinary = withQueries(scattered(65), count, mixedKeys);

const USUAL_CASES = ordinaryCases(ordinary, {
  "one-cell": {
    about: ABOUT.oneCell,
    rows: 1,
    cols: 1,
    make: withQueries(scattered(100), () => 1, anyKeys),
  },
  "same-key": {
    about: { en: "each key paired with itself", ja: "同じキーどうしのクエリ" },
    rows: [3, 6],
    cols: [3, 6],
    make: withQueries(scattered(100), keyCount, sameKeys),
  },
  "every-pair": {
    about: { en: "every pair of keys, in both orders", ja: "キーのすべての組（逆順も含む）" },
    rows: 4,
    cols: 5,
    make: (size, random) => ({ ...scattered(100)(size, random), queries: everyPair(size) }),
  },
  shifts: {
    about: { en: "diagonals that start at different places", ja: "始まる位置が違う斜めの列" },
    rows: [6, 8],
    cols: [6, 8],
    make: ordinary,
    until: failedBy(answerLines, ...PAIR_MODELS),
  },
  empty: {
    about: { en: "no # at all", ja: "# が1つもないグリッド" },
    rows: [3, 5],
    cols: [3, 5],
    make: withQueries(scattered(0), count, mixedKeys),
  },
});

export const PAIR_CASES: CaseTable<PairsGrid> = {
  ...USUAL_CASES,
  large: {
    ...USUAL_CASES.large,
    "every-key": {
      about: {
        en: "every diagonal of the largest grid",
        ja: "最大サイズのグリッドのすべての斜めの列",
      },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: withQueries(scattered(100), keyCount, sameKeys),
    },
  },
};
