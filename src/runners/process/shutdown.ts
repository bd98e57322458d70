// What must be done however the command ends.
import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

const interruptTasks = new Set<() => unknown>();
const exitTasks = new Set<() => void>();

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, async () => {
    // A second signal finds no task left, and waits for nothing.
    const tasks = Array.from(interruptTasks, (task) => task());
    interruptTasks.clear();
    await Promise.allSettled(tasks);
    process.exit(128 + constants.signals[signal]);
  });
}

// The latest first, so that a program has gone before its folder is removed.
process.on("exit", () => {
  for (const task of [...exitTasks].reverse()) task();
});

/** Awaits `task` before Ctrl-C or another signal ends the command, until the returned function is called. */
export function onInterrupt(task: () => unknown): () => void {
  interruptTasks.add(task);
  return () => interruptTasks.delete(task);
}

/** Runs `task` when the command ends in any way, until the returned function is called. */
export function onExit(task: () => void): () => void {
  exitTasks.add(task);
  return () => exitTasks.delete(task);
}

/** A new folder that is removed when the command ends. */
export function temporaryFolder(purpose: string): string {
  const folder = mkdtempSync(join(tmpdir(), `masume-${purpose}-`));
  onExit(() => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A virus scanner may hold a new executable open. The system clears its own folder in time.
    }
  });
  return folder;
}
