// An object that a test has aborted can send Vitest nothing, and Vitest then waits for ever for what
// it began to send. So its last logs and rejections must not go through Vitest, which leaves
// rejections alone once they have another listener.
import process from "node:process";
import { afterEach, expect } from "vitest";

// A setup file runs again for each test file.
if (!globalThis.rejections) {
  globalThis.rejections = [];
  for (const event of ["unhandledRejection", "uncaughtException"]) {
    process.on(event, (error) => {
      if (!/abortAllDurableObjects/.test(error)) globalThis.rejections.push(error);
    });
  }
}

afterEach(() => {
  expect(globalThis.rejections.splice(0), "errors that nothing caught").toEqual([]);
});
