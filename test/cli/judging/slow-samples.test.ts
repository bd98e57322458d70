import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { TimeLimit } from "../../../src/judge/speed.ts";
import { PipedExecution } from "../../../src/runners/process/execution.ts";

/** Has asked and waits for its reply, on a machine where looking at a process is slow. */
function askingProgram() {
  const output = new PassThrough({ encoding: "utf8" });
  function sample() {
    setImmediate(() => output.write("? 1 1 2 2\n"));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120);
    return { activity: "reading", cpuTicks: 0 };
  }
  return new PipedExecution(
    { output, ended: new Promise(() => {}), sample },
    new TimeLimit(10),
    true,
  );
}

test("programs side by side are not taken for blocked while their questions wait to be read", async () => {
  const events = await Promise.all([1, 2, 3].map(() => askingProgram().next()));
  expect(events.map(({ kind }) => kind)).toEqual(["output", "output", "output"]);
});
