// What a program is charged, on a clock that the test turns.
import { PassThrough } from "node:stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TimeLimit } from "../../../src/judge/speed.ts";
import { ownTime, PipedExecution } from "../../../src/runners/process/execution.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** `cpuShare` is the part of a core that it gets. */
function executionThatIs(activity, { limit = 1, cpuShare = 0, measure } = {}) {
  const began = performance.now();
  const far = {
    output: new PassThrough({ encoding: "utf8" }),
    ended: new Promise(() => {}),
    sample: () => ({ activity, cpuTicks: ((performance.now() - began) * cpuShare) / 10 }),
    activity: () => activity,
    stop: async () => ({ stderr: "" }),
  };
  return { execution: new PipedExecution(far, new TimeLimit(limit, measure), true), far };
}

async function eventWithin(milliseconds, execution) {
  const heard = { event: null };
  execution.next().then((event) => Object.assign(heard, { event }));
  await vi.advanceTimersByTimeAsync(milliseconds);
  return heard;
}

const OUT_OF_TIME = { kind: "ended", fault: { reason: "time-limit" } };

test("a sleeping program is out of time at its limit, and is not taken for blocked", async () => {
  const heard = await eventWithin(950, executionThatIs("asleep").execution);
  expect(heard.event).toBeNull();
  await vi.advanceTimersByTimeAsync(100);
  expect(heard.event).toMatchObject(OUT_OF_TIME);
});

test("a program that gets a fifth of a core has five times as long", async () => {
  const heard = await eventWithin(4800, executionThatIs("computing", { cpuShare: 0.2 }).execution);
  expect(heard.event).toBeNull();
  await vi.advanceTimersByTimeAsync(400);
  expect(heard.event).toMatchObject(OUT_OF_TIME);
});

test("the time that the judge or its network takes is not charged", async () => {
  const { execution, far } = executionThatIs("asleep");
  await vi.advanceTimersByTimeAsync(90_000);
  const heard = await eventWithin(250, execution);
  far.output.emit("data", "? 1 1 2 2\n");
  await vi.advanceTimersByTimeAsync(90_000);
  expect(heard.event).toEqual({ kind: "output", text: "? 1 1 2 2\n" });
  expect((await execution.stop()).seconds).toBeCloseTo(0.25);
});

test("a program that is seen reading is blocked long before its limit, unless the clocks are off", async () => {
  const timed = await eventWithin(500, executionThatIs("reading", { limit: 60 }).execution);
  expect(timed.event).toEqual({ kind: "blocked" });
  const untimed = await eventWithin(1e7, executionThatIs("reading", { limit: Infinity }).execution);
  expect(untimed.event).toBeNull();
});

test("where the system shows nothing, programs that outnumber the cores share the wait", () => {
  expect([0.5, 1, 4].map((crowding) => ownTime(100, "unknown", 0, crowding))).toEqual([
    100, 100, 25,
  ]);
});

const measuring = (slowness, milliseconds) =>
  vi.fn(() => new Promise((resolve) => setTimeout(resolve, milliseconds, slowness)));

test("a slow machine lengthens the limit, and is measured only once the stated time is used up", async () => {
  const measure = measuring(4, 500);
  const heard = await eventWithin(950, executionThatIs("asleep", { measure }).execution);
  expect(measure).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(3000);
  expect(heard.event).toBeNull();
  await vi.advanceTimersByTimeAsync(100);
  expect(heard.event.fault.phrase.en).toContain("used up its 4 s (1 s, times 4 for");
  expect(measure).toHaveBeenCalledOnce();
});

test.each([
  [1, OUT_OF_TIME],
  [2, { kind: "output" }],
])(
  "an answer that comes during the measurement waits for it: slowness %s",
  async (slowness, event) => {
    const { execution, far } = executionThatIs("asleep", { measure: measuring(slowness, 2000) });
    const heard = await eventWithin(1500, execution);
    far.output.emit("data", "! 1\n");
    await vi.advanceTimersByTimeAsync(2000);
    expect(heard.event).toMatchObject(event);
  },
);

test("an answer that comes just after the measurement is still late", async () => {
  const { execution, far } = executionThatIs("asleep", { measure: measuring(1, 1030) });
  const heard = await eventWithin(2060, execution);
  far.output.emit("data", "! 1\n");
  await vi.advanceTimersByTimeAsync(10);
  expect(heard.event).toMatchObject(OUT_OF_TIME);
});

test("the stated limit stands if the machine cannot be measured", async () => {
  const measure = () => Promise.reject(new Error("no yardstick"));
  const heard = await eventWithin(1200, executionThatIs("asleep", { measure }).execution);
  expect(heard.event).toMatchObject(OUT_OF_TIME);
});
