// After `kill -9` this process can tidy nothing, and its runtime would go on serving.
import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

/** A shell waits on a pipe from this process, which the system closes however it ends. */
function watch(runtime: ChildProcess): void {
  const watchdog = spawn("/bin/sh", ["-c", `read line; kill -9 ${runtime.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  // A bare container may have no shell, and can be served from all the same.
  watchdog.on("error", () => {}).unref();
  // Its id may now be given to another process.
  runtime.once("exit", () => watchdog.kill("SIGKILL"));
}

/** Call it before Miniflare starts workerd, whose process it does not hand out. */
export function endRuntimeWithThisProcess(): void {
  // There Node's children already end with it.
  if (process.platform === "win32") return;
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => basename(child.spawnfile) === "workerd" && watch(child));
  });
}
