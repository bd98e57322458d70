import { acceptedSource } from "../examples.ts";
import { fewestMoves, maze } from "../rules.ts";
import { NEED_LARGE_CASES, SLIPS } from "../slips.ts";

export const rules = maze("SG", fewestMoves, 500);

const [own, smallMaze] = ["maze-large", "maze"].map((id) => acceptedSource(id, ".js"));
const SEEN = "moves[next] >= 0";

export const slips = [
  // The small cases are those of `maze`, so one of its programs for each mistake is enough.
  ...SLIPS.maze
    .filter(([mistake], at) => SLIPS.maze.findIndex(([one]) => one === mistake) === at)
    .map(([mistake, ...edits]) => [mistake, own, smallMaze, ...edits]),
  [undefined, SEEN, `${SEEN} || moves[cell] >= 100000`],
  [undefined, "moves[cell] + 1", "(moves[cell] + 1) % 65536"],
  [undefined, "waiting.push(next)", "if (waiting.length < 200000) waiting.push(next)"],
];

export const needLargeCases = NEED_LARGE_CASES.maze;
