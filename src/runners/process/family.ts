// A program and all that it has started. On POSIX it leads a session and a process group of its own.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface Member {
  pid: number;
  parent: number;
  session: number;
  cpuTicks: number;
}

function readMember(pid: string): Member[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    // The name before them may hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (fields[0] === "Z") return [];
    const [parent, session, user, system] = [1, 3, 11, 12].map((index) => Number(fields[index]));
    return [{ pid: Number(pid), parent, session, cpuTicks: user + system }];
  } catch {
    return [];
  }
}

/** Set as a program starts, to `$PPID-$$`. It still marks a child that has left with `setsid`. */
export const FAMILY_VARIABLE = "MASUME_RUN";

function isMarked(pid: number, leader: number): boolean {
  try {
    const mark = `\0${FAMILY_VARIABLE}=${process.pid}-${leader}\0`;
    return `\0${readFileSync(`/proc/${pid}/environ`, "latin1")}`.includes(mark);
  } catch {
    return false;
  }
}

/** Ids are handed out in a circle, so only those from the leader's to the newest need reading. */
function idsSince(leader: number): string[] {
  try {
    const names = readdirSync("/proc");
    const newest = Number(readFileSync("/proc/loadavg", "latin1").split(" ")[4]);
    const isSince = (pid: number) =>
      newest >= leader ? pid >= leader && pid <= newest : pid >= leader || pid <= newest;
    return names.filter((name) => isSince(Number(name)));
  } catch {
    return [];
  }
}

/** The living processes that the leader has started, and itself; none without Linux's /proc. */
export function familyOf(leader: number): Member[] {
  const recent = process.platform === "linux" ? idsSince(leader).flatMap(readMember) : [];
  const family = new Set(
    recent.filter(
      ({ pid, parent, session }) =>
        session === leader || (parent !== process.pid && isMarked(pid, leader)),
    ),
  );
  for (const { pid } of family) {
    for (const member of recent) if (member.parent === pid) family.add(member);
  }
  return [...family];
}

export function killFamily(leader: number): void {
  const isWindows = process.platform === "win32";
  if (isWindows) spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { stdio: "ignore" });
  // A school may forbid taskkill, and the program itself must still go.
  const targets = isWindows ? [leader] : [-leader, ...familyOf(leader).map(({ pid }) => pid)];
  for (const target of targets) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has gone already.
    }
  }
}
