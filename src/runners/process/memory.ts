// Watches a running program's memory, on Linux.
import { readFileSync } from "node:fs";
import { familyOf } from "./family.ts";
import { STACK_LIMIT } from "./stack.ts";

/** Filling the stack takes several times as long. */
const LOOK_MS = 15;

export interface MemoryWatch {
  /** Whether the stack was already deep, and still growing, at the last look. */
  wasStackRunningAway(): boolean;
  stop(): void;
}

/** Reads one of a process's tables in /proc. Its rows are 0 once the process has gone. */
function tableOf(pid: number, name: string): (row: string) => number {
  let text = "";
  try {
    text = readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {}
  return (row) => Number(text.match(new RegExp(`^${row}:\\s*(\\d+)`, "m"))?.[1] ?? 0) * 1024;
}

const sum = (values: number[]) => values.reduce((total, one) => total + one, 0);

function isOver(limit: number, leader: number): boolean {
  const pids = familyOf(leader).map(({ pid }) => pid);
  const statuses = pids.map((pid) => tableOf(pid, "status"));
  if (statuses.some((status) => status("VmHWM") > limit)) return true;
  if (sum(statuses.map((status) => status("VmRSS"))) <= limit) return false;
  // Processes may share pages, as after a fork. This counts each once, but is slow to read.
  return sum(pids.map((pid) => tableOf(pid, "smaps_rollup")("Pss"))) > limit;
}

/** The limit is for the program and all that it has started, however they got their memory. */
export function watchMemory(pid: number, limit: number, onExcess: () => void): MemoryWatch {
  let stacks = [0, 0, 0];
  function look() {
    const stack = tableOf(pid, "status")("VmStk");
    if (stack > 0) stacks = [...stacks.slice(1), stack];
    if (isOver(limit, pid)) onExcess();
  }
  const timer = process.platform === "linux" ? setInterval(look, LOOK_MS).unref() : undefined;
  return {
    wasStackRunningAway: () =>
      stacks[2] > STACK_LIMIT * 0.9 || (stacks[2] > STACK_LIMIT / 4 && stacks[2] > stacks[0]),
    stop: () => clearInterval(timer),
  };
}
