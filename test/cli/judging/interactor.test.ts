import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { requestedGame } from "../../../src/problems/jigsaw/game-request.ts";
import { inputText } from "../../../src/problems/jigsaw/protocol.ts";
import { MASUME, masume } from "../../support/masume.ts";
import { slowAfter } from "../../support/slow.ts";
import { altered, broken, example, fixture, python } from "../programs.ts";

const starter = python(example("jigsaw.py"));

describe
  .runIf(process.platform === "linux")
  .concurrent("with both pipes held open, as oj t/r holds them", () => {
    slowAfter(2, [
      [/^AC\nUsed \d+ of 200 questions.*\n$/, "0 0", altered("untidy")],
      [/^WA over-budget: /, "-9 1", starter, "--case 25 --seed 4"],
      [/^AC\n/, "-9 0", altered("hangs-after")],
      [/^WA over-budget: /, "-9 1", broken("never-reads")],
      [/^WA no-answer: /, "0 1", broken("gives-up")],
      [/^WA no-answer: /, "-11 1", broken("segfaults")],
      [/^WA no-answer: /, "1 1", ["false"]],
      [/^WA bad-line: /, "-9 1", broken("debug-print")],
      [/^OLE output-limit: /, "-9 1", broken("floods")],
      [/^TLE time-limit: /, "-9 1", ["sleep", "600"], "--seed 1 --time-limit 0.3"],
    ])(
      "%s ends with the statuses %s",
      async ([verdict, statuses, program, flags = "--case 12 --seed 1 --time-limit 100"]) => {
        const judge = [process.execPath, MASUME, "interactor", ...flags.split(" ")];
        const [file, ...args] = python(fixture("connect.py"), JSON.stringify([program, judge]));
        const { stdout, stderr } = await execa(file, args, { stripFinalNewline: false });
        expect(stderr).toMatch(verdict);
        expect(stdout).toBe(`${statuses}\n`);
      },
    );
  });

test("its standard output holds only the protocol, and it names the puzzle that it chose", async () => {
  const { stdout, stderr } = await masume(["interactor"], { input: "? 1 1 1 1\n" });
  const seed = stderr.match(/--size 8x8 --budget 10000 --seed (\w+)/)[1];
  expect(stdout).toBe(`${inputText(requestedGame({ case: "a1", seed }).puzzle, 10_000)}no\n`);
});
