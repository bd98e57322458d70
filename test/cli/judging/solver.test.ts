// The solver's scores, as the command reports them. It plays whole suites in this process, where it
// is warm and needs no pipes, and the command judges a program that repeats its moves.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { localInteractor } from "../../../src/judge/interactor.ts";
import { playCase } from "../../../src/judge/play.ts";
import { findProblem } from "../../../src/problems/catalogue.ts";
import { scratchFolder } from "../../support/masume.ts";
import { jigsawProgram } from "../../support/scripted-programs.ts";
import { TestServer } from "../../support/server.ts";
import { slowAfter } from "../../support/slow.ts";
import { fixture, python, run, runJson } from "../programs.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

const JUDGE = "judge --time-limit 100";
const jigsaw = findProblem("jigsaw");
const golf = findProblem("jigsaw-golf");

const solved = (problem, name) =>
  playCase(problem, problem.generate(name, `1-${name}`), jigsawProgram());

/** A program that makes the solver's moves on the suite of `--seed 1`. */
async function recordedSolver(problem) {
  const moves = {};
  for (const { name } of problem.cases) {
    const { input, output } = await solved(problem, name);
    moves[localInteractor(problem.judge, input).opening] = output;
  }
  const file = join(scratch.path, `${problem.id}.json`);
  writeFileSync(file, JSON.stringify(moves));
  return python(fixture("replay.py"), file);
}

slowAfter(1, ["5x5-1", "8x8-1"])(
  "masume solve asks as many questions on %s as the solver in this process",
  async (name) => {
    const flags = `${JUDGE} --problem jigsaw-golf --case ${name} --seed 1-${name}`;
    // With no PATH, `masume` can only be this same command.
    const { results } = await runJson(flags, ["masume", "solve"], { env: { PATH: "" } });
    expect(results).toMatchObject([{ verdict: "AC", used: (await solved(golf, name)).used }]);
  },
);

test("the solver scores about 100 in golf, beside par", { tags: ["slow"] }, async () => {
  const program = await recordedSolver(golf);
  const { stdout, exitCode } = await run(`${JUDGE} --problem jigsaw-golf --seed 1`, program);
  expect(stdout).toMatch(/^8x8-1 +8x8 +\d+ \/ 3690 +[\d.]+ s +AC$/m);
  expect(stdout).toMatch(
    /\nQuestions: 2,\d{3}, where par is 2,560\nScore: (9\d|10\d) \/ 200 \(20 of 20 runs passed\)\n$/,
  );
  expect(exitCode).toBe(0);
});

test("the solver scores 160 on a server", { tags: ["slow"] }, async () => {
  const { url } = await TestServer.shared();
  const flags = `${JUDGE} --seed 1 --server ${url}/#/anywhere`;
  const { score, results } = await runJson(flags, await recordedSolver(jigsaw));
  expect(score).toBe(160);
  expect(results.map((result) => result.case)).toEqual(jigsaw.cases.map(({ name }) => name));
  expect(new Set(results.map(({ seed }) => seed)).size).toBe(35);
});
