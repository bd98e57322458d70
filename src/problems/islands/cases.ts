import { type CaseTable, MAX_SIDE, ordinaryCases, type Shape, squareOf } from "../grid/cases.ts";
import { gridWith, type LetterGrid, scattered } from "../grid/letters.ts";
import { failedBy } from "../grid/models.ts";
import { rings, turned, winding } from "../maze/cases/shapes.ts";
import { MODELS } from "./mistakes.ts";
import { countAndSizes, sizesOf } from "./solve.ts";

/** The first four programs each lack a straight direction, and the others a diagonal one. */
const { solvers: lacking } = MODELS.oneMissing;

const specks: Shape<LetterGrid> = (size) =>
  gridWith(size, (i, j) => (i % 2 === 0 && j % 2 === 0 ? "#" : "."));

const { basic, traps, large } = ordinaryCases(scattered(30), {
  corners: {
    about: { en: "land that is joined only at corners", ja: "角だけでつながる陸" },
    rows: [5, 7],
    cols: [6, 8],
    make: scattered(35),
    until: failedBy(countAndSizes, MODELS.fourOnly, ...lacking.slice(4)),
  },
  hooks: {
    about: { en: "islands that bend back on themselves", ja: "折れ曲がった島" },
    rows: [7, 9],
    cols: [7, 9],
    make: scattered(40),
    until: failedBy(countAndSizes, ...lacking.slice(0, 4)),
  },
  "far-sides": {
    about: { en: "islands on opposite sides", ja: "反対側の端にある島" },
    rows: [4, 6],
    cols: [4, 6],
    make: scattered(30),
    until: failedBy(countAndSizes, MODELS.wraps, MODELS.runsOn),
  },
  rim: {
    about: { en: "islands on all four sides", ja: "上下左右の端にある島" },
    rows: [4, 6],
    cols: [4, 6],
    make: scattered(40),
    until: failedBy(countAndSizes, MODELS.rimLeftOut),
  },
  order: {
    about: { en: "sizes of one digit and of two", ja: "大きさが1桁の島と2桁の島" },
    rows: [5, 7],
    cols: [6, 8],
    make: scattered(35),
    until: failedBy(countAndSizes, MODELS.textOrder, MODELS.notRising),
  },
  "equal-sizes": {
    about: { en: "islands of the same size", ja: "同じ大きさの島" },
    rows: [4, 6],
    cols: [4, 6],
    make: scattered(25),
    until: (grid) => failedBy(countAndSizes, MODELS.repeatsLost)(grid) && sizesOf(grid).includes(1),
  },
  "all-land": {
    about: { en: "no sea", ja: "海のない地図" },
    rows: [2, 3],
    cols: [3, 4],
    make: scattered(100),
  },
  nested: {
    about: { en: "an island in a lake", ja: "湖の中にある島" },
    rows: [7, 9],
    cols: [7, 9],
    make: rings,
  },
});

export const ISLAND_CASES: CaseTable<LetterGrid> = {
  basic,
  traps,
  large: {
    ...large,
    "most-islands": {
      about: { en: "the most islands", ja: "島が最も多い地図" },
      ...squareOf(MAX_SIDE),
      make: turned(specks),
    },
    "long-islands": {
      about: { en: "long, thin islands", ja: "細長い島" },
      ...squareOf(MAX_SIDE),
      make: turned(winding),
    },
    continent: {
      about: {
        en: "the largest island, which needs a deep search",
        ja: "深い探索が必要な、最も大きい島",
      },
      ...squareOf(MAX_SIDE),
      make: scattered(100),
    },
  },
};
