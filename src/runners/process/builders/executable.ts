// What the languages that compile to an executable share.
import { basename, join } from "node:path";
import type { Build } from "./build.ts";

export const executableName = (platform: NodeJS.Platform) =>
  platform === "win32" ? "main.exe" : "main";

export function executableIn({ folder, platform }: Build) {
  return { file: join(folder, executableName(platform)), args: [] };
}

/** The name of the source's UTF-8 copy: its own, for the messages, if every compiler can take it. */
export function copyName(path: string, extension: string): string {
  const name = basename(path);
  return /^[a-z\d][\w .-]*$/i.test(name) && name.endsWith(extension) ? name : `main${extension}`;
}
