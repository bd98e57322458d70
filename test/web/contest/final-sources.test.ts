import { expect, test } from "vitest";
import { distinctSources } from "../../../src/web/contest/final/sources.ts";

test("a source that players share is judged as that of the one who earned most with it", () => {
  const entries = [0, 100, 0].map((score) => ({
    problem: "maze",
    source: { hash: "same" },
    live: { score },
  }));
  expect(distinctSources(entries)).toEqual([entries[1]]);
});
