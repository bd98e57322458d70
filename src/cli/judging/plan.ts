// Which cases a call asks for.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { printable, quote } from "../../core/quote.ts";
import { sourceLanguageOf } from "../../core/source-languages.ts";
import { counted } from "../../core/wording.ts";
import { caseNamed } from "../../judge/manifest.ts";
import { type PlannedCase, plannedCase, seedOfRound } from "../../judge/plan.ts";
import { type BuiltInProblem, caseSeed, type Problem } from "../../judge/problem.ts";
import { findProblem, PROBLEMS } from "../../problems/catalogue.ts";
import { caseText } from "../../problems/jigsaw/dialogue.ts";
import { generatePuzzle } from "../../problems/jigsaw/generate.ts";
import { JIGSAW_LIMITS } from "../../problems/jigsaw/puzzle.ts";
import { parOf } from "../../problems/jigsaw/suite.ts";
import type { ProblemPackage } from "../../problems/package/package.ts";
import { LIMITS } from "../../server/http/limits.ts";
import { mayBeUploaded } from "../../server/packages/ids.ts";
import type { SavedPlayer } from "../contest/player-file.ts";
import { CommandError } from "../exit.ts";
import type { CaseOptions } from "../options/cases.ts";
import { refuseModel } from "../options/model.ts";
import { type ProgramOptions, type Timing, timeLimitWords, timingOf } from "../options/program.ts";
import { masumeLine } from "../terminal/shell.ts";

export function newSeed(): string {
  return randomBytes(4).toString("hex");
}

/** `others` are the ids of a contest's own problems. */
function noSuchProblem(id: string, others: readonly string[] = []): CommandError {
  const ids = [...others, ...PROBLEMS.map((one) => one.id)].join(", ");
  const asPath = existsSync(id) ? ` For your own tests, write ${quote(`./${id}`)}.` : "";
  return new CommandError(`There is no problem ${quote(id)}. Choose from: ${ids}.${asPath}`);
}

export function problemNamed(id: string): BuiltInProblem {
  const problem = findProblem(id.toLowerCase());
  if (problem) return problem;
  throw noSuchProblem(id);
}

/** What tells a coach's own folder or zip from the id of a built-in problem. */
export function isProblemPath(value: string): boolean {
  return /[\\/]|\.zip$|^\.\.?$/i.test(value);
}

export interface ProblemToJudge extends Timing, Pick<ProgramOptions, "withholdsEdits"> {
  problem: Problem;
  /** The flags, besides `--problem`, that make another command judge in the same way. */
  sameFlags: string[];
}

/** Loose files that lie among the tests, and are not programs, may have been meant as tests. */
function noteLeftOut(path: string, { layout, leftOut }: ProblemPackage): void {
  const count = leftOut.filter((file) => !sourceLanguageOf(file)).length;
  if (layout !== "pairs" || count === 0) return;
  const command = masumeLine(["problem", path]);
  process.stderr.write(`Left out ${counted(count, "file")}. To see which: ${command}\n`);
}

/** This folder's player, if the id is of one of their contest's own problems. Throws if neither it nor we have it. */
export async function playerFor(id: string): Promise<SavedPlayer | undefined> {
  if (!mayBeUploaded(id.toLowerCase())) return undefined;
  const { player } = await (await import("../contest/player-file.ts")).loadPlayerFile();
  const uploaded = player && (await import("../contest/uploaded.ts")).uploadedProblems(player);
  const own = (await uploaded)?.map((one) => printable(one.id));
  if (own?.includes(id.toLowerCase())) return player;
  if (findProblem(id.toLowerCase())) return undefined;
  throw noSuchProblem(id, own);
}

async function problemAt(value: string, { model }: ProgramOptions): Promise<Problem> {
  if (isProblemPath(value)) {
    const contents = await (await import("../package/open.ts")).openPackage(value, model);
    noteLeftOut(value, contents);
    return (await import("../package/programs.ts")).preparedProblem(value, contents);
  }
  refuseModel({ model });
  const player = await playerFor(value);
  if (!player) return problemNamed(value);
  return (await import("../contest/uploaded.ts")).uploadedProblem(player, value.toLowerCase());
}

/** The problem that `--problem` names. */
export async function problemToJudge(value: string, command: Command): Promise<ProblemToJudge> {
  const options = command.opts<ProgramOptions>();
  const problem = await problemAt(value, options);
  const timing = timingOf(problem, command);
  const modelFlags = options.model === undefined ? [] : ["--model", options.model];
  const sameFlags = [...modelFlags, ...timeLimitWords(timing)];
  // An uploaded problem exists only in its contest, so the owner's choice holds here too.
  const player = problem.version === undefined ? null : await playerFor(value);
  const contest = player && (await import("../contest/uploaded.ts")).contestOf(player);
  return { problem, ...timing, sameFlags, withholdsEdits: (await contest)?.edits === false };
}

/** Names that differ only in their number are given as a range: "a1 to a5". */
function caseNames({ cases }: Problem): string {
  const families = new Map<string, string[]>();
  for (const { name } of cases) {
    const family = name.replace(/\d+$/, "");
    families.set(family, [...(families.get(family) ?? []), name]);
  }
  return [...families.values()]
    .map((names) => (names.length > 2 ? `${names[0]} to ${names.at(-1)}` : names.join(", ")))
    .join(", ");
}

/** The one case that the flags name, or null if they name none. */
export function chosenCase(
  problem: Problem,
  options: CaseOptions,
  seed: string,
): PlannedCase | null {
  const { size, budget = JIGSAW_LIMITS.maxBudget } = options;
  if (size) {
    const input = () => caseText({ puzzle: generatePuzzle(size, seed), budget });
    return { seed, weight: size.rows * size.cols, par: parOf(size), input };
  }
  if (options.budget !== undefined) {
    throw new CommandError("--budget needs --size: each case of the suite has its own budget.");
  }
  if (options.case === undefined) return null;
  const found =
    caseNamed(problem, options.case) ??
    caseNamed(problem, options.case.toLowerCase().padStart(2, "0"));
  if (found) return plannedCase(problem, found, seed);
  throw new CommandError(
    `${problem.id} has no case ${quote(options.case)}. It has ${caseNames(problem)}.`,
  );
}

/** A lone case has the seed as given, and the cases of the suite add their names to it. */
export function seededPlan(problem: Problem, options: CaseOptions, rounds: number): PlannedCase[] {
  const { seed = newSeed() } = options;
  const seedsFrom = (first: string) =>
    Array.from({ length: rounds }, (_, round) => seedOfRound(first, round));
  const chosen = seedsFrom(seed).flatMap((own) => chosenCase(problem, options, own) ?? []);
  const plan =
    chosen.length > 0
      ? chosen
      : problem.cases.flatMap((one) =>
          seedsFrom(caseSeed(seed, one.name)).map((own) => plannedCase(problem, one, own)),
        );
  if (plan.some((one) => one.seed && one.seed.length > LIMITS.seedLength)) {
    throw new CommandError("The seed is too long to derive others from. Give a shorter one.");
  }
  return plan;
}
