import { expect, test } from "vitest";
import { postable } from "../../src/client/submission-players.ts";
import { LIMITS } from "../../src/server/http/limits.ts";

test("an output that would swell past a post loses its spare white space first, and then its end", () => {
  const right = "249750000\n".repeat(100_000);
  expect(postable(right)).toBe(right);
  expect(postable(right + "\n".repeat(500_000))).toBe(right.trimEnd());
  expect(JSON.stringify(postable("\0".repeat(1_500_000))).length).toBeLessThan(LIMITS.outputsBytes);
});
