import { execa } from "execa";
import { expect, test } from "vitest";
import { MASUME } from "../../support/masume.ts";
import { python } from "../programs.ts";

// Python can give a command a real terminal.
const ON_A_TERMINAL = `
import os, pty, subprocess, sys
ours, theirs = pty.openpty()
subprocess.Popen(sys.argv[1:], stdout=theirs, stderr=theirs)
os.close(theirs)
try:
    while text := os.read(ours, 4096):
        sys.stdout.buffer.write(text)
except OSError:
    pass`;

async function screen(env) {
  const judge = [process.execPath, MASUME, "judge", "--case", "25", "--", "true"];
  const [file, ...args] = python("-c", ON_A_TERMINAL, ...judge);
  return (await execa(file, args, { env: { TERM: "xterm", ...env } })).stdout;
}

test.concurrent("a terminal gets a progress bar and colour", async () => {
  const text = await screen({ NO_COLOR: "" });
  expect(text).toContain("0/1");
  expect(text).toContain("\x1b[31mWA no-answer");
});

test.concurrent("NO_COLOR takes the colour away, and a dumb terminal gets plain lines", async () => {
  const [uncoloured, dumb] = [await screen({ NO_COLOR: "1" }), await screen({ TERM: "dumb" })];
  expect(uncoloured).toContain("Verdict: WA no-answer");
  expect(uncoloured.split("\x1b").filter((part) => /^\[[\d;]*m/.test(part))).toEqual([]);
  expect(dumb).not.toContain("\x1b");
});
