import { expect, test } from "vitest";
import { masume } from "../support/masume.ts";
import { slowAfter } from "../support/slow.ts";

const INPUT = "2 2 100\r\n0 0 1 2\r\n0 1 2 0\r\n\r\n0 0 2 2\r\n1 1 0 0\r\n";

test("answers in the protocol's own words", async () => {
  const { exitCode, stdout } = await masume(["solve"], { input: `${INPUT}no\nno\nno\n` });
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/^(\?( \d){4}\n)*!( \d){8}\n$/)]);
});

slowAfter(2, [
  ["", "expected N, from 2 to 8, but the input ended"],
  ["2 9 100\n", 'line 1, column 3: expected M, from 2 to 8, but found "9"'],
  [INPUT.replace("0 1 2 0", "0 1 3 0"), "line 3, column 5: expected a side of piece 2"],
  [`2 2 3\n${"0 0 0 0\n".repeat(4)}`, "layout"],
])("refuses %j, and says why", async ([input, why]) => {
  const { exitCode, stderr } = await masume(["solve"], { input });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(why)]);
});
