// A program on trial for a problem: what `judge`, `stress` and `submit` have in common.

import { readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import {
  clearestFailure,
  type Explanation,
  explainFailure,
  timeToExplain,
} from "../../judge/explain.ts";
import { likelyMistakes } from "../../judge/mistakes.ts";
import type { Played } from "../../judge/play.ts";
import type { Mistake, Problem } from "../../judge/problem.ts";
import type { Runner } from "../../judge/runner.ts";
import { CompileError } from "../../judge/runner.ts";
import type { Program } from "../../runners/process/program.ts";
import { starterOf } from "../../runners/process/runner.ts";
import { EXIT_FAILED } from "../exit.ts";
import { excerpt, harmless, paint, print, printJson } from "../terminal/style.ts";
import type { SuiteOptions } from "./options.ts";
import type { Planned } from "./plan.ts";
import { verdictText } from "./table.ts";

const MOST_DEFAULT_JOBS = 8;
/** The first error is the one to mend, and the rest often follow from it. */
const COMPILER_LINES = 40;
const LARGEST_PROGRAM_READ = 1024 * 1024;

export interface Trial {
  problem: Problem;
  program: Program;
  options: SuiteOptions;
  start: Runner;
}

/** One run, with what the command knows of where it came from. */
export interface CaseRun extends Played, Pick<Planned, "case" | "seed" | "about" | "par"> {
  /** The page that replays it, if a server keeps it. */
  replay?: string;
}

/** What is known of why a program failed. */
export interface Findings {
  mistakes: Map<CaseRun, Mistake | null>;
  /** The one failure that was looked into. */
  explained: ({ run: CaseRun } & Explanation) | null;
}

/** A compiler's refusal, in the fields of any other result. */
interface CompileResult {
  case: null;
  verdict: "CE";
  reason: "compile-error";
  message: string;
}

function echo(stderr: string): void {
  process.stderr.write(stderr.split("\n").map(harmless).join("\n"));
}

/** Null once a compiler's error has been reported, with `--json` in the shape that `asJson` gives. */
export async function trialOf(
  problem: Problem,
  preparing: Promise<Program>,
  options: SuiteOptions,
  asJson: (result: CompileResult) => object,
): Promise<Trial | null> {
  try {
    const program = await preparing;
    // A debugger prints its address on standard error.
    const onStderr = options.timeLimit === Infinity ? echo : undefined;
    return { problem, program, options, start: starterOf(program, options.timeLimit, onStderr) };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const result = {
      case: null,
      verdict: "CE",
      reason: "compile-error",
      message: error.message,
    } as const;
    const verdict = paint.bold(`Verdict: ${verdictText(result)}`);
    if (options.json) printJson(asJson(result));
    else print([...excerpt(error.message, COMPILER_LINES, 0), "", verdict]);
    process.exitCode = EXIT_FAILED;
    return null;
  }
}

/** Under a debugger, cases take turns. */
export function jobsOf({ jobs, timeLimit }: SuiteOptions, usual?: number): number {
  if (timeLimit === Infinity) return 1;
  return jobs ?? usual ?? Math.min(availableParallelism(), MOST_DEFAULT_JOBS);
}

/** The program's own words: its script, or else its executable, which holds its strings too. */
function textOf({ source, file, args }: Program): string {
  if (source) return source.text;
  const isSmallFile = (path: string) => {
    const found = statSync(path, { throwIfNoEntry: false });
    return found?.isFile() && found.size <= LARGEST_PROGRAM_READ;
  };
  try {
    const path = [...args.filter((word) => /\.\w+$/.test(word)), file].find(isSmallFile);
    return path ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

/** What the runs show as they are. */
export function quickFindings(
  { problem, program }: Trial,
  runs: readonly CaseRun[],
  source = textOf(program),
): Findings {
  const likely = likelyMistakes(problem, runs, source);
  const mistakes = new Map(runs.map((run, index) => [run, likely[index]]));
  const run = clearestFailure(problem, runs, likely);
  return { mistakes, explained: run && { run, shrunk: run, mistake: mistakes.get(run) ?? null } };
}

/** Also runs the program again, to shrink the clearest failure and to test what it suggests. */
export async function findingsOn(
  trial: Trial,
  runs: readonly CaseRun[],
  chosen?: CaseRun,
): Promise<Findings> {
  const source = textOf(trial.program);
  const { mistakes, explained } = quickFindings(trial, runs, source);
  const run = chosen ?? explained?.run;
  if (!run) return { mistakes, explained };
  const inquiry = { ...trial, source, hasTime: timeToExplain() };
  const explanation = await explainFailure(inquiry, run, runs);
  return { mistakes: mistakes.set(run, explanation.mistake), explained: { run, ...explanation } };
}
