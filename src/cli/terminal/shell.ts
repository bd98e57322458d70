// Commands that we print for the user to run: in their shell, and naming us as they did.
import { existsSync } from "node:fs";
import { posix, win32 } from "node:path";
import { shellLine } from "../../runners/process/shell.ts";

interface Call {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  /** The absolute path that Node was given, with links not followed. */
  script: string;
  cwd: string;
  exists(path: string): boolean;
}

/** The words that start this command again. */
export function calledAs({ platform, env, script, cwd, exists }: Call): string[] {
  if (env.MASUME_COMMAND) return env.MASUME_COMMAND.split(" ");
  if (env.npm_lifecycle_event === "npx" && /^"?masume\b/.test(env.npm_lifecycle_script ?? "")) {
    return ["npx", "masume"];
  }
  const path = platform === "win32" ? win32 : posix;
  const onPath = (env.PATH ?? "").split(path.delimiter);
  // npm installs a link on POSIX, and on Windows a shim that hands Node the package's own file.
  const isInstalled =
    platform === "win32"
      ? /\\node_modules\\masume\\/.test(script) &&
        onPath.some((folder) => exists(path.join(folder, "masume.cmd")))
      : onPath.some((folder) => path.resolve(cwd, folder, "masume") === script);
  if (isInstalled) return ["masume"];
  const relative = path.relative(cwd, script);
  return ["node", relative.length < script.length ? relative : script];
}

/** A line that runs this command with these words: `masume judge …`, or `node masume.mjs judge …`. */
export function masumeLine(words: readonly string[]): string {
  const { platform, env, argv } = process;
  const call = { platform, env, script: argv[1], cwd: process.cwd(), exists: existsSync };
  return shellLine([...calledAs(call), ...words]);
}

/** Help text, with the command named as it was called. As a program, `masume` always means us. */
export function withCalledName(help: string): string {
  return help.replace(/(?<=^ {2}|Usage: |")masume(?= )/gm, () => masumeLine([]));
}

/** cmd.exe hands on the single quotes of a link that was copied from a line for another shell. */
export function withoutStrayQuotes(word: string): string {
  return word.replace(/^'(https?:\/\/[^']*)'$/, "$1");
}
