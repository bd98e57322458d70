// The programs that the command's tests run, and ways to run them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";
import { masume } from "../support/masume.ts";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function tool(name, args) {
  const { failed, code, stdout, all } = execaSync(name, args, { reject: false, all: true });
  if (code === "ENOENT") throw new Error(`These tests need ${name} on the PATH. Install it.`);
  if (failed) throw new Error(`${name} failed:\n${all}`);
  return stdout;
}

// By its real path, since a version manager's shim is slow; -E ignores PYTHONUNBUFFERED.
const PYTHON = [tool("python3", ["-c", "import sys; print(sys.executable)"]), "-E"];

export const example = (name) => inProject(`examples/${name}`);
export const fixture = (name) => inProject(`test/cli/fixtures/${name}`);
export const python = (...args) => [...PYTHON, ...args];
export const broken = (...args) => python(fixture("broken.py"), ...args);
export const altered = (...args) => python(fixture("altered.py"), ...args);

export function compiled(source, folder) {
  const program = join(folder, "my program");
  tool("g++", ["-o", program, source]);
  return program;
}

/** `flags` is split at its spaces. */
export function run(flags, program, options) {
  return masume([...flags.split(" "), "--", ...program], options);
}

export async function runJson(flags, program, options) {
  const { stdout, exitCode } = await run(`${flags} --json`, program, options);
  return { exitCode, ...JSON.parse(stdout) };
}

/** A zombie, which some containers never reap, is not alive. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** For `vi.waitFor`, on a loaded machine. */
export const PATIENTLY = { timeout: 60_000, interval: 25 };
