// What a silent program is doing. Silence alone proves nothing: a JVM starts slowly, and a loaded
// machine makes anything slow. So the kernel is asked what each of the program's threads waits for.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { Activity } from "../../judge/time-limit.ts";
import { familyOf } from "./family.ts";

/** A `passive` thread waits for another of the family. */
type Thread = Activity | "passive";
type Call = "read" | "epoll" | "select" | "sleep" | "wait";

// biome-ignore format: Linux's numbers for the system calls that block
const CALLS: Record<string, Record<Call, number[]>> = {
  x64: { read: [0, 19], epoll: [232, 281], select: [23, 270], sleep: [35, 230], wait: [34, 61, 128, 130, 202, 247] },
  arm64: { read: [63, 65], epoll: [22], select: [72], sleep: [101, 115], wait: [95, 98, 133, 137, 260] },
};
const NO_TIMEOUT = /ffffffff$/;

/** `streams` are the program's standard input, output and error, as /proc names them. */
function waitingOn(pid: number, descriptors: string[], streams: string[]): Thread {
  const files = descriptors.map((one) => readlinkSync(`/proc/${pid}/fd/${Number(one)}`));
  // As with `docker run` or `ssh`, the real work may be going on at the far end of a socket.
  const isInside = (file: string) => streams.includes(file) || /^(pipe|anon_inode):/.test(file);
  if (!files.every(isInside)) return "unknown";
  return files.includes(streams[0]) ? "reading" : "passive";
}

function threadActivity(pid: number, thread: string, streams: string[]): Thread {
  const [number, ...args] = readFileSync(`/proc/${pid}/task/${thread}/syscall`, "latin1").split(
    /\s/,
  );
  if (number === "running") return "computing";
  const is = (call: Call) => CALLS[process.arch][call].includes(Number(number));
  if (is("read")) return waitingOn(pid, [args[0]], streams);
  if (is("epoll")) {
    const watched = readFileSync(`/proc/${pid}/fdinfo/${Number(args[0])}`, "latin1");
    const waiting = waitingOn(pid, watched.match(/(?<=^tfd: +)\d+/gm) ?? [], streams);
    if (NO_TIMEOUT.test(args[3])) return waiting;
    // The timer may be the program's own, or only its garbage collector's.
    return waiting === "passive" ? "asleep" : "unknown";
  }
  if (is("sleep") || (is("select") && Number(args[0]) === 0)) return "asleep";
  return is("wait") ? "passive" : "unknown";
}

function fromProc(leader: number): { activity: Activity; cpuTicks: number } {
  const streams = [0, 1, 2].map((descriptor) => readlinkSync(`/proc/${leader}/fd/${descriptor}`));
  const family = familyOf(leader);
  const threads = family.flatMap(({ pid }) =>
    readdirSync(`/proc/${pid}/task`).map((thread) => threadActivity(pid, thread, streams)),
  );
  const byRank = ["computing", "unknown", "asleep", "reading"] as const;
  return {
    activity: byRank.find((activity) => threads.includes(activity)) ?? "asleep",
    cpuTicks: family.reduce((sum, { cpuTicks }) => sum + cpuTicks, 0),
  };
}

/** Cheap enough to repeat. Says `unknown` where /proc is missing, closed to us, or changing. */
export function sampleActivity(leader: number): { activity: Activity; cpuTicks: number } {
  try {
    return fromProc(leader);
  } catch {
    return { activity: "unknown", cpuTicks: 0 };
  }
}

/** Also asks `ps`, which tells a busy program from an idle one on any POSIX system. */
export function activityOf(leader: number): Activity {
  const { activity } = sampleActivity(leader);
  if (activity !== "unknown") return activity;
  const { stdout } = spawnSync("ps", ["-A", "-o", "pgid=", "-o", "state="], { encoding: "utf8" });
  return new RegExp(`^ *${leader} +R`, "m").test(stdout ?? "") ? "computing" : "unknown";
}
