// The grid kit's entry: makes a batch problem from a format, a solver and a table of cases.
import type { Size } from "../../core/cell.ts";
import type { Language, Phrase } from "../../core/phrase.ts";
import type { SvgNode } from "../../core/svg.ts";
import { TOO_SLOW } from "../../judge/growth.ts";
import { OUTPUT_LIMITS, type OutputLimit } from "../../judge/limits.ts";
import { isLargeGrid } from "../../judge/manifest.ts";
import { firstDifference, linesOf } from "../../judge/output.ts";
import type { BatchJudge, BuiltInProblem, Misreading, Sketch } from "../../judge/problem.ts";
import { endingFor } from "../../judge/verdicts.ts";
import { caseFault } from "./case-fault.ts";
import { type CaseTable, casesIn, GROUPS, generateGrid, MAX_SIDE, smallerGrids } from "./cases.ts";
import { drawGrid } from "./drawing.ts";
import { type GridFormat, readSize } from "./format.ts";
import { type ParsedRun, type Suspects, SWAPPED_H_W, suspectsAmong } from "./mistakes.ts";
import { type Model, modelSuspects } from "./models.ts";
import { sketchGrid } from "./sketch.ts";
import { gridStarters } from "./starters.ts";

interface Essentials<Grid>
  extends Pick<BuiltInProblem, "id" | "title" | "statement" | "timeLimit"> {
  format: GridFormat<Grid>;
  cases: CaseTable<Grid>;
  /** The lines of a right output. */
  answer(grid: Grid): string[];
}

/** Each has a default, in `defaultsFor`. `lines` is a program's output. */
interface Extras<Grid> {
  /** The most rows, and the most columns. */
  side: number;
  outputLimit: OutputLimit;
  /** What the statement promises beyond the format. Every case obeys it, drawn or shrunk. */
  isValid(grid: Grid): boolean;
  /** What is wrong with an output, or null. Give it only if more than one answer is right. */
  check(grid: Grid, lines: string[]): Phrase | null;
  /** Comments that stand in the starters where the student's code goes, a line each. */
  starterNotes: readonly Phrase[];
  /** This problem's own mistakes. Those in `mistakes.ts` are always looked for. */
  models: readonly Model<Grid>[];
  /** Those that take more than a model's output to recognise. */
  suspects(run: ParsedRun<Grid>): Suspects;
  misreadings: readonly Misreading[];
  sketch(grid: Grid, lines: string[]): Sketch | null;
  draw(grid: Grid, language: Language, lines: string[]): SvgNode;
}

export type GridDefinition<Grid> = Essentials<Grid> & Partial<Extras<Grid>>;

const THE_GRID: Phrase = { en: "The grid", ja: "グリッド" };

function defaultsFor<Grid extends Size>(essentials: Essentials<Grid>): Extras<Grid> {
  const { format, statement, answer } = essentials;
  return {
    side: MAX_SIDE,
    outputLimit: OUTPUT_LIMITS.batch,
    isValid: () => true,
    check: (grid, lines) => firstDifference(answer(grid), lines),
    starterNotes: statement.output,
    models: [],
    suspects: () => [],
    misreadings: [SWAPPED_H_W],
    sketch: (grid) => sketchGrid(THE_GRID, grid, format.cellTexts(grid), 1),
    draw: (grid, language) => drawGrid(THE_GRID[language], grid, format.cellTexts(grid)),
  };
}

type Definition<Grid> = Essentials<Grid> & Extras<Grid>;

/** Each change to a large grid costs milliseconds, so only the boldest are tried until it is small. */
const MOST_LARGE_CHANGES = 64;

function ownSuspects<Grid extends Size>(own: Definition<Grid>, run: ParsedRun<Grid>): Suspects {
  const isAboutSpeed =
    own.statement.speed.length > 0 && Object.hasOwn(own.cases.large, run.case ?? "");
  return [
    [TOO_SLOW, isAboutSpeed && run.reason === "time-limit"],
    ...(isLargeGrid(run.grid) ? [] : [...modelSuspects(own.models, run), ...own.suspects(run)]),
  ];
}

function judgeOf<Grid extends Size>(own: Definition<Grid>, hasOtherAnswers: boolean): BatchJudge {
  const { read, write } = own.format;
  return {
    kind: "batch",
    outputLimit: own.outputLimit,
    answer: (input) => `${own.answer(read(input)).join("\n")}\n`,
    hasOtherAnswers,
    tidy: (input) => write(read(input)),
    check: (input, output) => endingFor(own.check(read(input), linesOf(output))),
    *simpler(input) {
      const whole = read(input);
      let changesLeft = isLargeGrid(whole) ? MOST_LARGE_CHANGES : Infinity;
      for (const grid of own.format.simpler(whole)) {
        if (changesLeft-- === 0) return;
        const text = write(grid);
        if (text !== input && own.isValid(grid)) yield text;
      }
    },
    *smaller(caseName, seed) {
      if (own.side === MAX_SIDE || !Object.hasOwn(own.cases.large, caseName)) return;
      for (const grid of smallerGrids(own.cases, own.isValid, caseName, seed)) yield write(grid);
    },
    suspects(failure) {
      const grid = read(failure.input);
      const run = { ...failure, grid, lines: linesOf(failure.output), expected: own.answer(grid) };
      const accepts = (lines: string[]) => own.check(grid, lines) === null;
      return suspectsAmong(ownSuspects(own, run), run, { ...own.statement, accepts });
    },
    misreadings: own.misreadings,
    sketch: (input, output) => own.sketch(read(input), linesOf(output)),
  };
}

export function gridProblem<Grid extends Size>(
  definition: GridDefinition<Grid>,
): BuiltInProblem<BatchJudge> {
  const own = { ...defaultsFor(definition), ...definition };
  const { id, title, statement, timeLimit, format, cases, isValid } = own;
  return {
    id,
    title,
    timeLimit,
    kind: "batch",
    statement,
    starters: gridStarters(format, own.starterNotes),
    judge: judgeOf(own, "check" in definition),
    groups: GROUPS,
    cases: casesIn(cases),
    generate: (caseName, seed) => format.write(generateGrid(cases, isValid, caseName, seed)),
    isCase: (input) => caseFault(own, input) === null,
    caseFault: (input) => caseFault(own, input),
    sizeOf: (input) => readSize(input, format.header),
    draw: (input, language, output = "") => own.draw(format.read(input), language, linesOf(output)),
  };
}
