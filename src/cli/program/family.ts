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

/** The living processes of the leader's session and their descendants; none without Linux's /proc. */
export function familyOf(leader: number): Member[] {
  if (process.platform !== "linux") return [];
  const everyone = readdirSync("/proc").flatMap((name) =>
    /^\d/.test(name) ? readMember(name) : [],
  );
  const family = everyone.filter(({ session }) => session === leader);
  for (const { pid } of family) {
    family.push(...everyone.filter(({ parent, session }) => parent === pid && session !== leader));
  }
  return family;
}

export function killFamily(leader: number): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { stdio: "ignore" });
    return;
  }
  for (const target of [-leader, ...familyOf(leader).map(({ pid }) => pid)]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has gone already.
    }
  }
}
