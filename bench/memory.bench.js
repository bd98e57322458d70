// How far one request at a limit raises the peak memory of a new workerd. Needs Linux.

import {
  MAX_CASES,
  MAX_CELLS,
  MAX_DETAILED_CELLS,
  MAX_LINES,
  MAX_VALUE_LENGTH,
} from "../src/core/limits.ts";
import { LIMITS } from "../src/server/http/limits.ts";
import { castleInput, LIMIT_SIDE, mazeInput } from "./grid/inputs.js";
import { withWorker } from "./grid/worker-process.js";
import { printTable } from "./table.js";

const TARGET_MB = 64;
const DETAILED = MAX_DETAILED_CELLS;
const SIDE = Math.sqrt(DETAILED);
const JSON_TYPE = { "content-type": "application/json" };
const CHUNKED = { "transfer-encoding": "chunked" };

/** Filled out with spaces to the limit on a body. */
const filled = (text) => text + " ".repeat(LIMITS.textBytes - Buffer.byteLength(text));
const filledJson = (text) =>
  JSON.stringify({
    text: text + " ".repeat(LIMITS.textBytes - Buffer.byteLength(JSON.stringify({ text }))),
  });
const walled = () => castleInput("walled", LIMIT_SIDE);
const table = (rows, cols, value, gap = " ") =>
  `${Array(cols).fill(value).join(gap)}\n`.repeat(rows);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (plain) => String.fromCharCode(plain.charCodeAt(0) + 0xfee0));
const KANA = "あ".repeat(MAX_VALUE_LENGTH);

const REQUESTS = [
  ["two cells: the cost of receiving 8 MiB", "/castle", () => filled("1 2\n15 15\n")],
  ["castle, a room for each cell", "/castle?format=json", () => filled(walled())],
  ["the same with no Content-Length", "/castle?format=json", () => filled(walled()), CHUNKED],
  ["the same under a Japanese title", "/castle?format=json", () => filled(`入力例\n${walled()}`)],
  ["the same as JSON text", "/castle", () => filledJson(walled()), JSON_TYPE],
  [
    "the same as JSON text with the title",
    "/castle",
    () => filledJson(`入力例\n${walled()}`),
    JSON_TYPE,
  ],
  ["castle, full-width digits", "/castle", () => filled(fullWidth(castleInput("walled", 1090)))],
  ["castle, one row", "/castle?format=json", () => filled(castleInput("walled", 1, MAX_CELLS))],
  ["castle, 1,000 cases", "/castle?format=json", () => castleInput("random", 45).repeat(MAX_CASES)],
  [
    "castle, 1 MiB of cells",
    "/castle",
    () => JSON.stringify({ cells: Array(262_000).fill([0]) }),
    JSON_TYPE,
  ],
  [
    "castle, every view, one column",
    "/castle?format=json&include=sizes,labels,matrix",
    () => castleInput("walled", DETAILED, 1),
  ],
  ["castle, picture", "/castle?format=svg", () => castleInput("random", SIDE)],
  ["castle, picture, one column", "/castle?format=svg", () => castleInput("walled", DETAILED, 1)],
  ["maze, one corridor", "/maze?format=json", () => filled(mazeInput("corridor", LIMIT_SIDE))],
  ["maze, full-width symbols", "/maze", () => filled(fullWidth(mazeInput("open", LIMIT_SIDE)))],
  ["maze, one column", "/maze?format=json", () => filled(mazeInput("open", MAX_CELLS, 1))],
  [
    "maze, every view, one column",
    "/maze?format=json&include=padded,distances",
    () => mazeInput("open", DETAILED, 1),
  ],
  ["maze, picture", "/maze?format=svg", () => mazeInput("random", SIDE)],
  ["diagonals, one column", "/diagonals?format=json", () => table(DETAILED, 1, "x")],
  [
    "diagonals, 8 MiB of long values",
    "/diagonals?format=json",
    () => table(SIDE, SIDE, "x".repeat(MAX_VALUE_LENGTH).padEnd(127)),
  ],
  [
    "the same in one column",
    "/diagonals?format=json&split=values",
    () => table(DETAILED, 1, "x".repeat(MAX_VALUE_LENGTH).padEnd(127)),
  ],
  ["diagonals, 6 MiB of Japanese values", "/diagonals?format=json", () => table(SIDE, SIDE, KANA)],
  [
    "Japanese values in one column",
    "/diagonals?format=json&split=values",
    () => table(DETAILED, 1, KANA),
  ],
  [
    "Japanese values in one row, with commas",
    "/diagonals?format=json",
    () => table(1, DETAILED, KANA, ","),
  ],
  [
    "diagonals, 8 MiB in one quoted cell",
    "/diagonals",
    () => `a,"${'""'.repeat(LIMITS.textBytes / 2 - 4)}"\n`,
    {},
    422,
  ],
  [
    "maze, JSON text of two million rows",
    "/maze",
    () => JSON.stringify({ text: ".\n".repeat(2e6) }),
    JSON_TYPE,
  ],
  ["castle, 1 MiB of [ as JSON", "/castle", () => "[".repeat(LIMITS.cellsBytes), JSON_TYPE, 422],
  [
    "castle, an array",
    "/castle",
    () => filled(JSON.stringify(Array(LIMIT_SIDE).fill(Array(LIMIT_SIDE).fill(15)))),
  ],
  [
    "maze, spaces for open ground",
    "/maze",
    () => filled(mazeInput("random", LIMIT_SIDE).replaceAll(".", " ")),
  ],
  ["maze, 8 MiB of surplus rows", "/maze", () => `1 2\nSG\n${"..\n".repeat(2_790_000)}`, {}, 413],
  [
    "maze, the most lines, under a Japanese title",
    "/maze",
    () => filled(`入力例\n${table(MAX_LINES - 2, 20, "0", ", ")}`),
  ],
  [
    "maze, an array of the most rows",
    "/maze",
    () => filled(JSON.stringify(Array(MAX_LINES - 2).fill(Array(20).fill(0)))),
  ],
  [
    "castle, the most lines of notes",
    "/castle",
    () =>
      `1 2\n15 15\n${"これはメモです。これもメモです。そしてこれもメモ\n".repeat(MAX_LINES - 2)}`,
  ],
  ["castle, what was read", "/castle?format=json&read=true", () => castleInput("random", SIDE)],
  ["diagonals, what was read", "/diagonals?format=json&read=true", () => table(SIDE, SIDE, KANA)],
  ["diagonals, picture", "/diagonals?format=svg", () => table(100, 100, "x")],
  ["diagonals, picture, one column", "/diagonals?format=svg", () => table(DETAILED, 1, "x")],
];

const rows = [];
const shown = (megabytes) => megabytes.toFixed(0) + (megabytes < TARGET_MB ? "" : " (missed)");
// MASUME_BENCH_ONLY is a pattern that picks some of the requests by name.
const only = new RegExp(process.env.MASUME_BENCH_ONLY ?? "");
const warmed = (use) =>
  withWorker(async (post) => {
    await post("/castle", "1 2\n15 15\n");
    return use(post);
  });

for (const [request, path, body, headers, expected = 200] of REQUESTS) {
  if (!only.test(request)) continue;
  const { status, megabytes, cpuMs } = await warmed((post) => post(path, body(), headers));
  if (status !== expected) throw new Error(`${request}: status ${status}`);
  rows.push({ request, MB: shown(megabytes), "CPU ms": cpuMs.toFixed(0) });
}

const CROWD = "sixteen slow uploads of 8 MiB at once";
if (only.test(CROWD)) {
  const body = filled("1 2\n15 15\n");
  const replies = await warmed((post) =>
    Promise.all(Array.from({ length: 16 }, () => post("/castle", body, {}, 1000))),
  );
  const most = (field) => Math.max(...replies.map((reply) => reply[field]));
  const count = (wanted) => replies.filter(({ status }) => status === wanted).length;
  const request = `${CROWD}: ${count(200)} solved, ${count(503)} busy`;
  rows.push({ request, MB: most("megabytes").toFixed(0), "CPU ms": most("cpuMs").toFixed(0) });
}
printTable(rows);
