// Finding a problem by its id, in the catalogue and in a contest.
import { quote } from "../../core/quote.ts";
import { type Refusal, type RefusalCode, refuse } from "../../core/refusal.ts";
import { inContest, type Manifest } from "../../judge/manifest.ts";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { findProblem, PROBLEMS } from "../../problems/catalogue.ts";
import type { ProblemSettings, Settings } from "./settings.ts";

export function noSuchProblem(
  code: RefusalCode,
  id: string,
  among: readonly { id: string }[] = PROBLEMS,
): Refusal {
  const ids = among.map((one) => one.id).join(", ");
  const [en, ja] = ids
    ? [`There is: ${ids}.`, `選べるのは ${ids} です。`]
    : ["There is none yet.", "問題はまだ1つもありません。"];
  return refuse(
    code,
    `There is no problem ${quote(id)} here. ${en}`,
    `問題 ${quote(id)} はありません。${ja}`,
  );
}

/** For an id that was checked before it was stored. */
export function storedProblem(id: string): BuiltInProblem {
  const problem = findProblem(id);
  if (!problem) throw new Error(`Stored data has the problem ${id}, from a newer Masume.`);
  return problem;
}

export function builtInOf(problem: ProblemSettings): BuiltInProblem {
  return inContest(storedProblem(problem.id), problem);
}

/** All that a contest's rules know of one of its problems, and which of its cases are played. */
export interface ChosenCases {
  manifest: Manifest;
  cases: readonly string[];
}

/** What a list of problems shows of one. It reads no document. */
export function listingOf(
  problem: ProblemSettings,
): Pick<Manifest, "title" | "kind"> & { points: number } {
  if (problem.package) return { ...problem.package, kind: "batch" };
  const manifest = builtInOf(problem);
  return {
    title: manifest.title,
    kind: manifest.kind,
    points: fullScoreOf(manifest, problem.cases),
  };
}

export function contestProblem({ problems }: Settings, id: string): ProblemSettings | Refusal {
  return problems.find((one) => one.id === id) ?? noSuchProblem("not-found", id, problems);
}

/** The contest's problems with these ids, in its own order; all of them without any. */
export function chosenProblems(
  { problems }: Settings,
  ids?: readonly string[],
): ProblemSettings[] | Refusal {
  const unknown = ids?.find((id) => !problems.some((one) => one.id === id));
  if (unknown === undefined) return problems.filter(({ id }) => ids?.includes(id) ?? true);
  return { ...noSuchProblem("bad-request", unknown, problems), field: "problems" };
}

export function noSuchCase(code: RefusalCode, name: string, among?: readonly string[]): Refusal {
  const names = among?.join(", ");
  return refuse(
    code,
    `There is no case ${quote(name)} here.${names ? ` There is: ${names}.` : ""}`,
    `ケース ${quote(name)} はありません。${names ? `選べるのは ${names} です。` : ""}`,
  );
}

/** Why these names are not a choice among `known`. */
export function casesRefusal(names: readonly string[], known: readonly string[]): Refusal | null {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) return { ...noSuchCase("bad-request", unknown), field: "cases" };
  return repeatRefusal("cases", names);
}

export function repeatRefusal(field: string, names: readonly string[]): Refusal | null {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated === undefined) return null;
  const en = `${repeated} is listed twice`;
  const ja = `${repeated} が重複しています`;
  return refuse("bad-request", `${field}: ${en}`, `${field}: ${ja}`, { field });
}
