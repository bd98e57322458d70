// From Run to the score of a batch suite in the page, once its runtime is loaded, beside
// `masume judge FILE` on the same source. Each round's source is new, so both sides compile it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { acceptedSource } from "../test/problems/contract/examples.ts";
import { openLab } from "../test/runners/browser/lab.ts";
import { masume, scratchFolder } from "../test/support/masume.ts";
import { Site } from "../test/support/web/site.ts";
import { printTable } from "./table.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** In times the command's time. */
const TARGETS = {
  "maze-areas": { cpp: 3, python: 1.5, javascript: 3 },
  "maze-large": { cpp: 1.5, python: 3, javascript: 3 },
};

const cpp = (
  headers,
) => `${headers.map((name) => `#include <${name}>\n`).join("")}using namespace std;
int main() {
  int rows, cols, areas = 0;
  cin >> rows >> cols;
  vector<string> grid(rows);
  for (auto& row : grid) cin >> row;
  queue<pair<int, int>> todo;
  auto reach = [&](int i, int j) {
    if (i < 0 || j < 0 || i >= rows || j >= cols || grid[i][j] != '.') return false;
    grid[i][j] = '#';
    todo.push({i, j});
    return true;
  };
  for (int cell = 0; cell < rows * cols; cell++) {
    areas += reach(cell / cols, cell % cols);
    for (; !todo.empty(); todo.pop()) {
      auto [i, j] = todo.front();
      reach(i + 1, j), reach(i - 1, j), reach(i, j + 1), reach(i, j - 1);
    }
  }
  cout << areas << endl;
}
//`;

const PYTHON = `rows, cols = map(int, input().split())
left = {(i, j) for i in range(rows) for j, cell in enumerate(input()) if cell == "."}
areas = 0
while left:
    areas += 1
    todo = [left.pop()]
    for i, j in todo:
        beside = left & {(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)}
        left -= beside
        todo += beside
print(areas)
#`;

const JAVASCRIPT = `const grid = require("fs").readFileSync(0, "utf8").split("\\n").slice(1).map((row) => [...row]);
function fill(i, j) {
  if (grid[i]?.[j] !== ".") return 0;
  grid[i][j] = "#";
  fill(i + 1, j), fill(i - 1, j), fill(i, j + 1), fill(i, j - 1);
  return 1;
}
console.log(grid.flatMap((row, i) => row.map((_, j) => fill(i, j))).reduce((a, b) => a + b));
//`;

const PROGRAMS = [
  ["C++, bits/stdc++.h", "cpp", "main.cpp", cpp(["bits/stdc++.h"])],
  ["C++, four headers", "cpp", "main.cpp", cpp(["iostream", "queue", "string", "vector"])],
  ["Python", "python", "main.py", PYTHON],
  ["JavaScript", "javascript", "main.js", JAVASCRIPT],
].map((program) => ["maze-areas", ...program]);

const model = (ending, comment) => `${acceptedSource("maze-large", ending)}${comment}`;
const MODELS = [
  ["C++", "cpp", "main.cpp", model(".cpp", "//")],
  ["Python", "python", "main.py", model(".py", "#")],
  ["JavaScript", "javascript", "main.js", model(".js", "//")],
].map((program) => ["maze-large", ...program]);

async function timed(work) {
  const began = performance.now();
  return { result: await work(), seconds: (performance.now() - began) / 1000 };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const folder = scratchFolder();
const lab = await openLab(await Site.start());
const rows = [];
try {
  for (const [problem, program, language, name, text] of [...PROGRAMS, ...MODELS]) {
    await lab.load(language);
    const [command, page] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const source = `${text} ${Date.now()}\n`;
      writeFileSync(join(folder.path, name), source);
      const native = await timed(() =>
        masume(["judge", "--problem", problem, name], { cwd: folder.path }),
      );
      const here = await timed(() => lab.play({ language, source }, problem));
      if (
        native.result.exitCode !== 0 ||
        !here.result.every?.(({ reason }) => reason === "correct")
      ) {
        throw new Error(
          `${program} did not pass: ${native.result.stderr}${JSON.stringify(here.result)}`,
        );
      }
      command.push(native.seconds);
      page.push(here.seconds);
    }
    const allowed = TARGETS[problem][language] * median(command);
    rows.push({
      problem,
      program,
      "command, s": median(command).toFixed(2),
      "page, s": median(page).toFixed(2),
      "its first round, s": page[0].toFixed(2),
      "page ÷ command": (median(page) / median(command)).toFixed(1),
      "target, s": `${allowed.toFixed(2)}: ${median(page) <= allowed ? "met" : "missed"}`,
    });
  }
} finally {
  folder.remove();
  await lab.close();
}
printTable(rows);
