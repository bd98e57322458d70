import { expect, test } from "vitest";
import { RunawayGuard } from "../../src/server/sessions/runaway-guard.ts";

const NOW = 1_800_000_000_000;
const allowed = (count, call) =>
  Array.from({ length: count }, (_, i) => call(i)).filter(Boolean).length;

test("a whole budget can be spent, and replayed from the start, in one instant", () => {
  const pace = new RunawayGuard();
  expect(allowed(20_000, (i) => pace.allowsMove((i % 10_000) + 1, NOW))).toBe(20_000);
});

test("calls that lead nowhere get a burst, then 30 a second, and never hold up progress", () => {
  const pace = new RunawayGuard();
  expect(allowed(1000, () => pace.allowsMove(0, NOW))).toBe(600);
  expect(pace.allowsMove(1, NOW)).toBe(true);
  expect(allowed(1000, () => pace.allowsIdleCall(NOW + 1000))).toBe(30);
});
