import { expect, test } from "vitest";
import { explainFailure } from "../../src/judge/explain.ts";
import { likelyMistakes } from "../../src/judge/mistakes.ts";
import { judgeBatch, playCase } from "../../src/judge/play.ts";
import { faultOf } from "../../src/judge/verdicts.ts";
import { maze } from "../../src/problems/index.ts";
import { acceptedSource, edited, inProcess } from "../problems/contract/examples.ts";

const inputs = maze.cases.map(({ name }) => maze.generate(name, "mistakes"));
const idsIn = (runs, source) =>
  new Set(likelyMistakes(maze, runs, source).flatMap((one) => one?.id ?? []));
const crashing = (fault, stderr) =>
  inputs.map((input) => ({ ...faultOf(fault), input, output: "", stderr }));

/** The runs of a program that prints `change` of each right distance. */
const printing = (change) =>
  inputs.map((input, index) => {
    const output = `${change(Number(maze.judge.answer(input)), index)}`;
    return { ...judgeBatch(maze.judge, input, { output, fault: null }), stderr: "" };
  });
const oneMore = (distance) => (distance < 0 ? distance : distance + 1);

test("a crash is named only by what its own words show", () => {
  const misspelt = crashing("exit-code", "NameError: name 'gird' is not defined");
  expect(idsIn(misspelt)).toEqual(new Set(["unknown-name"]));
  const outside = crashing("exit-code", "IndexError: list index out of range");
  expect(idsIn(outside.slice(0, 1))).toEqual(new Set(["out-of-range"]));
  for (const fault of ["signal", "time-limit", "memory-limit", "output-limit"]) {
    expect(idsIn(crashing(fault, ""))).toEqual(new Set());
  }
});

test("a program that has raised Python's recursion limit is not told to", () => {
  const runs = crashing("exit-code", "RecursionError: maximum recursion depth exceeded");
  for (const source of ["f()", "# sys.setrecursionlimit(10**6)", "sys.setrecursionlimit(2000)"]) {
    expect(idsIn(runs, source)).toEqual(new Set(["recursion-limit"]));
  }
  for (const limit of ["10**6", "1_000_000", "int(1e6)", "LIMIT"]) {
    const source = `import sys; sys.setrecursionlimit(${limit})`;
    expect(idsIn(runs, source)).toEqual(new Set(["stack-overflow"]));
  }
});

test("a value that went wrong is not taken for a label", () => {
  expect(idsIn(printing((distance) => `Answer: ${distance}`))).toEqual(new Set(["prompt"]));
  for (const value of ["undefined", "None ", "NaN"]) {
    expect(idsIn(printing((distance) => value + distance))).toEqual(new Set());
  }
});

test("a model is named only if it gives the output of every run, and they are several", () => {
  expect(idsIn(printing(oneMore))).toEqual(new Set(["cells-for-moves"]));
  expect(idsIn(printing(oneMore).slice(0, 2))).toEqual(new Set());
  const failsOtherwise = printing((distance, index) => (index === 0 ? 7777 : oneMore(distance)));
  expect(idsIn(failsOtherwise)).toEqual(new Set());
  const passesSome = printing((distance, index) => (index < 9 ? oneMore(distance) : distance));
  expect(idsIn(passesSome)).toEqual(new Set());
  for (const constant of [-1, 0, 1]) expect(idsIn(printing(() => constant))).toEqual(new Set());
});

test("a failure of the sample alone is looked into on more cases", async () => {
  const runner = inProcess(edited(acceptedSource("maze", ".js"), ["[0]] = 0", "[0]] = 1"]));
  const failure = await playCase(maze, maze.statement.sample.input, runner);
  const explained = (hasTime) =>
    explainFailure({ problem: maze, runner, hasTime }, failure, [failure]);
  expect((await explained(() => false)).mistake).toBeNull();
  expect((await explained(() => true)).mistake.id).toBe("cells-for-moves");
});
