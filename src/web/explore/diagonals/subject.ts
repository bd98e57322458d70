import { tableText } from "../../../core/report.ts";
import {
  DIRECTIONS,
  type Direction,
  type ValueGrid,
} from "../../../problems/diagonals/diagonals.ts";
import { EMPTY, READING, type Subject } from "../subject.ts";

export type DiagonalsChoices = { direction: Direction } & Record<
  keyof typeof READING | "empty",
  string
>;

/** Each cell holds its own index. */
function numberedText(rows: number, cols: number): string {
  const row = (_: unknown, i: number) => Array.from({ length: cols }, (_, j) => i * cols + j);
  return tableText(Array.from({ length: rows }, row));
}

const randomSide = () => 3 + Math.floor(Math.random() * 6);

export const DIAGONALS: Subject<DiagonalsChoices, ValueGrid> = {
  name: "diagonals",
  options: { direction: DIRECTIONS, ...READING, empty: EMPTY },
  lasting: ["direction"],
  sample: () => numberedText(4, 5),
  random: () => numberedText(randomSide(), randomSide()),
  async solve(post, options) {
    const json = await post(options);
    const grids = json.read.grids.map(({ rows, cols, cells = [] }) => ({
      rows,
      cols,
      values: cells,
    }));
    return { json, read: json.read, grids };
  },
};
