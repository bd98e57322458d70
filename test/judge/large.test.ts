// Looking into a failure on a large case.
import { expect, onTestFinished, test, vi } from "vitest";
import { fullDiagnosis, lookInto } from "../../src/judge/diagnosis.ts";
import { growthOf } from "../../src/judge/growth.ts";
import { suiteCases } from "../../src/judge/plan.ts";
import { runSuite } from "../../src/judge/suite.ts";
import { faultOf } from "../../src/judge/verdicts.ts";
import { findProblem } from "../../src/problems/catalogue.ts";

const problem = findProblem("maze-large");
const TIME_LIMIT = 3;
const largest = problem.cases.filter(({ weight }) => weight === 250_000).slice(-1);

/** Is right unless it says otherwise, and takes the time that it says. */
function scripted(behaviour) {
  return async ({ text }) => {
    const { seconds = 0.02, output = problem.judge.answer(text) } = behaviour(problem.sizeOf(text));
    const fault = seconds > TIME_LIMIT ? faultOf("time-limit") : null;
    const events = [{ kind: "output", text: output }];
    return {
      next: async () => events.pop() ?? { kind: "ended", fault },
      stop: async () => ({ seconds: Math.min(seconds, TIME_LIMIT), stderr: "" }),
    };
  };
}

async function explained(behaviour) {
  const attempt = { problem, runner: scripted(behaviour), timeLimit: TIME_LIMIT, sourceText: "" };
  const { results } = await runSuite(attempt, { cases: suiteCases(problem, "1", largest) });
  return (await fullDiagnosis(attempt, results)).explained;
}

test("a slow program is told how its time grew", async () => {
  const { mistake } = await explained(({ rows }) => ({ seconds: 0.02 + 2 * (rows / 126) ** 4 }));
  expect(mistake.id).toBe("too-slow");
  expect(mistake.advice.en).toContain(
    "0.14 s on 63×63, 2.0 s on 125×125, and was stopped on 500×500. Leaving out its start, 4 times the cells took about 16 times as long",
  );
  expect(mistake.advice.ja).toContain("約16倍");
});

test("a program that hangs on a small input too is not called slow", async () => {
  const { mistake, shrunk } = await explained(() => ({ seconds: Infinity }));
  expect(mistake).toBeNull();
  expect(problem.sizeOf(shrunk.input).rows).toBeLessThan(10);
});

test("where only the stopped run took any time, the rate is a lower bound", () => {
  const at = (side, seconds) => ({ rows: side, cols: side, seconds });
  expect(growthOf([at(8, 0.02), at(16, 0.02)], at(32, 3.02)).en).toContain("at least 30 times");
});

test("a large failure shrinks to a small input that fails in the same way", async () => {
  const { shrunk } = await explained(({ rows }) => (rows > 100 ? { output: "0\n" } : {}));
  expect(problem.sizeOf(shrunk.input).rows).toBe(101);
  expect(problem.sizeOf(shrunk.input).cols).toBeLessThan(3);
});

test("looking into a failure ends within 20 s, even in the middle of a run", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const stop = vi.fn(async () => ({ seconds: 0, stderr: "" }));
  const runner = async () => ({ next: () => new Promise(() => {}), stop });
  const input = problem.statement.sample.input;
  const failure = { ...problem.judge.check(input, "x"), input, output: "x", stderr: "" };
  const looking = lookInto({ problem, runner }, failure, []);
  await vi.advanceTimersByTimeAsync(20_000);
  expect((await looking).shrunk).toBe(failure);
  expect(stop).toHaveBeenCalled();
});
