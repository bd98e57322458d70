// How time grows with the grid, and how large a grid fits the free plan's CPU. Needs Linux.

import { MAX_DETAILED_CELLS } from "../src/core/limits.ts";
import { castleReport } from "../src/problems/castle/report.ts";
import { diagonalsReport } from "../src/problems/diagonals/report.ts";
import { mazeReport } from "../src/problems/maze/report.ts";
import { castleInput, encode, LIMIT_SIDE, mazeInput, SHAPES } from "./grid/inputs.js";
import { race, ratio, timed } from "./grid/timing.js";
import { withWorker } from "./grid/worker-process.js";
import { printTable } from "./table.js";

const FREE_CPU_MS = 10;
const DETAILED_SIDE = Math.sqrt(MAX_DETAILED_CELLS);
const letters = (_shape, side) => `${"x".repeat(side)}\n`.repeat(side);

/** Ten small grids against one large: runs of equal length are interrupted equally often. */
async function growth(report, input, shape, side) {
  const rival = (length, copies) => {
    const inputs = Array(copies).fill(encode(input(shape, length)));
    return timed(() => inputs.map((bytes) => report(bytes).json()));
  };
  const { small, large } = await race({
    small: rival(Math.round(side / Math.sqrt(10)), 10),
    large: rival(side, 1),
  });
  const factor = large / (small / 10);
  return ratio(factor, factor <= 12);
}

const growths = [];
for (const [problem, report, input] of [
  ["castle", castleReport, castleInput],
  ["maze", mazeReport, mazeInput],
]) {
  const row = { "ten times the cells": problem };
  for (const shape of SHAPES) row[shape] = await growth(report, input, shape, LIMIT_SIDE);
  growths.push(row);
}
printTable(growths);
console.log(`Diagonals: ${await growth(diagonalsReport, letters, "", DETAILED_SIDE)}\n`);

/** The largest side, to within a twentieth, whose median request fits. */
async function largestFree(post, path, input, most) {
  const isFree = async (side) => {
    const body = input("random", side);
    let fitting = 0;
    for (let run = 0; run < 11; run++) fitting += (await post(path, body)).cpuMs <= FREE_CPU_MS;
    return fitting > 5;
  };
  // The first call also warms the Worker up.
  let [fits, tooLarge] = [(await isFree(most)) ? most : 1, most + 1];
  while (tooLarge - fits > Math.max(1, fits / 20)) {
    const side = (fits + tooLarge) >> 1;
    if (await isFree(side)) fits = side;
    else tooLarge = side;
  }
  return `${fits}×${fits}`;
}

await withWorker(async (post) => {
  const rows = [];
  for (const [path, input, most] of [
    ["/castle", castleInput, LIMIT_SIDE],
    ["/maze", mazeInput, LIMIT_SIDE],
    ["/diagonals", letters, DETAILED_SIDE],
  ]) {
    rows.push({
      [`fits ${FREE_CPU_MS} ms of CPU`]: path,
      text: await largestFree(post, path, input, most),
      JSON: await largestFree(post, `${path}?format=json`, input, most),
      SVG: await largestFree(post, `${path}?format=svg`, input, DETAILED_SIDE),
    });
  }
  printTable(rows);
});
