import { constants } from "node:os";

const tasks = new Set<() => void>();

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => {
    for (const task of tasks) task();
    process.exit(128 + constants.signals[signal]);
  });
}

/** Runs `task` if Ctrl-C or another signal ends the command, until the returned function is called. */
export function onInterrupt(task: () => void): () => void {
  tasks.add(task);
  return () => tasks.delete(task);
}
