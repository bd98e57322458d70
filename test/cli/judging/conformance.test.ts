import { execa } from "execa";
import { expect, test } from "vitest";
import { playCase } from "../../../src/judge/play.ts";
import { faultOf } from "../../../src/judge/verdicts.ts";
import { findProblem } from "../../../src/problems/catalogue.ts";
import { ON_EVERY_TRANSPORT, PROGRAM_DIALOGUES } from "../../support/dialogues.ts";
import { masume } from "../../support/masume.ts";
import { slowUnless } from "../../support/slow.ts";
import { runJson } from "../programs.ts";

const jigsaw = findProblem("jigsaw");

const flagsFor = ({ rows, cols, budget, seed }) =>
  `--size ${rows}x${cols} --budget ${budget} --seed ${seed}`;

/** A runner of a dialogue's program, with no process. */
function inProcess(javascript) {
  const events = [];
  const log = (text) => events.push({ kind: "output", text: `${text}\n` });
  let fault = null;
  try {
    new Function("console", javascript)({ log });
  } catch {
    fault = faultOf("exit-code");
  }
  return async () => ({
    send() {},
    next: async () => events.shift() ?? { kind: "ended", fault },
    leave: async () => null,
    stop: async () => ({ seconds: 0, stderr: "" }),
  });
}

for (const { title, suiteCase, order, javascript, replies, reason } of PROGRAM_DIALOGUES) {
  test(`the judge ${title}`, async () => {
    const input = jigsaw.generate(suiteCase, order.seed);
    const played = await playCase(jigsaw, input, inProcess(javascript));
    expect(played).toMatchObject({ reason, used: replies.length });
  });

  const options = slowUnless(ON_EVERY_TRANSPORT.includes(title));

  test(`masume judge ${title}`, options, async () => {
    const program = [process.execPath, "-e", javascript];
    const { results } = await runJson(`judge ${flagsFor(order)}`, program);
    expect(results).toMatchObject([{ reason, used: replies.length }]);
  });

  test(`masume interactor ${title}`, options, async () => {
    const { stdout: input } = await execa(process.execPath, ["-e", javascript], { reject: false });
    const args = ["interactor", ...flagsFor(order).split(" ")];
    const { stdout, stderr, exitCode } = await masume(args, { input });
    expect((stdout.match(/yes|no/g) ?? []).map((word) => word === "yes")).toEqual(replies);
    // It cannot see how a program exits.
    const said = { correct: "AC", "exit-code": "no-answer" }[reason] ?? reason;
    expect([exitCode, stderr]).toEqual([
      reason === "correct" ? 0 : 1,
      expect.stringContaining(said),
    ]);
  });
}
