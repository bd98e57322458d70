// How many questions the solver asks, and how a review fares.
// No seed here was used in choosing the solver's constants.
import { generatePuzzle } from "../src/problems/jigsaw/generate.ts";
import { reviewOf } from "../src/problems/jigsaw/review/review.ts";
import { SUITE_CASES } from "../src/problems/jigsaw/suite.ts";
import {
  cutPuzzle,
  judged,
  LOOK_ALIKE_CUTS,
  rowByRowGame,
  solverGame,
  strayQuestions,
} from "../test/problems/jigsaw/solver/players.ts";
import { everyBag, halvingBound, optimumRow } from "./solver-optimum.js";
import { printTable } from "./table.js";

const nameOf = ({ rows, cols }) => `${rows}×${cols}`;
const sizeOf = (name) => {
  const [rows, cols] = name.split("×").map(Number);
  return { rows, cols };
};
const TIGHT = ["2×2", "2×3", "3×3", "3×4"];
const TIGHT_PUZZLES = 10_000;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

function puzzles(size, count) {
  return Array.from({ length: count }, (_, index) => generatePuzzle(size, `bench ${index}`));
}

function solved(player, puzzle) {
  const { result, ms } = timed(() => player(puzzle));
  if (result.ending?.reason !== "correct") throw new Error(`Failed: ${JSON.stringify(puzzle)}`);
  return { asked: result.queries.length, ms };
}

function suiteRow(name) {
  const boards = puzzles(sizeOf(name), TIGHT.includes(name) ? TIGHT_PUZZLES : 200);
  const games = boards.map((puzzle) => solved(solverGame, puzzle));
  const counts = games.map(({ asked }) => asked);
  const average = mean(counts);
  const variance = mean(counts.map((asked) => (asked - average) ** 2));
  const budget = Math.min(
    ...SUITE_CASES.filter((one) => nameOf(one) === name).map((one) => one.budget),
  );
  if (Math.max(...counts) > budget) process.exitCode = 1;
  return {
    board: name,
    puzzles: boards.length,
    mean: average.toFixed(2),
    "standard error": Math.sqrt(variance / (boards.length - 1)).toFixed(2),
    worst: Math.max(...counts),
    "least budget": budget,
    "row by row": mean(boards.slice(0, 200).map((one) => solved(rowByRowGame, one).asked)).toFixed(
      1,
    ),
    "mean CPU ms": mean(games.map(({ ms }) => ms)).toFixed(0),
    "worst CPU ms": Math.max(...games.map(({ ms }) => ms)).toFixed(0),
  };
}

function lookAlikeRow([name, shuffles]) {
  const games = Object.entries(LOOK_ALIKE_CUTS).flatMap(([cutName, cut]) =>
    Array.from({ length: shuffles }, (_, index) => ({
      cutName,
      ...solved(solverGame, cutPuzzle(sizeOf(name), `bench ${index}`, cut)),
    })),
  );
  const worst = games.reduce((one, other) => (other.asked > one.asked ? other : one));
  return {
    board: name,
    puzzles: games.length,
    worst: worst.asked,
    "on the cut": worst.cutName,
    "worst CPU ms": Math.max(...games.map(({ ms }) => ms)).toFixed(0),
  };
}

function reviewRow([transcript, gameOf]) {
  const reviews = puzzles(sizeOf("8×8"), 10)
    .map((puzzle) => gameOf(puzzle))
    .map((game) => timed(() => reviewOf(game)));
  const count = (proof) => reviews.filter(({ result }) => result.proof === proof).length;
  return {
    "8×8 transcript": transcript,
    proved: count("proved"),
    guessed: count("guessed"),
    unknown: count("unknown"),
    "mean CPU ms": mean(reviews.map(({ ms }) => ms)).toFixed(0),
    "worst CPU ms": Math.max(...reviews.map(({ ms }) => ms)).toFixed(0),
  };
}

const stray = (count) => (puzzle) => judged(puzzle, strayQuestions(puzzle, "bench", count));
const refusedOnly = (puzzle) => {
  const { queries, replies } = stray(10_000)(puzzle);
  return judged(
    puzzle,
    queries.filter((_, index) => !replies[index]),
  );
};

const cells = (name) => sizeOf(name).rows * sizeOf(name).cols;
const names = [...new Set(SUITE_CASES.map(nameOf))].sort().sort((a, b) => cells(a) - cells(b));
printTable(names.map(suiteRow));
printTable(
  ["2×2", "2×3", "3×3"].map((board) => ({ board, ...optimumRow(everyBag(sizeOf(board))) })),
);
const bound = mean(puzzles(sizeOf("3×4"), TIGHT_PUZZLES).map(halvingBound));
console.log(`Perfect halving on the 3×4 puzzles of the first table: ${bound.toFixed(2)}\n`);
printTable(
  Object.entries({ "3×4": 40, "4×4": 10, "5×5": 5, "6×6": 5, "8×8": 3 }).map(lookAlikeRow),
);
printTable(
  Object.entries({
    "the solver's": solverGame,
    "row by row": rowByRowGame,
    "10 stray questions": stray(10),
    "500 stray questions": stray(500),
    "10,000 stray questions": stray(10_000),
    "those 10,000, refusals only": refusedOnly,
  }).map(reviewRow),
);
