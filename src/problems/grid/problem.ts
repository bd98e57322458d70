// Makes a batch problem from what is its own: its grid, its answer, its cases and its mistakes.
import type { Size } from "../../core/cell.ts";
import type { Language, Phrase } from "../../core/phrase.ts";
import type { SvgNode } from "../../core/svg.ts";
import { firstDifference, linesOf } from "../../judge/output.ts";
import type { BatchJudge, Misreading, Problem } from "../../judge/problem.ts";
import { MAX_SIDE, type Recipes, suiteFrom } from "./cases.ts";
import { type ParsedRun, type Suspects, suspectsAmong } from "./mistakes.ts";

export interface BatchDefinition<Grid extends Size>
  extends Pick<Problem, "id" | "title" | "position" | "statement" | "starters"> {
  /** Reads only what `write` wrote. */
  read(input: string): Grid;
  write(grid: Grid): string;
  /** Whether a grid read from someone's own text has cells that the statement allows. */
  hasLegalCells?(grid: Grid): boolean;
  /** What the statement promises beyond the grid's form. */
  isValid?(grid: Grid): boolean;
  recipes: Recipes<Grid>;
  answer(grid: Grid): string[];
  /** What is wrong with an output, or null. Needed only where more than one answer is right. */
  objection?(grid: Grid, lines: string[]): Phrase | null;
  /** The boldest cuts first. Those that are not valid are left out. */
  simpler(grid: Grid): Iterable<Grid>;
  /** This problem's own mistakes. */
  suspects?(evidence: ParsedRun<Grid>): Suspects;
  misreadings?: readonly Misreading[];
  sketch?(grid: Grid, lines: string[]): ReturnType<BatchJudge["sketch"]>;
  draw(grid: Grid, language: Language, lines: string[]): SvgNode;
}

const CORRECT: Phrase = { en: "The output is right.", ja: "正解です。" };

export function batchProblem<Grid extends Size>(own: BatchDefinition<Grid>): Problem<BatchJudge> {
  const { id, title, position, statement, starters, read, write, answer } = own;
  const { isValid = () => true, misreadings = [] } = own;
  const objection = own.objection ?? ((grid, lines) => firstDifference(answer(grid), lines));
  const judge: BatchJudge = {
    kind: "batch",
    answer: (input) => `${answer(read(input)).join("\n")}\n`,
    hasOtherAnswers: own.objection !== undefined,
    tidy: (input) => write(read(input)),
    check(input, output) {
      const phrase = objection(read(input), linesOf(output));
      return phrase ? { reason: "wrong-output", phrase } : { reason: "correct", phrase: CORRECT };
    },
    *simpler(input) {
      for (const grid of own.simpler(read(input))) {
        const text = write(grid);
        if (text !== input && isValid(grid)) yield text;
      }
    },
    suspects(failure) {
      const grid = read(failure.input);
      const evidence = { ...failure, grid, lines: linesOf(failure.output), expected: answer(grid) };
      const accepts = (lines: string[]) => objection(grid, lines) === null;
      return suspectsAmong(own.suspects?.(evidence) ?? [], evidence, { ...statement, accepts });
    },
    misreadings,
    sketch: (input, output) => own.sketch?.(read(input), linesOf(output)) ?? null,
  };
  return {
    id,
    title,
    position,
    kind: "batch",
    statement,
    starters,
    judge,
    ...suiteFrom(own.recipes, isValid, write),
    isCase(input) {
      const grid = read(input);
      const fits = (side: number) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
      const wordsOf = (text: string) => text.trim().split(/\s+/).join(" ");
      if (!fits(grid.rows) || !fits(grid.cols) || own.hasLegalCells?.(grid) === false) return false;
      return wordsOf(write(grid)) === wordsOf(input) && isValid(grid);
    },
    sizeOf(input) {
      const { rows, cols } = read(input);
      return { rows, cols };
    },
    draw: (input, language, output = "") => own.draw(read(input), language, linesOf(output)),
  };
}
