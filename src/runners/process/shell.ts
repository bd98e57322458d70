// The shell that the user types in, for advice that they can paste.
import { type Shell, shellWords } from "../../core/shell.ts";

/** On Windows, Git Bash sets MSYSTEM and cmd.exe sets PROMPT. */
export function shellOf(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): Shell {
  if (platform !== "win32" || env.MSYSTEM) return "sh";
  return env.PROMPT ? "cmd" : "powershell";
}

/** The text that the user's shell reads back as these words. */
export function shellLine(words: readonly string[]): string {
  return shellWords(shellOf(process.platform, process.env), words);
}
