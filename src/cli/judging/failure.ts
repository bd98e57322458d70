// All that a stuck student needs about one failed case.
import { printable } from "../../core/quote.ts";
import { counted, sizeName } from "../../core/wording.ts";
import type { Diagnosis, ExplainedFailure } from "../../judge/diagnosis.ts";
import { caseNamed } from "../../judge/manifest.ts";
import {
  type BatchJudge,
  type InteractiveJudge,
  inputSize,
  type Problem,
} from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { passed, VERDICT_OF } from "../../judge/verdicts.ts";
import { masumeLine } from "../terminal/shell.ts";
import { excerpt, harmless, paint, section, stderrLines, wrapped } from "../terminal/style.ts";
import { budgetOf, inputSizeText, verdictText } from "./table.ts";

/** The words after the command's name that run the case again, or in a contest one of its kind. */
export type Rerun = (result: Result) => string[] | null;

const DIALOGUE_LINES = 12;
const OUTPUT_LINES = 12;
/** More than any built-in case has. */
const LONGEST_WHOLE_INPUT = 12_000;

const printableLine = (line: string) => line.split("\t").map(printable).join("\t");

/** An input that is not shown whole cannot be pasted, so its rows need not fill the screen. */
const LONG_LINE = /^(.{78}).{2,}$/gmu;

function headingLines(problem: Problem, result: Result, heading: string): string[] {
  const size = inputSizeText(problem, result.input);
  const budget = budgetOf(problem, result);
  const about = budget === null ? size : `${size}, ${counted(budget, "question")} allowed`;
  const name = result.case ? `case ${result.case} (${about})` : about;
  return ["", `${paint.bold(`${heading}: ${name}:`)} ${verdictText(result)}`];
}

/** Questions are numbered as in the review. */
function dialogueLines(judge: InteractiveJudge, result: Result): string[] {
  let asked = 0;
  const lines = transcriptOf(judge, result).trimEnd().split("\n");
  const numbered = lines.map((line) => {
    const number = line.startsWith("> ") && asked++ < result.used ? `#${asked}` : "";
    return { line, number };
  });
  const width = result.used > 0 ? `#${result.used} `.length : 0;
  return numbered
    .slice(-DIALOGUE_LINES)
    .map(({ line, number }) => paint.dim(number.padEnd(width)) + harmless(line));
}

function dialogueSections(judge: InteractiveJudge, result: Result): string[] {
  const wasProbed = VERDICT_OF[result.reason] === "ILE";
  const note = wasProbed ? " (an error here comes from the replies that we fed it afterwards)" : "";
  return [
    ...section("End of the dialogue (< judge, > program)", dialogueLines(judge, result)),
    ...section(`Standard error${note}`, stderrLines(result.stderr)),
    ...section("Review", judge.review(result)),
  ];
}

function batchSections(judge: BatchJudge, { input, output, stderr, case: name }: Result): string[] {
  const sketch = judge.sketch(input, output);
  const actual = excerpt(output, OUTPUT_LINES, 0);
  return [
    ...(sketch ? section(sketch.heading.en, sketch.lines) : []),
    // Not indented, so that it can be pasted into a file.
    "",
    paint.bold("Input"),
    ...(input.length > LONGEST_WHOLE_INPUT
      ? excerpt(input.replace(LONG_LINE, "$1…"), OUTPUT_LINES, 0)
      : input.trimEnd().split("\n").map(printableLine)),
    ...section("Expected", excerpt(judge.answer(input, name), OUTPUT_LINES, 0)),
    ...section("The program's output", actual.length > 0 ? actual : [paint.dim("(nothing)")]),
    ...section("Standard error", stderrLines(stderr)),
  ];
}

function originLines(problem: Problem, result: Result, shrunk: Result): string[] {
  const about = caseNamed(problem, result.case ?? "")?.about;
  const { judge, sizeOf } = problem;
  if (judge.kind !== "batch" || !about || !sizeOf) return [];
  const [from, to] = [result, shrunk].map(({ input }) => sizeName(sizeOf(input)).en);
  const change = from === to ? ", made simpler" : `, shrunk to ${to}`;
  return [wrapped(`It was ${about.en}${shrunk.input === result.input ? "" : change}.`)];
}

export function explanationLines(
  problem: Problem,
  { failure, shrunk, mistake }: ExplainedFailure,
  heading: string,
): string[] {
  const { judge } = problem;
  return [
    ...headingLines(problem, failure, heading),
    ...originLines(problem, failure, shrunk),
    wrapped(printable(shrunk.phrase.en)),
    ...(judge.kind === "batch" ? batchSections(judge, shrunk) : dialogueSections(judge, shrunk)),
    ...(mistake ? ["", paint.bold("Likely mistake"), wrapped(printable(mistake.advice.en))] : []),
  ];
}

/** The clearest failure in full, and then the smallest with each other reason in brief. */
export function failureLines(
  problem: Problem,
  results: readonly Result[],
  { explained, mistakes }: Diagnosis,
  rerun: Rerun,
): string[] {
  if (!explained) return [];
  const sizeOf = ({ input }: Result) => inputSize(problem, input);
  const rerunLines = (result: Result) => {
    const words = rerun(result);
    return words ? [masumeLine(words)] : [];
  };
  const failures = results.filter(
    (result) => !passed(result) && result.reason !== explained.failure.reason,
  );
  const others = [...new Set(failures.map(({ reason }) => reason))].map((reason) =>
    failures
      .filter((result) => result.reason === reason)
      .reduce((smallest, result) => (sizeOf(result) < sizeOf(smallest) ? result : smallest)),
  );
  return [
    ...explanationLines(problem, explained, results.length > 1 ? "Smallest failure" : "Failed"),
    ...section("To try again", rerunLines(explained.failure)),
    ...others.flatMap((result) => {
      const sentences = [result.phrase.en, mistakes.get(result)?.advice.en ?? []].flat();
      return [
        ...headingLines(problem, result, "Also"),
        ...sentences.map((sentence) => wrapped(printable(sentence))),
        ...rerunLines(result).map((line) => `  ${line}`),
      ];
    }),
  ];
}

/** A right answer stands, but other judges would fail what followed it. */
export function afterAnswerLines(results: readonly Result[]): string[] {
  const untidy = results.filter((result) => passed(result) && result.afterAnswer);
  if (untidy.length === 0) return [];
  const [{ afterAnswer, stderr }] = untidy;
  return [
    "",
    paint.yellow(
      `Warning, on ${counted(untidy.length, "run")}: other judges would not accept what followed the right answer.`,
    ),
    wrapped(afterAnswer?.en ?? ""),
    ...section("Standard error", stderrLines(stderr)),
  ];
}
