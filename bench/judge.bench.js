// How many questions a second `masume judge` answers offline, beside the least that a judge in
// Node could do: reply "no" to every line. The program is C++, and asks its whole budget.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { printTable } from "./table.js";

const MASUME = fileURLToPath(new URL("../dist/cli/masume.js", import.meta.url));
const BUDGET = 10_000;
const RUNS = 10;
const ROUNDS = 3;
const TARGET = 5000;

const ASKER = `
#include <iostream>
#include <string>
int main() {
  int rows, cols, budget;
  std::string word;
  std::cin >> rows >> cols >> budget;
  for (int side = 0; side < rows * cols * 4; side++) std::cin >> word;
  for (int i = 0; i < budget; i++) {
    std::cout << "? " << i % 64 + 1 << " 1 " << i / 64 % 64 + 1 << " 3" << std::endl;
    std::cin >> word;
  }
}`;

async function floor(program) {
  for (let run = 0; run < RUNS; run++) {
    const child = spawn(program);
    child.stdin.write(`8 8 ${BUDGET}\n${"0 0 0 0\n".repeat(64)}`);
    child.stdout.on("data", () => child.stdin.write("no\n"));
    await once(child, "close");
  }
}

async function judge(program) {
  const flags = ["judge", "--case", "a1", "--runs", String(RUNS), "--json", "--", program];
  const { stdout } = await execa(process.execPath, [MASUME, ...flags], { reject: false });
  const asked = JSON.parse(stdout).results.reduce((sum, { used }) => sum + used, 0);
  if (asked !== RUNS * BUDGET) throw new Error(`Only ${asked} questions were judged.`);
}

async function rateOf(play, program) {
  const began = performance.now();
  await play(program);
  return (RUNS * BUDGET * 1000) / (performance.now() - began);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const folder = mkdtempSync(join(tmpdir(), "masume-bench-"));
try {
  const program = join(folder, "asker");
  await execa("g++", ["-O2", "-x", "c++", "-o", program, "-"], { input: ASKER });
  const [floors, judged] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    floors.push(await rateOf(floor, program));
    judged.push(await rateOf(judge, program));
  }
  const row = (name, rate, target) => ({
    judge: name,
    "questions a second": Math.round(rate),
    "of the floor": `${Math.round((100 * rate) / median(floors))}%`,
    target,
  });
  const rate = median(judged);
  printTable([
    row('floor: replies "no" to every line', median(floors), ""),
    row("masume judge, start-up included", rate, `${TARGET}: ${rate >= TARGET ? "met" : "missed"}`),
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
