// The problems that the editor takes: Masume's own, and those that a contest's owner has uploaded.
import type { BatchJudge, BuiltInProblem, Problem, Starters } from "../../judge/problem.ts";
import type { ProblemPackage } from "../../problems/package/package.ts";

/** The lines at which an output and its answer first differ, counted from 0. */
export interface Marks {
  output?: number;
  answer?: number;
}

export interface UploadedProblem extends Problem<BatchJudge> {
  starters: Starters;
  contents: ProblemPackage;
  /** Of what its contest holds. One that is yet to be uploaded has none. */
  hash?: string;
  /** Until this is done, only the samples can be read. */
  loadTests(): Promise<void>;
  /** Also builds its validator. */
  prepare(): Promise<void>;
  marksIn(output: string, caseName: string): Marks;
}

export type PageProblem = BuiltInProblem | UploadedProblem;

export const isUploaded = (problem: PageProblem): problem is UploadedProblem =>
  "contents" in problem;

/** Its first sample, if it has one. Only an uploaded problem's is a case with a name. */
export function sampleOf(problem: PageProblem): { input: string; name?: string } | undefined {
  if (!isUploaded(problem)) return { input: problem.statement.sample.input };
  const sample = problem.cases.find((_, at) => problem.contents.tests[at].isSample);
  return sample && { input: problem.generate(sample.name), name: sample.name };
}
