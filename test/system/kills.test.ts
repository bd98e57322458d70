import { expect, test } from "vitest";
import { killDrill } from "../support/kill-drill/drill.ts";

async function expectNothingLost(kills) {
  const { checked } = await killDrill({ kills, seed: "test" });
  expect(checked["contest verdicts"]).toBeGreaterThanOrEqual(18);
  expect(checked.submissions).toBeGreaterThanOrEqual(6);
  expect(checked.uploads).toBeGreaterThanOrEqual(2);
  expect(checked["final results"]).toBeGreaterThanOrEqual(3);
  expect(checked.restores).toBeGreaterThanOrEqual(1);
  expect(checked["problems whose space is right"]).toBeGreaterThanOrEqual(4);
  expect(checked["secrets in the log"]).toBe(0);
}

test("nothing acknowledged is lost or doubled when the server is killed", () =>
  expectNothingLost(1));

// `npm run faults` runs the long version.
test("nothing is lost or doubled through four kills", { tags: ["slow"] }, () =>
  expectNothingLost(4),
);
