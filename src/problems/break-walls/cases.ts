import { ABOUT, type Shape } from "../grid/cases.ts";
import { type LetterGrid, scattered } from "../grid/letters.ts";
import { failedBy } from "../grid/models.ts";
import { searchCases } from "../maze/cases/any-search.ts";
import { farEnds, tangled, turned, winding } from "../maze/cases/shapes.ts";
import { MODELS, wallsBy } from "./mistakes.ts";
import { answer } from "./solve.ts";

/** Walls by chance. S is among the first cells and G among the last: that share of them. */
const maze = (wallsInHundred: number, share: number): Shape<LetterGrid> =>
  turned((size, random) => {
    const letters = [...scattered(wallsInHundred)(size, random).letters];
    const reach = Math.ceil(letters.length * share);
    letters[random(reach)] = "S";
    letters[letters.length - 1 - random(reach)] = "G";
    return { ...size, letters: letters.join("") };
  });

const ANYWHERE = 1;
const IN_CORNERS = 0.00005;

export const CASES = searchCases({
  make: maze(60, ANYWHERE),
  solve: wallsBy,
  traps: {
    "no-walls": {
      about: { en: "a maze with no walls", ja: "壁のない迷路" },
      rows: [2, 4],
      cols: [3, 5],
      make: maze(0, ANYWHERE),
    },
    "all-walls": {
      about: { en: "solid wall between S and G", ja: "S と G のほかはすべて壁の迷路" },
      rows: [3, 5],
      cols: [3, 5],
      make: maze(100, IN_CORNERS),
    },
    detour: {
      about: { en: "a longer way that breaks fewer walls", ja: "遠回りのほうが壊す壁が少ない迷路" },
      rows: [4, 5],
      cols: [4, 6],
      make: maze(50, ANYWHERE),
      until: (grid) => wallsBy(grid) > 0 && failedBy(answer, MODELS.firstWay)(grid),
    },
  },
  largest: {
    "longest-way": {
      about: {
        en: "a way of over 100,000 moves that breaks nothing",
        ja: "壁を壊さずに10万手以上進む迷路",
      },
      make: farEnds(turned(tangled)),
    },
    winding: {
      about: {
        en: "a corridor with a short cut through every wall",
        ja: "どの壁を壊しても近道になる長い通路",
      },
      make: farEnds(turned(winding)),
    },
    "most-walls": {
      about: { en: "a large maze that is nearly all wall", ja: "ほとんどが壁の大きな迷路" },
      make: maze(99, IN_CORNERS),
    },
    largest: { about: ABOUT.largest, make: maze(60, IN_CORNERS) },
  },
});
