// Mistakes that can be told from the diagonals that a program printed.
import type { Size } from "../../../core/cell.ts";
import { passed } from "../../../judge/verdicts.ts";
import {
  hasAnswered,
  type ParsedRun,
  SHARED_ROWS,
  type Suspects,
  SWAPPED_H_W,
} from "../../grid/mistakes.ts";
import { answerLines } from "../answer.ts";
import type { ValueGrid } from "../diagonals.ts";
import * as known from "./advice.ts";

type Change = (lines: string[]) => string[];

const eachLine =
  (change: (values: string[]) => string[]): Change =>
  (lines) =>
    lines.map((line) => change(line.split(" ")).join(" "));

const unchanged: Change = (lines) => lines;
const keysReversed: Change = (lines) => lines.toReversed();
const cellsReversed = eachLine((values) => values.toReversed());
const zigzag =
  (parity: number): Change =>
  (lines) =>
    lines.map((line, index) => (index % 2 === parity ? cellsReversed([line])[0] : line));
const bothReversed: Change = (lines) => keysReversed(cellsReversed(lines));
const withoutZeros = eachLine((values) => values.filter((value) => Number(value) > 0));
const sorted = eachLine((values) => values.toSorted((a, b) => Number(a) - Number(b)));
const withoutRepeats = eachLine((values) => [...new Set(values)]);

const filled = (lines: readonly string[]) => lines.filter((line) => line !== "");
const same = (one: readonly string[], other: readonly string[]) =>
  filled(one).join("\n") === filled(other).join("\n");

/** The grid's corner of this size, with 0 where there is no cell. */
function corner({ rows, cols, values }: ValueGrid, size: Size): ValueGrid {
  const valueAt = (i: number, j: number) => (i < rows && j < cols ? values[i * cols + j] : 0);
  const length = size.rows * size.cols;
  return {
    ...size,
    values: Array.from({ length }, (_, cell) =>
      valueAt(Math.floor(cell / size.cols), cell % size.cols),
    ),
  };
}

function assumesSquare({ grid, lines }: ParsedRun<ValueGrid>): boolean {
  const { rows, cols } = grid;
  return [rows, cols].some((side) => {
    const size = { rows: side, cols: side };
    const asRead = corner(
      { ...size, values: [...grid.values, ...Array(side * side).fill(0)] },
      size,
    );
    const isAnswerTo = (square: ValueGrid) =>
      same(withoutZeros(answerLines(square)), withoutZeros(lines));
    // 2N − 1 lines of each kind, whatever is on them.
    return (
      lines.length === 4 * side - 2 ||
      (!same(withoutZeros(answerLines(grid)), lines) &&
        [corner(grid, size), asRead].some(isAnswerTo))
    );
  });
}

function aboutLines(run: ParsedRun<ValueGrid>): Suspects {
  const { grid, lines, expected } = run;
  const { rows, cols } = grid;
  const count = expected.length / 2;
  const left = expected.slice(0, count);
  const right = expected.slice(count);
  /** Whether one of these changes to each kind of diagonal, or to one kind alone, gives the output. */
  const comesOf = (...changes: Change[]) => {
    const all = [unchanged, ...changes];
    const rights = all.map((change) => change(right));
    return all
      .map((change) => change(left))
      .some((first) => rights.some((second) => same([...first, ...second], lines)));
  };
  const sameLines = (one: string[], other: string[]) => same(one.toSorted(), other.toSorted());
  const swapped = { rows: cols, cols: rows };
  const isAnswerSwapped = [{ ...grid, ...swapped }, corner(grid, swapped)].map((view) =>
    same(answerLines(view), lines),
  );
  const runsOn = (line: string, index: number) => `${lines[index]} `.startsWith(`${line} `);
  const valuesOf = (some: string[]) => some.flatMap((line) => line.split(" "));
  const isMainThenPairs =
    lines[count] === right[cols - 1] && filled(lines).length === count + Math.max(rows, cols);
  return [
    [known.KEYS_REVERSED, comesOf(keysReversed)],
    [known.CELLS_REVERSED, comesOf(cellsReversed, zigzag(0), zigzag(1))],
    [
      known.KEYS_REVERSED,
      comesOf(keysReversed, cellsReversed, bothReversed) && !comesOf(cellsReversed),
    ],
    [SHARED_ROWS, lines.every((line) => line === grid.values.join(" "))],
    [known.KINDS_SWAPPED, same([...right, ...left], lines)],
    [known.ONE_KIND, same(left, lines) || same(right, lines)],
    [SWAPPED_H_W.mistake, isAnswerSwapped],
    [known.ZEROS_DROPPED, comesOf(withoutZeros)],
    [known.KEYS_UNSORTED, sameLines(expected, lines) && !same(expected, lines)],
    [known.ABSOLUTE_KEY, isMainThenPairs && sameLines(valuesOf(expected), valuesOf(lines))],
    [known.VALUES_AS_SET, comesOf(sorted, withoutRepeats, (some) => sorted(withoutRepeats(some)))],
    [known.RUNS_PAST_EDGE, lines.length === expected.length && expected.every(runsOn)],
    [
      known.DIAGONAL_COUNT,
      lines.length !== expected.length && lines.every((line) => expected.includes(line)),
    ],
  ];
}

export function diagonalSuspects(run: ParsedRun<ValueGrid>): Suspects {
  const { grid, lines, expected } = run;
  const { rows, cols } = grid;
  const isRight = passed(run);
  const oneLine: Suspects = [
    [known.ONE_LINE, [rows, cols, Math.min(rows, cols)].map((side) => (side === 1) !== isRight)],
  ];
  if (!hasAnswered(run) || lines.length === 0) return oneLine;
  // Keys that no cell has leave empty lines.
  const isAsIfSquare = lines.includes("") || assumesSquare(run);
  return [
    ...oneLine,
    ...(!isRight && same(lines, expected) ? [] : aboutLines(run)),
    [known.SQUARE_ASSUMED, isRight || (rows !== cols && isAsIfSquare)],
  ];
}
