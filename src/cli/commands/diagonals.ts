import { type Command, Option } from "commander";
import type { Size } from "../../core/cell.ts";
import { MAX_DETAILED_CELLS } from "../../core/limits.ts";
import { KEYS_TEXT } from "../../core/option-text.ts";
import { DEFAULT_DIRECTION, DIRECTIONS } from "../../problems/diagonals/diagonals.ts";
import { type DiagonalsOptions, diagonalsReport } from "../../problems/diagonals/report.ts";
import { CommandError } from "../exit.ts";
import { readInput } from "../grid/input.ts";
import { printReport } from "../grid/print.ts";
import { emptyOption, flagValue, type OutputFlags, withInputAndOutput } from "../options/grid.ts";
import { wholeNumber } from "../options/numbers.ts";

export function define(command: Command): void {
  const side = wholeNumber(1, MAX_DETAILED_CELLS);
  command
    .description(
      "List the diagonals of a grid of characters or of separated values, each from its top cell.",
    )
    .addOption(
      new Option("--direction <direction>", "which way they run")
        .choices(DIRECTIONS)
        .default(DEFAULT_DIRECTION),
    )
    .option(
      "--align <key,key>",
      "align two: a key is i+j down-left, i-j down-right",
      flagValue(KEYS_TEXT),
    )
    .addOption(emptyOption())
    .option("--rows <count>", "with --cols: read nothing, and number the cells from 0", side)
    .option("--cols <count>", "see --rows", side);
  withInputAndOutput(command, [
    "diagonals grid.txt",
    "diagonals --rows 4 --cols 5 --direction down-right --align 1,-3",
  ]).action(diagonals);
}

async function diagonals(
  file: string | undefined,
  flags: DiagonalsOptions & Partial<Size> & OutputFlags,
): Promise<void> {
  const { rows, cols } = flags;
  if ((rows || cols) && (!rows || !cols || file !== undefined)) {
    throw new CommandError("give --rows and --cols together, and in place of a file");
  }
  const input = rows && cols ? { rows, cols } : await readInput(file);
  printReport(() => diagonalsReport(input, flags), flags);
}
