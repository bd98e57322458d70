// What the system is asked to start for a program, and with what around it.
import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import spawnThroughCmd from "cross-spawn";
import { FAMILY_VARIABLE } from "./family.ts";
import { commandName } from "./languages.ts";
import type { Program } from "./program.ts";
import { runtimeStackFlags, STACK_LIMIT } from "./stack.ts";

interface Launch {
  file: string;
  args: string[];
  /** A batch file, such as npm's shim for `npx`, which only cmd.exe can run. */
  needsCmd: boolean;
}

export function launchOf(
  { file, args }: Pick<Program, "file" | "args">,
  platform: NodeJS.Platform,
  stackLimit: number,
): Launch {
  const allArgs = [...runtimeStackFlags(commandName(file), stackLimit), ...args];
  if (platform === "win32") return { file, args: allArgs, needsCmd: /\.(cmd|bat)$/i.test(file) };
  // Node cannot set a child's limits. The shell does, then becomes the program, and reads no word of it.
  const script = [
    `ulimit -S -s ${Math.floor(stackLimit / 1024)} 2>/dev/null`,
    "ulimit -S -c 0",
    `export ${FAMILY_VARIABLE}=$PPID-$$`,
    'exec "$0" "$@"',
  ].join("; ");
  return { file: "/bin/sh", args: ["-c", script, file, ...allArgs], needsCmd: false };
}

/** No judge sets PYTHONUNBUFFERED, which would hide a missing flush. Windows ignores a name's case. */
export function environmentOf({ env }: Pick<Program, "env">, inherited: NodeJS.ProcessEnv) {
  const kept = Object.entries(inherited).filter(([name]) => !/^PYTHONUNBUFFERED$/i.test(name));
  return { ...Object.fromEntries(kept), ...env };
}

export function launch(program: Program, options: SpawnOptions): ChildProcess {
  const { file, args, needsCmd } = launchOf(program, process.platform, STACK_LIMIT);
  return (needsCmd ? spawnThroughCmd : spawn)(file, args, {
    ...options,
    env: environmentOf(program, options.env ?? process.env),
    detached: process.platform !== "win32",
  });
}
