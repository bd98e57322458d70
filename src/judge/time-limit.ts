// What happens when a program runs out of time.
//
// A runner only keeps the clock, which counts the program's own time, and comes here once that
// reaches the limit, which a slow machine lengthens (`speed.ts`). The case then ends as TLE, unless
// the program turns out to have been waiting for input, which is ILE (`hang.ts`). A suite whose
// cases keep running out of time is hopeless, and stops early.
import type { Phrase } from "../core/phrase.ts";
import type { Case } from "./manifest.ts";
import type { Result } from "./result.ts";
import type { Silence } from "./runner.ts";
import type { TimeLimit } from "./speed.ts";
import { type Fault, faultOf, VERDICT_OF } from "./verdicts.ts";

/** How long a program has to exit after its answer. This time cannot change its verdict. */
export const EXIT_SECONDS = 1.5;

/** `reading` is blocked on standard input with nothing else to wake it; `asleep` waits for another thing. */
export type Activity = "computing" | "reading" | "asleep" | "unknown";

const SILENT = "It had gone silent: look for a sleep, a timer, a lock or a loop that never ends.";
const ADVICE: Record<Activity | "talking", string> = {
  talking: "It was still writing, so do less work for each line.",
  computing:
    "It was still computing: look for a loop that never ends, or a search that is too wide.",
  reading: SILENT,
  asleep: SILENT,
  unknown: SILENT,
};

/** The fault of a program whose time is up, with advice for what it was doing if that was seen. */
export function outOfTime(limit: TimeLimit, activity?: Activity | "talking"): Fault {
  const { en, ja } = limit.words;
  const usedUp = `The program used up its ${en}.`;
  if (activity) return faultOf("time-limit", { en: `${usedUp} ${ADVICE[activity]}` });
  return faultOf("time-limit", {
    en: `${usedUp} Look for a loop that never ends or a search that is too wide.`,
    ja: `実行時間の制限（${ja}）を超えました。終わらないループや広すぎる探索がないか確認してください。`,
  });
}

/**
 * The same, from a runner that cannot always tell when a program waits for input. In a dialogue,
 * such a program is fed before it is blamed.
 */
export function outOfTimeOrBlocked(
  limit: TimeLimit,
  activity: Activity | "talking",
  isDialogue: boolean,
): Silence {
  const fault = outOfTime(limit, activity);
  const mayBeBlocked = activity === "reading" || activity === "unknown";
  if (isDialogue && mayBeBlocked) return { kind: "blocked", otherwise: fault };
  return { kind: "ended", fault };
}

const HANGS = ["TLE", "ILE"];
const HANGS_IN_A_ROW = 3;
const BEARABLE_WAIT_SECONDS = 60;

export const HOPELESS: Phrase = {
  en: `the program ran out of time on ${HANGS_IN_A_ROW} cases in a row`,
  ja: `${HANGS_IN_A_ROW}ケース続けて時間切れになりました`,
};

/** A case that has its verdict. One that the runner could not judge is still left to play. */
export interface Finished {
  planned: Pick<Case, "weight">;
  result: Pick<Result, "reason" | "seconds">;
}

/** Whether the cases left, none of them smaller than one that just hung, would only waste minutes. */
export function isHopeless(
  cases: readonly Finished["planned"][],
  finished: readonly Finished[],
  timeLimit: number,
): boolean {
  const hung = finished
    .slice(-HANGS_IN_A_ROW)
    .filter(
      ({ result }) =>
        HANGS.includes(VERDICT_OF[result.reason]) && (result.seconds ?? 0) >= timeLimit,
    );
  if (hung.length < HANGS_IN_A_ROW) return false;
  const done = new Set(finished.map(({ planned }) => planned));
  const left = cases.filter((one) => !done.has(one));
  return (
    left.length * timeLimit > BEARABLE_WAIT_SECONDS &&
    hung.some(({ planned }) => left.every(({ weight }) => weight >= planned.weight))
  );
}
