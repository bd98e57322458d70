// A line for each run. Columns have fixed widths, so that lines can be printed as they come.
import stringWidth from "string-width";
import type { Size } from "../../core/cell.ts";
import { caseNamed } from "../../judge/manifest.ts";
import type { Problem } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { type Ending, passed, VERDICT_OF } from "../../judge/verdicts.ts";
import { paint } from "../terminal/style.ts";

const UNITS = [
  ["B", 1],
  ["kB", 1e3],
  ["MB", 1e6],
] as const;

export function sizeText({ rows, cols }: Size): string {
  return `${rows}x${cols}`;
}

/** A grid's sides, or else how long the input is. */
export function inputSizeText(problem: Problem, input: string): string {
  const size = problem.sizeOf?.(input);
  if (size) return sizeText(size);
  const [unit, divisor] = UNITS.find(([, one]) => input.length < 999.5 * one) ?? UNITS[2];
  return `${Math.round(input.length / divisor)}${unit}`;
}

export function verdictText({ reason }: Pick<Ending, "reason">): string {
  return reason === "correct" ? paint.green("AC") : paint.red(`${VERDICT_OF[reason]} ${reason}`);
}

export function budgetOf({ judge }: Problem, { input }: Result): number | null {
  return judge.kind === "interactive" ? judge.start(input).budget : null;
}

/** As wide as the widest of `others`. */
function paddedLike(others: readonly string[], text: string): string {
  const widest = Math.max(...others.map((one) => stringWidth(one)));
  return text + " ".repeat(Math.max(0, widest - stringWidth(text)));
}

function columns(problem: Problem, [name, size, detail, time, verdict]: string[]): string {
  const names = ["case", ...problem.cases.map((one) => one.name)];
  const groups = ["group", ...problem.groups.map((one) => one.name)];
  const middle =
    problem.judge.kind === "batch"
      ? `${size.padEnd(5)}  ${paddedLike(groups, detail)}`
      : `${size.padEnd(4)}  ${detail.padStart(13)}`;
  return `${paddedLike(names, name)}  ${middle}  ${time.padStart(7)}  ${verdict}`;
}

export function tableHead(problem: Problem): string {
  const detail = problem.judge.kind === "batch" ? "group" : "questions";
  return paint.dim(columns(problem, ["case", "size", detail, "time", "verdict"]));
}

export function tableRow(problem: Problem, result: Result): string {
  const budget = budgetOf(problem, result);
  const row = columns(problem, [
    result.case ?? "-",
    inputSizeText(problem, result.input),
    budget === null
      ? (caseNamed(problem, result.case ?? "")?.group ?? "")
      : `${result.used} / ${String(budget).padEnd(5)}`,
    result.seconds === null ? "earlier" : `${result.seconds.toFixed(2)} s`,
    verdictText(result),
  ]);
  return result.replay ? `${row}  ${paint.dim(result.replay)}` : row;
}

export function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, one) => sum + one, 0) / numbers.length;
}

/** For many runs: a line for each size of a dialogue, by its questions, or each group, by its time. */
export function summaryTable(problem: Problem, results: readonly Result[]): string[] {
  const isDialogue = problem.judge.kind === "interactive";
  const alike = new Map<string, Result[]>();
  for (const result of results) {
    const key = isDialogue
      ? inputSizeText(problem, result.input)
      : (caseNamed(problem, result.case ?? "")?.group ?? "-");
    if (!alike.get(key)?.push(result)) alike.set(key, [result]);
  }
  const row = (key: string, ...cells: unknown[]) =>
    paddedLike([...alike.keys(), " ".repeat(6)], key) +
    cells.map((cell) => String(cell).padStart(12)).join("");
  const rows = [...alike].map(([key, some]) => {
    const tally = `${some.filter(passed).length} / ${some.length}`;
    const costs = some.map(({ used, seconds }) => (isDialogue ? used : (seconds ?? 0)));
    const mean = meanOf(costs);
    const worst = Math.max(...costs);
    return isDialogue
      ? row(key, tally, mean.toFixed(1), worst, some[0].par ?? "-")
      : row(key, tally, `${mean.toFixed(2)} s`, `${worst.toFixed(2)} s`);
  });
  const head = isDialogue
    ? row("size", "passed", "mean asked", "worst", "par")
    : row("group", "passed", "mean time", "worst");
  return [paint.dim(head), ...rows];
}

export function progressLabel(name: string | undefined, results: Iterable<Result>): string {
  const failures = [...results].filter((result) => !passed(result));
  const now = name ? `case ${name}` : "";
  const reason = failures.at(-1)?.reason;
  return reason ? `${now}  (${failures.length} failed; last: ${reason})` : now;
}
