import { ABOUT, type Recipe, type Shape } from "../grid/cases.ts";
import { type LetterGrid, scattered } from "../grid/letters.ts";
import { failedBy, type Solver } from "../grid/models.ts";
import { searchCases } from "../maze/cases/any-search.ts";
import { anyEnds, farEnds, tangled, turned, walled } from "../maze/cases/shapes.ts";
import { MISSING_MOVES, MOVE_ORDERS } from "../maze/mistakes/search-variants.ts";
import { MODELS, slidesBy, slidesCutShort } from "./mistakes.ts";
import { answer, fewestSlides, stopsIn } from "./solve.ts";

const rink = (wallsInHundred: number) => anyEnds(scattered(wallsInHundred));

/** G is moved to the last of the stops that `choose` keeps. With none, the case is made again. */
const farStop =
  (
    shape: Shape<LetterGrid>,
    choose = (grid: LetterGrid) => stopsIn(grid).order,
  ): Shape<LetterGrid> =>
  (size, random) => {
    const grid = shape(size, random);
    const letters = [...grid.letters.replace("G", ".")];
    letters[choose(grid).at(-1) ?? letters.indexOf("S")] = "G";
    return { ...size, letters: letters.join("") };
  };

/**
 * Whether a slide cut short goes wrong depends on the order in which the four are tried. So one
 * rink catches every order that has down before right, and another all the rest.
 */
function crossing(isDownFirst: boolean): Recipe<LetterGrid> {
  const orders = MOVE_ORDERS.filter((order) => {
    const first = order.find(([di, dj]) => di + dj > 0);
    return (first?.[0] === 1) === isDownFirst;
  });
  const misjudged = (grid: LetterGrid) => {
    const { order, slides } = stopsIn(grid);
    return orders.reduce((left, offsets) => {
      const wrong = left.length > 0 ? slidesCutShort(grid, offsets) : slides;
      return left.filter((cell) => wrong[cell] !== slides[cell]);
    }, order);
  };
  return {
    about: { en: "a slide that crosses an earlier stop", ja: "前に止まったマスの上を滑るリンク" },
    rows: [5, 7],
    cols: [5, 7],
    make: farStop(rink(20), misjudged),
  };
}

/** A small rink on which you can stop on G, and all these are wrong. */
function trap(
  about: Recipe<LetterGrid>["about"],
  wrong: readonly Solver<LetterGrid>[],
): Recipe<LetterGrid> {
  const until = (grid: LetterGrid) => fewestSlides(grid) > 0 && failedBy(answer, ...wrong)(grid);
  return { about, rows: [4, 6], cols: [4, 7], make: rink(20), until };
}

/** G is no stop, or none that S leads to, though most of the rink is searched to learn that. */
function isSearchedInVain(grid: LetterGrid): boolean {
  const { order, slides } = stopsIn(grid);
  return slides[grid.letters.indexOf("G")] < 0 && order.length > grid.letters.length / 10;
}

export const CASES = searchCases({
  make: rink(20),
  solve: slidesBy,
  traps: {
    "passed-goal": trap(
      {
        en: "a goal that is crossed before it is stopped on",
        ja: "ゴールをいったん通り過ぎるリンク",
      },
      MODELS.passing.solvers,
    ),
    "no-stop": {
      about: {
        en: "a goal that can only be crossed",
        ja: "ゴールを通り過ぎることしかできないリンク",
      },
      rows: [3, 5],
      cols: [3, 6],
      make: rink(15),
      until: (grid) => fewestSlides(grid) < 0 && failedBy(answer, MODELS.passing)(grid),
    },
    "crossed-start": trap(
      { en: "a start that is no place to stop", ja: "スタートの上を通り過ぎるリンク" },
      MODELS.ends.solvers,
    ),
    "crossed-stop": crossing(true),
    "other-crossed-stop": crossing(false),
    "many-ways": {
      about: { en: "several ways to the goal", ja: "ゴールへの道が何通りもあるリンク" },
      rows: [8, 10],
      cols: [8, 10],
      make: rink(15),
      // A slide cut short must do no harm here, or the two mistakes could not be told apart.
      until: (grid) =>
        fewestSlides(grid) > 0 &&
        failedBy(answer, MODELS.stack)(grid) &&
        !MODELS.cutShort.solvers.some((one) => failedBy(answer, one)(grid)),
    },
    walled: {
      about: { en: "a rink with a wall all round", ja: "壁で囲まれたリンク" },
      rows: [6, 8],
      cols: [6, 9],
      make: walled(rink(20)),
      // Programs that print -1 for most rinks are right here, or not, which tells them apart.
      until: (grid) =>
        fewestSlides(grid) >= 2 && slidesBy(grid, MISSING_MOVES.back) === fewestSlides(grid),
    },
    "open-rim": trap({ en: "long slides that end at the edge", ja: "端まで長く滑るリンク" }, [
      ...MODELS.rim.solvers,
      ...MODELS.cells.solvers,
    ]),
  },
  largest: {
    "longest-way": {
      about: { en: "a way of over 20,000 slides", ja: "2万回を超えて滑るリンク" },
      make: farEnds(turned(tangled)),
    },
    "long-slides": {
      about: { en: "a large rink with few walls", ja: "壁の少ない大きなリンク" },
      make: farStop(rink(4)),
      until: (grid) => fewestSlides(grid) >= 20,
    },
    "large-no-stop": {
      about: { en: "a large rink with no stop on the goal", ja: "ゴールで止まれない大きなリンク" },
      make: rink(15),
      until: isSearchedInVain,
    },
    largest: {
      about: ABOUT.largest,
      make: farStop(rink(20)),
      until: (grid) => fewestSlides(grid) >= 100,
    },
  },
});
