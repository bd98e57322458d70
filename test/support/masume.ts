// The built command, run as real processes.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

export const MASUME = fileURLToPath(new URL("../../dist/cli/masume.js", import.meta.url));

/** Resolves with `{exitCode, stdout, stderr}` whatever the exit status. */
export function masume(args, options = {}) {
  return execa(process.execPath, [MASUME, ...args], {
    reject: false,
    stripFinalNewline: false,
    ...options,
  });
}

/** A new folder, and the function that removes it. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "masume test "));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}
