import type { Finding } from "./finding.ts";

/** The line that a crashed program's last words name. */
export function crashIn(stderr: string): Finding | null {
  const line = Number([...stderr.matchAll(/File ".*", line (\d+)/g)].at(-1)?.[1]);
  return line
    ? { line, basis: "crash", phrase: { en: "It stopped.", ja: "停止しました。" } }
    : null;
}
