import { expect, test, vi } from "vitest";
import { NotJudgedError } from "../../src/judge/runner.ts";
import { runSuite, sideBySide } from "../../src/judge/suite.ts";
import { isHopeless } from "../../src/judge/time-limit.ts";

const ran = (weight, seconds = 10, reason = "time-limit") => ({
  planned: { weight },
  result: { seconds, reason },
});
const left = (count) => Array.from({ length: count }, () => ({ weight: 16 }));

test("three hangs in a row end a run that would take minutes", () => {
  expect(isHopeless(left(20), [ran(4), ran(4)], 10)).toBe(false);
  expect(isHopeless(left(20), [ran(4), ran(4), ran(4)], 10)).toBe(true);
});

test("a run goes on if the rest is quick, or smaller, or the failures cost no time", () => {
  expect(isHopeless(left(6), [ran(4), ran(4), ran(4)], 10)).toBe(false);
  expect(isHopeless(left(20), [ran(64), ran(64), ran(36)], 10)).toBe(false);
  expect(isHopeless(left(20), [ran(4), ran(4), ran(4, 0.5, "not-flushed")], 10)).toBe(false);
});

test("items start in order, never more at once than the jobs, until told to stop", async () => {
  const started = [];
  const ended = [];
  let running = 0;
  let most = 0;
  await sideBySide(Array(100).keys(), 3, async (number) => {
    started.push(number);
    most = Math.max(most, ++running);
    await Promise.resolve();
    running--;
    return ended.push(number) === 5 ? "stop" : "go on";
  });
  expect({ started, most }).toEqual({ started: [0, 1, 2, 3, 4, 5, 6], most: 3 });
  expect(ended).toEqual(started);
});

test("an error is thrown only when the work under way has ended", async () => {
  const ended = [];
  const work = async (number) => {
    if (number === 1) throw new Error("lost");
    await new Promise((resolve) => setTimeout(resolve));
    ended.push(number);
  };
  await expect(sideBySide([0, 1, 2], 2, work)).rejects.toThrow("lost");
  expect(ended).toEqual([0]);
});

const ATTEMPT = { timeLimit: 10 };
const hosted = (name, weight, result = { reason: "correct", seconds: 0 }) => ({
  name,
  weight,
  play: async () => result,
});

test("a suite starts its smallest case first, and gives the results in the order of its cases", async () => {
  const started = [];
  const { results } = await runSuite(ATTEMPT, {
    cases: [hosted("large", 9), hosted("small", 1)],
    onStart: ({ name }) => started.push(name),
  });
  expect(started).toEqual(["small", "large"]);
  expect(results.map((result) => result.case)).toEqual(["large", "small"]);
});

test("a suite gives up on a program that keeps hanging, unless told to keep going", async () => {
  const cases = left(20).map((_, index) => hosted(`${index}`, 4, ran(4).result));
  const given = await runSuite(ATTEMPT, { cases });
  expect([given.results.length, given.wasHopeless]).toEqual([3, true]);
  const kept = await runSuite(ATTEMPT, { cases, keepGoing: true });
  expect([kept.results.length, kept.wasHopeless]).toEqual([20, false]);
});

test("a runner's own limit ends a suite, unless someone listens for it", async () => {
  const limit = new NotJudgedError({ en: "Too deep.", ja: "" });
  const cases = [{ name: "deep", weight: 1, play: () => Promise.reject(limit) }, hosted("next", 2)];
  await expect(runSuite(ATTEMPT, { cases })).rejects.toBe(limit);
  const onNotJudged = vi.fn();
  const { results } = await runSuite(ATTEMPT, { cases, onNotJudged });
  expect(onNotJudged.mock.calls).toEqual([[cases[0], limit]]);
  expect(results).toMatchObject([{ case: "next" }]);
});

test("a suite does not give up while a smaller case waits for another runner", async () => {
  const limit = new NotJudgedError({ en: "Too deep.", ja: "" });
  const cases = [
    { name: "deep", weight: 1, play: () => Promise.reject(limit) },
    ...left(20).map((_, index) => hosted(`${index}`, 4, ran(4).result)),
  ];
  const { results, wasHopeless } = await runSuite(ATTEMPT, { cases, onNotJudged() {} });
  expect([results.length, wasHopeless]).toEqual([20, false]);
});
