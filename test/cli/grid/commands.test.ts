import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../../src/server/http/limits.ts";
import { masume, scratchFolder } from "../../support/masume.ts";
import { slowAfter } from "../../support/slow.ts";

const run = (line, input = "") => masume(line.split(" "), { input });

slowAfter(3, [
  [
    "castle --dialect usaco --include sizes --include labels",
    "2 1\n15 15\n",
    "2\n1\n2\n1 1 E\n\n1 1\n\n1 2\n",
  ],
  ["maze --ask route --open 1 --start 1,1 --goal 2,2 -", "1 0\n1 1\n", "YES\n2\nDR\n"],
  ["diagonals --header", "2 2\n1 2\n3 4\n", "1\n2 3\n4\n"],
  ["maze --wall X --start P --goal Q", "PoX\nXoQ\n", "3\n"],
  ["castle", '{"cells": [[15, 15]]}', "2\n1\n"],
  [
    "diagonals --rows 2 --cols 2 --direction down-right --align -1,1",
    "",
    "1\n0 3\n2\n\nshift 0\nlater -\n1 2\n",
  ],
])("masume %s prints the route's text", async ([line, input, stdout]) => {
  expect(await run(line, input)).toMatchObject({ exitCode: 0, stdout, stderr: "" });
});

test("a file from PowerShell is read by name", async () => {
  const scratch = scratchFolder();
  onTestFinished(scratch.remove);
  const file = join(scratch.path, "城 1.in");
  writeFileSync(file, "\ufeff1 2\r\n15 15\r\n", "utf16le");
  expect((await masume(["castle", file])).stdout).toBe("2\n1\n");
});

test("--json and --format svg print one document, with warnings on standard error", async () => {
  const { stdout, stderr } = await run("maze --json", ".#.\n");
  expect(JSON.parse(stdout)).toMatchObject({
    cases: [{ areas: 2 }],
    warnings: [{ code: "no-ends" }],
  });
  expect(stderr).toMatch(/^masume: warning: .* \(no-ends\)\n$/);
  expect((await run("castle --format svg", "1 2\n15 15\n")).stdout).toMatch(/^<svg .*<\/svg>\n$/);
});

slowAfter(3, [
  [
    "castle",
    "1 2\n15 \x1b[2J\n",
    1,
    /^masume: line 2, column 4: "\\u001b\[2J" .* \(bad-value\)\n$/,
  ],
  ["castle --strict", "1 1\n15\n", 1, /\(one-room\)\n$/],
  ["castle no-such-file", "", 2, /no-such-file: there is no such file/],
  ["castle --include padded", "", 2, /sizes, labels, matrix/],
  ["maze --start 12", "", 2, /row,col/],
  ["maze --start 1,1 --goal 1,2", "1 1 0\n", 1, /on a wall; if 1 is open ground, use --open 1 \(/],
  ["diagonals", "2 2\n1 2\n3 4\n", 1, /2 ways.* use --header; .* use --no-header \(ambiguous\)/],
  ["castle --layout sideways", "", 2, /height,width,rows/],
  ["diagonals --rows 2", "", 2, /--cols/],
])("masume %s on %j exits with %i and says why", async ([line, input, exitCode, words]) => {
  expect(await run(line, input)).toMatchObject({
    exitCode,
    stdout: "",
    stderr: expect.stringMatching(words),
  });
});

test("--read says what was read", async () => {
  expect((await run("maze --read", "Level one\nS,0\n1,G\n")).stderr).toContain(
    "read 2 rows and 2 columns, as with --split commas --empty drop --open 0 --layout rows\n",
  );
});

test("input is held to the route's limit", async () => {
  expect((await run("maze", "SG\n".padEnd(LIMITS.textBytes))).stdout).toBe("1\n");
  expect((await run("maze", "SG\n".padEnd(LIMITS.textBytes + 1))).stderr).toContain("too-large");
});
