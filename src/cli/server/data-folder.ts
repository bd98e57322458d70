import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rm, rmdir } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { CommandError } from "../exit.ts";

async function writableFolder(folder: string): Promise<string> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await rmdir(await mkdtemp(join(folder, ".probe-")));
    return await realpath(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(
      `Cannot write to the data folder ${folder} (${code}). Choose another with --data.`,
    );
  }
}

/** A socket's name is free again the moment its process dies, where a lock file would go stale. */
async function lockAddress(folder: string): Promise<string> {
  const name = `masume-${createHash("sha256").update(folder).digest("hex").slice(0, 32)}`;
  if (process.platform === "linux") return `\0${name}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  // Elsewhere the name is a file, which is stale if nobody answers there.
  const path = `/tmp/${name}.sock`;
  const probe = connect(path);
  await once(probe, "connect").catch(() => rm(path, { force: true }));
  probe.destroy();
  return path;
}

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

/** The id of a workerd that keeps objects in the folder, as one would if its server and its watchdog were both killed. Linux only. */
function strayRuntime(folder: string): string | undefined {
  if (process.platform !== "linux") return undefined;
  return readdirSync("/proc").find((name) => /^\d/.test(name) && isRuntimeOn(name, folder));
}

/** Makes the folder if need be, and holds it until this process ends. Returns its real path. */
export async function claimDataFolder(given: string): Promise<string> {
  const folder = await writableFolder(given);
  const lock = createServer((socket) => socket.destroy()).unref();
  try {
    await once(lock.listen(await lockAddress(folder)), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new CommandError(
      `Another masume serve is already using the data folder ${folder}. Stop it, or choose another folder with --data.`,
    );
  }
  const stray = strayRuntime(folder);
  if (stray) {
    throw new CommandError(
      `A server that was killed has left its runtime using the data folder ${folder}. End it with "kill ${stray}", and start again.`,
    );
  }
  return folder;
}
