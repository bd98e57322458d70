import type { Phrase } from "../../core/phrase.ts";
import { type CaseTable, MAX_SIDE, ordinaryCases, type Recipe, squareOf } from "../grid/cases.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { leavingBy, snake, wandering } from "./shapes.ts";
import { type Ride, rideOn } from "./solve.ts";

const hasRide = (test: (ride: Ride) => boolean) => (grid: LetterGrid) => test(rideOn(grid));
const loopLength = ({ cells, loopStart }: Ride) => (loopStart < 0 ? 0 : cells.length - loopStart);

/** By every kind of belt, to a cell that is no corner, and whose row and column differ. */
function exit(belt: string, about: Phrase): Recipe<LetterGrid> {
  const until = (grid: LetterGrid) => {
    const { cells } = rideOn(grid);
    const last = cells[cells.length - 1];
    const i = Math.floor(last / grid.cols);
    const j = last % grid.cols;
    const isCorner = i % (grid.rows - 1) === 0 && j % (grid.cols - 1) === 0;
    return !isCorner && i !== j && new Set(cells.map((cell) => grid.letters[cell])).size === 4;
  };
  return { about, rows: [4, 6], cols: [4, 6], make: leavingBy(belt), until };
}

function loop(about: Phrase, test: (ride: Ride) => boolean): Recipe<LetterGrid> {
  return { about, rows: [3, 5], cols: [3, 5], make: wandering, until: hasRide(test) };
}

const { basic, traps, large } = ordinaryCases(leavingBy("UDLR"), {
  "at-once": {
    about: { en: "a parcel that leaves on its first move", ja: "最初の移動で外に出る荷物" },
    rows: [2, 4],
    cols: [2, 4],
    make: leavingBy("UL"),
    until: hasRide(({ cells }) => cells.length === 1),
  },
  "off-the-top": exit("U", { en: "a way out at the top", ja: "上端から外に出る荷物" }),
  "off-the-bottom": exit("D", { en: "a way out at the bottom", ja: "下端から外に出る荷物" }),
  "off-the-left": exit("L", { en: "a way out on the left", ja: "左端から外に出る荷物" }),
  "off-the-right": exit("R", { en: "a way out on the right", ja: "右端から外に出る荷物" }),
  "face-to-face": loop(
    { en: "two belts that face each other", ja: "向かい合う2つのベルト" },
    (ride) => ride.loopStart > 0 && loopLength(ride) === 2,
  ),
  "back-to-start": loop(
    { en: "a loop through the start", ja: "スタートに戻るループ" },
    (ride) => ride.loopStart === 0 && loopLength(ride) > 2,
  ),
  "later-loop": loop(
    { en: "a loop that misses the start", ja: "スタートを通らないループ" },
    (ride) => ride.loopStart > 1 && loopLength(ride) > 4,
  ),
  "every-cell": {
    about: { en: "a way out through every cell", ja: "すべてのマスを通ってから外に出る荷物" },
    rows: [3, 6],
    cols: [3, 6],
    make: snake("D"),
  },
});

export const CONVEYOR_CASES: CaseTable<LetterGrid> = {
  basic,
  traps,
  large: {
    ...large,
    "longest-row": { ...large["longest-row"], make: leavingBy("R") },
    "longest-column": { ...large["longest-column"], make: leavingBy("D") },
    "longest-ride": {
      about: { en: "the longest way out", ja: "外に出るまでが最も長い道のり" },
      ...squareOf(MAX_SIDE),
      make: snake("D"),
    },
    "long-ride": {
      about: { en: "a long, winding way out", ja: "曲がりくねった長い道のり" },
      ...squareOf(MAX_SIDE),
      make: leavingBy("UDLR"),
      until: hasRide(({ cells }) => cells.length > 500),
    },
    "last-loop": {
      about: { en: "a loop that closes at the last cell", ja: "最後のマスで閉じるループ" },
      ...squareOf(MAX_SIDE),
      make: snake("U"),
    },
  },
};
