import { type Command, Option } from "commander";
import { CASTLE_VIEWS } from "../../problems/castle/castle.ts";
import { DEFAULT_DIALECT, DIALECT_NAMES } from "../../problems/castle/dialects.ts";
import { type CastleOptions, castleReport } from "../../problems/castle/report.ts";
import { readInput } from "../grid/input.ts";
import { printReport } from "../grid/print.ts";
import { formatOf, includeOption, type OutputFlags, withInputAndOutput } from "../options/grid.ts";

export function define(command: Command): void {
  command
    .description(
      "Find a castle's rooms and its best wall, and print the judge's exact output. Each cell is the sum of its walls: west 1, north 2, east 4, south 8.",
    )
    .addOption(
      new Option("--dialect <judge>", "whose header and output to use")
        .choices(DIALECT_NAMES)
        .default(DEFAULT_DIALECT),
    )
    .addOption(includeOption(CASTLE_VIEWS));
  withInputAndOutput(command, [
    "castle --dialect usaco castle.in",
    "castle --include sizes,labels < castle.in",
    "castle --format svg castle.in > castle.svg",
  ]).action(castle);
}

async function castle(file: string | undefined, flags: CastleOptions & OutputFlags): Promise<void> {
  const input = await readInput(file);
  printReport(() => castleReport(input, { ...flags, format: formatOf(flags) }), flags);
}
