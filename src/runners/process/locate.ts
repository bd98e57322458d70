// Finds the file that a command's name stands for.
import { lstatSync } from "node:fs";
import { resolve, win32 } from "node:path";
import which from "which";

/** Windows also lists .js and .py as programs, which only a shell can open. */
const WINDOWS_PROGRAMS = ".COM;.EXE;.BAT;.CMD";

/** Where an app alias of this name would be, such as the Microsoft Store's python.exe. */
export function aliasPaths(name: string, searchPath: string): string[] {
  const file = /\.exe$/i.test(name) ? name : `${name}.exe`;
  if (win32.basename(name) !== name) return [file];
  const folders = searchPath.replaceAll('"', "").split(";");
  return folders
    .filter((folder) => /\\WindowsApps(\\|$)/i.test(folder))
    .map((folder) => win32.join(folder, file));
}

/** An alias refuses `stat`, and so looks like no file at all to `which`. */
function isAlias(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** An absolute path, or undefined if nothing of that name can be started. */
export function locate(name: string): string | undefined {
  const found = which.sync(name, { nothrow: true, pathExt: WINDOWS_PROGRAMS });
  const aliases = process.platform === "win32" ? aliasPaths(name, process.env.PATH ?? "") : [];
  const path = found ?? aliases.find(isAlias);
  return path && resolve(path);
}
