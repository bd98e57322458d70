// The tests start Node and Python thousands of times, so what a machine adds to each start adds up.
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import which from "which";

const isShim = (path) => readFileSync(path, "latin1").startsWith("#!");

/** For a download of Chromium, which may pass through a proxy that has its own certificates. */
export const ORIGINAL_ENV = { ...process.env };

/** Changes the environment that every test inherits. Gives the function that tidies up. */
export function quickenStarts() {
  // Node would parse all these certificates as it starts, and the tests call only loopback.
  delete process.env.NODE_EXTRA_CA_CERTS;

  // A version manager's shim takes several times as long to start as Python itself.
  const pythons = which.sync("python3", { all: true, nothrow: true }) ?? [];
  const direct = pythons.find((path) => !isShim(path));
  // With no space in its name, since a script's first line may name the interpreter.
  const folder = mkdtempSync(join(tmpdir(), "masume-path-"));
  if (direct && direct !== pythons[0]) {
    symlinkSync(direct, join(folder, "python3"));
    process.env.PATH = folder + delimiter + process.env.PATH;
  }
  return () => rmSync(folder, { recursive: true });
}
