import type { Phrase } from "../core/phrase.ts";
import type { Manifest } from "./manifest.ts";
import type { Judged } from "./problem.ts";
import { scoreOf } from "./score.ts";
import { VERDICT_OF } from "./verdicts.ts";

/** One case's outcome: what the judge made of it, and what the runner saw. */
export interface Result extends Judged {
  /** Null when an earlier run played it. */
  seconds: number | null;
  stderr: string;
  /** What the program did wrong after its answer, which cannot change the verdict. */
  afterAnswer?: Phrase | null;
  /** The case's name. An input that was typed or shrunk has none. */
  case?: string;
  /** What its input was drawn from, unless that is secret. */
  seed?: string;
  /** The questions that our solver takes on such a case. */
  par?: number;
  /** The page that replays it, if a server keeps it. */
  replay?: string;
}

export function scoreOfResults(problem: Manifest, results: readonly Result[]): number {
  const outcomes = results.map(({ case: name = "", reason, used }) => ({
    case: name,
    verdict: VERDICT_OF[reason],
    used,
  }));
  return scoreOf(problem, outcomes).score;
}
