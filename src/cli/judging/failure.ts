// All that a stuck student needs about one failed run.
import { printable } from "../../core/quote.ts";
import { counted, sizeName } from "../../core/wording.ts";
import type { Played } from "../../judge/play.ts";
import {
  type BatchJudge,
  cellsIn,
  type InteractiveJudge,
  type Problem,
} from "../../judge/problem.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { passed, VERDICT_OF } from "../../judge/verdicts.ts";
import { masumeLine } from "../terminal/shell.ts";
import { excerpt, harmless, paint, section, stderrLines, wrapped } from "../terminal/style.ts";
import { budgetOf, sizeText, verdictText } from "./table.ts";
import type { CaseRun, Findings } from "./trial.ts";

/** The words after the command's name that run the same case again, if there is one. */
export type Rerun = (run: CaseRun) => string[] | null;

const DIALOGUE_LINES = 12;
const OUTPUT_LINES = 12;

function headingLines(problem: Problem, run: CaseRun, heading: string): string[] {
  const size = sizeText(problem.sizeOf(run.input));
  const budget = budgetOf(problem, run);
  const about = budget === null ? size : `${size}, ${counted(budget, "question")} allowed`;
  const name = run.case ? `case ${run.case} (${about})` : about;
  return ["", `${paint.bold(`${heading}: ${name}:`)} ${verdictText(run)}`];
}

/** Questions are numbered as in the review. */
function dialogueLines(judge: InteractiveJudge, run: Played): string[] {
  let asked = 0;
  const lines = transcriptOf(judge, run).trimEnd().split("\n");
  const numbered = lines.map((line) => {
    const number = line.startsWith("> ") && asked++ < run.used ? `#${asked}` : "";
    return { line, number };
  });
  const width = run.used > 0 ? `#${run.used} `.length : 0;
  return numbered
    .slice(-DIALOGUE_LINES)
    .map(({ line, number }) => paint.dim(number.padEnd(width)) + harmless(line));
}

function dialogueSections(judge: InteractiveJudge, run: Played): string[] {
  const wasProbed = VERDICT_OF[run.reason] === "ILE";
  const note = wasProbed ? " (an error here comes from the replies that we fed it afterwards)" : "";
  return [
    ...section("End of the dialogue (< judge, > program)", dialogueLines(judge, run)),
    ...section(`Standard error${note}`, stderrLines(run.stderr)),
    ...section("Review", judge.review(run)),
  ];
}

function batchSections(judge: BatchJudge, { input, output, stderr }: Played): string[] {
  const sketch = judge.sketch(input, output);
  const actual = excerpt(output, OUTPUT_LINES, 0);
  return [
    ...(sketch ? section(sketch.heading.en, sketch.lines) : []),
    // Not indented, so that it can be pasted into a file.
    "",
    paint.bold("Input"),
    input.trimEnd(),
    ...section("Expected", excerpt(judge.answer(input), OUTPUT_LINES, 0)),
    ...section("The program's output", actual.length > 0 ? actual : [paint.dim("(nothing)")]),
    ...section("Standard error", stderrLines(stderr)),
  ];
}

function originLines(problem: Problem, run: CaseRun, shrunk: Played): string[] {
  if (problem.judge.kind !== "batch" || !run.about) return [];
  const [from, to] = [run, shrunk].map(({ input }) => sizeName(problem.sizeOf(input)).en);
  const change = from === to ? ", made simpler" : `, shrunk to ${to}`;
  return [wrapped(`It was ${run.about.en}${shrunk.input === run.input ? "" : change}.`)];
}

export function explanationLines(
  problem: Problem,
  { run, shrunk, mistake }: NonNullable<Findings["explained"]>,
  heading: string,
): string[] {
  const { judge } = problem;
  return [
    ...headingLines(problem, run, heading),
    ...originLines(problem, run, shrunk),
    wrapped(printable(shrunk.phrase.en)),
    ...(judge.kind === "batch" ? batchSections(judge, shrunk) : dialogueSections(judge, shrunk)),
    ...(mistake ? ["", paint.bold("Likely mistake"), wrapped(printable(mistake.advice.en))] : []),
  ];
}

/** The clearest failure in full, and then the smallest with each other reason in brief. */
export function failureLines(
  problem: Problem,
  runs: readonly CaseRun[],
  { explained, mistakes }: Findings,
  rerun: Rerun,
): string[] {
  if (!explained) return [];
  const cellsOf = ({ input }: CaseRun) => cellsIn(problem, input);
  const rerunLines = (run: CaseRun) => {
    const words = rerun(run);
    return words ? [masumeLine(words)] : [];
  };
  const failures = runs.filter((run) => !passed(run) && run.reason !== explained.run.reason);
  const others = [...new Set(failures.map(({ reason }) => reason))].map((reason) =>
    failures
      .filter((run) => run.reason === reason)
      .reduce((smallest, run) => (cellsOf(run) < cellsOf(smallest) ? run : smallest)),
  );
  return [
    ...explanationLines(problem, explained, runs.length > 1 ? "Smallest failure" : "Failed"),
    ...section("Run this case again", rerunLines(explained.run)),
    ...others.flatMap((run) => {
      const sentences = [run.phrase.en, mistakes.get(run)?.advice.en ?? []].flat();
      return [
        ...headingLines(problem, run, "Also"),
        ...sentences.map((sentence) => wrapped(printable(sentence))),
        ...rerunLines(run).map((line) => `  ${line}`),
      ];
    }),
  ];
}

/** A right answer stands, but other judges would fail what followed it. */
export function afterAnswerLines(runs: readonly CaseRun[]): string[] {
  const untidy = runs.filter((run) => passed(run) && run.afterAnswer);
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
