import { ABOUT, between, type Shape } from "../grid/cases.ts";
import { gridWith, type LetterGrid, scattered } from "../grid/letters.ts";
import { failedBy } from "../grid/models.ts";
import { searchCases } from "../maze/cases/any-search.ts";
import { farEnds, tangled, turned } from "../maze/cases/shapes.ts";
import { longestBy, MODELS } from "./mistakes.ts";
import { answer, walksIn } from "./solve.ts";

type Town = Shape<LetterGrid>;

/** Walls by chance, and shelters on up to `most` cells. */
const town =
  (wallsInHundred: number, most: number): Town =>
  (size, random) => {
    const letters = [...scattered(wallsInHundred)(size, random).letters];
    for (let left = between(Math.ceil(most / 3), most, random); left > 0; left--) {
      letters[random(letters.length)] = "S";
    }
    return { ...size, letters: letters.join("") };
  };

/** Walls up the cells that reach no shelter. */
const unstranded =
  (shape: Town): Town =>
  (size, random) => {
    const grid = shape(size, random);
    const walks = walksIn(grid);
    return {
      ...size,
      letters: Array.from(grid.letters, (letter, cell) => (walks[cell] < 0 ? "#" : letter)).join(
        "",
      ),
    };
  };

/** Shelters fill the first rows, so each one in the last of them is the nearest for a whole column. */
const shore: Town = (size, random) => {
  const depth = Math.ceil((size.rows * between(60, 80, random)) / 1000);
  return gridWith(size, (i) => (i < depth ? "S" : "."));
};

const withoutGoal = (grid: LetterGrid) => ({ ...grid, letters: grid.letters.replace("G", ".") });

/** A corner is walled off. */
const cornered: Town = (size, random) => {
  const { letters } = unstranded(town(20, 6))(size, random);
  return gridWith(size, (i, j) => [".", "#"][i + j] ?? letters[i * size.cols + j]);
};

export const CASES = searchCases({
  make: town(20, 3),
  solve: longestBy,
  adapt: withoutGoal,
  traps: {
    "one-cell": { about: ABOUT.oneCell, rows: 1, cols: 1, make: town(0, 1) },
    "no-walks": {
      about: { en: "only shelters and walls", ja: "避難所と壁だけの町" },
      rows: [2, 3],
      cols: [3, 4],
      make: town(100, 4),
    },
    "far-corner": {
      about: { en: "one shelter, at the top left", ja: "避難所が左上に1つだけある町" },
      rows: [2, 5],
      cols: [3, 6],
      make: (size) => gridWith(size, (i, j) => (i + j === 0 ? "S" : ".")),
    },
    "many-shelters": {
      about: { en: "shelters that share the town", ja: "複数の避難所が分担する町" },
      rows: [4, 6],
      cols: [5, 7],
      make: unstranded(town(20, 4)),
      until: failedBy(answer, MODELS.oneShelter, MODELS.inTurn, MODELS.walls),
    },
    lattice: {
      about: { en: "three shelters or more in a line", ja: "避難所が一直線に3つ以上並ぶ町" },
      rows: [7, 8],
      cols: [7, 8],
      make: (size) => gridWith(size, (i, j) => (i % 3 === 0 && j % 3 === 0 ? "S" : ".")),
    },
    stranded: {
      about: { en: "a cell that reaches no shelter", ja: "避難所に着けないマスがある町" },
      rows: [3, 5],
      cols: [4, 6],
      make: turned(cornered),
    },
    districts: {
      about: {
        en: "districts that each have a shelter",
        ja: "分かれた区域それぞれに避難所がある町",
      },
      rows: [3, 5],
      cols: [4, 6],
      make: unstranded(town(45, 4)),
      until: (grid) =>
        longestBy(grid) >= 2 && MODELS.oneShelter.solvers.every((one) => one(grid)[0] === "-1"),
    },
  },
  largest: {
    shore: {
      about: { en: "a side of the town that is all shelters", ja: "片側が避難所で埋まった町" },
      make: turned(shore),
    },
    "longest-walk": {
      about: { en: "a walk of over 100,000 moves", ja: "10万手を超える道のり" },
      make: (size, random) => withoutGoal(farEnds(turned(tangled))(size, random)),
    },
    "large-stranded": {
      about: { en: "a large town with a corner cut off", ja: "隅が孤立した大きな町" },
      make: turned(cornered),
    },
    largest: { about: ABOUT.largest, make: unstranded(town(30, 30)) },
  },
});
