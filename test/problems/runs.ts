import { test } from "vitest";

/** A test of many random runs: a fifth of them for every change, and all of them for a release. */
export function testRuns(name, runs, body) {
  test(name, () => body(Math.ceil(runs / 5)));
  test(`${name}, in all ${runs} runs`, { tags: ["slow"] }, () => body(runs));
}
