import { type Command, Option } from "commander";
import { END_TEXT, MAZE_QUESTIONS, MAZE_VIEWS, WALL_TEXT } from "../../problems/maze/options.ts";
import { type MazeOptions, mazeReport } from "../../problems/maze/report.ts";
import { readInput } from "../grid/input.ts";
import { printReport } from "../grid/print.ts";
import {
  emptyOption,
  flagValue,
  formatOf,
  includeOption,
  type OutputFlags,
  withInputAndOutput,
} from "../options/grid.ts";
import { wholeNumber } from "../options/numbers.ts";

export function define(command: Command): void {
  command
    .description(
      "Find a shortest route through a maze of # and . or spaces, or of 0 and 1, or count its open areas. The ends are S and G, s and g, A and B, or S and E.",
    )
    .addOption(
      new Option("--ask <question>", "what to print: distance unless the maze has no ends").choices(
        MAZE_QUESTIONS,
      ),
    )
    .option("--start <end>", "row,col counted from 1, or its character", flagValue(END_TEXT))
    .option("--goal <end>", "row,col counted from 1, or its character", flagValue(END_TEXT))
    .option("--wall <characters>", "the walls; all else is open ground", flagValue(WALL_TEXT))
    .option("--open <digit>", "which of 0 and 1 is open ground", wholeNumber(0, 1))
    .option("--origin <digit>", "what the text counts its ends from", wholeNumber(0, 1))
    .addOption(emptyOption())
    .addOption(includeOption(MAZE_VIEWS));
  withInputAndOutput(command, [
    "maze --ask route maze.in",
    "maze --open 1 --start 1,1 --goal 5,5 matrix.in",
    "maze --wall X --start P --goal Q level.txt",
    "maze --format svg maze.in > maze.svg",
  ]).action(maze);
}

async function maze(file: string | undefined, flags: MazeOptions & OutputFlags): Promise<void> {
  const input = await readInput(file);
  printReport(() => mazeReport(input, { ...flags, format: formatOf(flags) }), flags);
}
