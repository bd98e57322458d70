// Which cases a call asks for.
import { randomBytes } from "node:crypto";
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { type Case, caseNamed } from "../../judge/manifest.ts";
import { caseSeed, type Problem } from "../../judge/problem.ts";
import { findProblem, PROBLEMS } from "../../problems/catalogue.ts";
import { caseText } from "../../problems/jigsaw/dialogue.ts";
import { generatePuzzle } from "../../problems/jigsaw/generate.ts";
import { JIGSAW_LIMITS } from "../../problems/jigsaw/puzzle.ts";
import { parOf } from "../../problems/jigsaw/suite.ts";
import { LIMITS } from "../../server/http/limits.ts";
import { CommandError } from "../exit.ts";
import type { CaseOptions } from "./options.ts";

/** A case that has yet to get its seed. One that the flags describe has no name. */
export interface UnseededCase extends Pick<Case, "weight" | "par"> {
  case: string | null;
  about?: Phrase;
  input(seed?: string): string;
}

export interface Planned extends UnseededCase {
  /** Null for a puzzle that no seed made. */
  seed: string | null;
}

export function newSeed(): string {
  return randomBytes(4).toString("hex");
}

export function problemNamed(id: string): Problem {
  const problem = findProblem(id.toLowerCase());
  if (problem) return problem;
  const ids = PROBLEMS.map((one) => one.id).join(", ");
  throw new CommandError(`There is no problem ${quote(id)}. Choose from: ${ids}.`);
}

export function plannedCase(problem: Problem, { name, about, weight, par }: Case): UnseededCase {
  return { case: name, about, weight, par, input: (seed) => problem.generate(name, seed) };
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
export function chosenCase(problem: Problem, options: CaseOptions): UnseededCase | null {
  const { size, budget = JIGSAW_LIMITS.maxBudget } = options;
  if (size) {
    const input = (seed?: string) => caseText({ puzzle: generatePuzzle(size, seed), budget });
    return { case: null, weight: size.rows * size.cols, par: parOf(size), input };
  }
  if (options.budget !== undefined) {
    throw new CommandError("--budget needs --size: each case of the suite has its own budget.");
  }
  if (options.case === undefined) return null;
  const found = caseNamed(problem, options.case.toLowerCase().padStart(2, "0"));
  if (found) return plannedCase(problem, found);
  throw new CommandError(
    `${problem.id} has no case ${quote(options.case)}. It has ${caseNames(problem)}.`,
  );
}

/** The seed of a case's first run is as given. Its second adds `.2`, and so on. */
export function seedOfRun(seed: string, run: number): string {
  return run === 0 ? seed : `${seed}.${run + 1}`;
}

export function suiteOf(problem: Problem, seed: string): (Planned & { seed: string })[] {
  return problem.cases.map((one) => ({
    ...plannedCase(problem, one),
    seed: caseSeed(seed, one.name),
  }));
}

/** A lone case has the seed as given, and the cases of the suite add their names to it. */
export function seededPlan(problem: Problem, options: CaseOptions, runs: number): Planned[] {
  const seed = options.seed ?? newSeed();
  const chosen = chosenCase(problem, options);
  const plan = (chosen ? [{ ...chosen, seed }] : suiteOf(problem, seed)).flatMap((first) =>
    Array.from({ length: runs }, (_, run) => ({ ...first, seed: seedOfRun(first.seed, run) })),
  );
  if (plan.some((one) => one.seed.length > LIMITS.seedLength)) {
    throw new CommandError("The seed is too long to derive others from. Give a shorter one.");
  }
  return plan;
}
