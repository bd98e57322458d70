import { readdirSync, readFileSync, readlinkSync } from "node:fs";

function isRuntimeOn(pid: string, folder: string): boolean {
  try {
    if (readFileSync(`/proc/${pid}/comm`, "latin1") !== "workerd\n") return false;
    const files = `/proc/${pid}/fd`;
    return readdirSync(files).some((file) => readlinkSync(`${files}/${file}`) === `${folder}/do`);
  } catch {
    // It has ended, or is someone else's.
    return false;
  }
}

/** The id of a workerd that keeps objects in the folder, as one does after `kill -9` of its server. Linux only. */
export function strayRuntime(folder: string): string | undefined {
  if (process.platform !== "linux") return undefined;
  return readdirSync("/proc").find((name) => /^\d/.test(name) && isRuntimeOn(name, folder));
}
