import { afterAll, expect, test, vi } from "vitest";
import { Stopwatch } from "../../../src/runners/browser/stopwatch.ts";

vi.stubGlobal("navigator", { hardwareConcurrency: 2 });
afterAll(() => vi.unstubAllGlobals());

function secondsAfter(events, others = 0) {
  const all = Array.from({ length: 1 + others }, () => new Stopwatch());
  for (const one of all) one.start();
  events(all[0]);
  for (const one of all) one.pause();
  return all[0].seconds;
}

function tick(stopwatch, times) {
  for (let count = 0; count < times; count++) stopwatch.tick(50);
}

test("a silent program is charged by the ticks, and for its share of the cores", () => {
  expect(secondsAfter((one) => tick(one, 40))).toBe(2);
  expect(secondsAfter((one) => tick(one, 40), 3)).toBe(1);
});

test("a suspension, which only the worker's clock saw, is not charged", () => {
  const seconds = secondsAfter((one) => {
    tick(one, 2);
    one.report(12_100);
  });
  expect(seconds).toBe(0.15);
});

test("slow messages, which only the ticks saw, are not charged", () => {
  const seconds = secondsAfter((one) => {
    for (let question = 1; question <= 10_000; question++) {
      one.exchange();
      one.tick(5);
      one.report(question / 10);
    }
  });
  expect(seconds).toBeCloseTo(1);
});

test("a program that says it takes no time still runs out of it", () => {
  const seconds = secondsAfter((one) => {
    for (let count = 0; count < 400; count++) {
      tick(one, 1);
      one.report(0);
    }
  });
  expect(seconds).toBe(10);
});
