// As on a system with no /proc, where only a program's reaction shows that it was blocked.
import { expect, test, vi } from "vitest";
import { playCase } from "../../../src/judge/play.ts";
import { jigsaw } from "../../../src/problems/jigsaw/problems.ts";
import { findProgram } from "../../../src/runners/process/program.ts";
import { processRunner } from "../../../src/runners/process/runner.ts";

vi.mock("../../../src/runners/process/activity.ts", () => ({
  sampleActivity: () => ({ activity: "unknown", cpuTicks: 0 }),
  activityOf: () => "unknown",
}));

// The shell starts and reacts at once, even on a loaded machine.
test.concurrent.for([
  ["not-flushed", "for line in 1 2 3 4 5 6 7 8 9; do read line; done; echo '? 1 1 2 2'"],
  ["waiting-for-input", "cat >/dev/null; echo '? 1 1 2 2'"],
  ["time-limit", "sleep 600"],
])("without /proc, %s is still found in: %s", async ([reason, script]) => {
  const runner = processRunner(findProgram(["sh", "-c", script]), {
    timeLimit: 0.5,
    isExact: true,
  });
  const played = await playCase(jigsaw, jigsaw.generate("25"), runner);
  expect(played.reason).toBe(reason);
  expect(played.seconds).toBeGreaterThanOrEqual(0.5);
});
