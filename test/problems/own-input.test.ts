import { expect, test } from "vitest";
import { findProblem, PROBLEMS } from "../../src/problems/catalogue.ts";

test.each(PROBLEMS)(
  "$id knows its own cases, however they are spaced, from other text",
  (problem) => {
    const { input } = problem.statement.sample;
    const cases = problem.cases.map(({ name }) => problem.generate(name, "own"));
    for (const one of [input, input.replaceAll("\n", " \r\n"), ...cases])
      expect(problem.isCase(one), one).toBe(true);
    const cut = input.trimEnd().replace(/\s*\S+$/, "");
    for (const text of ["", "hello", "99999 99999 5\n", "-1 2", cut, `${input}7\n`])
      expect(problem.isCase(text), text).toBe(false);
  },
);

test.each([
  ["castle", "a wall that only one side lists", "1 3\n15 10 14"],
  ["castle", "one room", "1 2\n11 14"],
  ["castle", "a value that only wraps into range", "1 2\n271 15"],
  ["maze", "no goal", "1 2\nS."],
  ["maze", "two starts", "1 3\nSGS"],
  ["maze", "ragged rows", "2 2\nS..\nG"],
  ["maze-areas", "a strange letter", "1 2\n.x"],
  ["maze-areas", "a start, which its statement does not allow", "1 2\nS."],
  ["diagonals", "a fraction", "1 2\n1.5 2"],
  ["jigsaw", "a solution that does not fit", `2 2 9\n${"0 0 1 2\n".repeat(4)}! 1 1 2 1 3 1 4 1`],
])("%s has no case with %s", (id, _, input) => {
  expect(findProblem(id).isCase(input)).toBe(false);
});
