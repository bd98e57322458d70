import { expect, test } from "vitest";
import { DIALOGUES } from "../../support/dialogues.ts";
import { masume } from "../../support/masume.ts";
import { python, runJson } from "../programs.ts";

const flagsFor = ({ rows, cols, budget, seed }) =>
  `--size ${rows}x${cols} --budget ${budget} --seed ${seed}`;

test.each(DIALOGUES)("the judge $title", async ({ order, lines, replies, reason }) => {
  const program = python("-c", "import sys; print(*sys.argv[1:], sep='\\n')", ...lines);
  const { results } = await runJson(`judge ${flagsFor(order)}`, program);
  expect(results).toMatchObject([{ reason, used: replies.length }]);
});

test.each(DIALOGUES)("the interactor $title", async ({ order, lines, replies, reason }) => {
  const args = ["interactor", ...flagsFor(order).split(" ")];
  const { stdout, stderr, exitCode } = await masume(args, { input: lines.join("\n") });
  expect((stdout.match(/yes|no/g) ?? []).map((word) => word === "yes")).toEqual(replies);
  expect([exitCode, stderr]).toEqual(
    reason === "correct"
      ? [0, expect.stringContaining("AC")]
      : [1, expect.stringContaining(reason)],
  );
});
