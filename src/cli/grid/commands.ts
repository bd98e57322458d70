import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_DETAILED_CELLS } from "../../core/limits.ts";
import { KEYS_TEXT, listText, type OptionText } from "../../core/option-text.ts";
import { CASTLE_VIEWS } from "../../problems/castle/castle.ts";
import { DEFAULT_DIALECT, DIALECT_NAMES } from "../../problems/castle/dialects.ts";
import { DEFAULT_DIRECTION, DIRECTIONS } from "../../problems/diagonals/diagonals.ts";
import { END_TEXT, MAZE_QUESTIONS, MAZE_VIEWS, WALL_TEXT } from "../../problems/maze/options.ts";
import { EMPTIES, LAYOUTS, SPLITS } from "../../problems/paste/options.ts";
import { wholeNumber } from "../arguments.ts";

const work = () => import("./run.ts");

function flagValue<Value>({ parse, expected }: OptionText<Value>): (text: string) => Value {
  return (text) => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(`It ${expected.en}.`);
    return value;
  };
}

function includeOption(views: readonly string[]): Option {
  const parse = flagValue(listText(views));
  return new Option("--include <views>", `also print any of ${views.join(",")}`).argParser<
    string[] | undefined
  >((text, earlier = []) => [...earlier, ...parse(text)]);
}

const emptyOption = () =>
  new Option("--empty <fields>", "whether empty fields are cells").choices(EMPTIES);

function layoutIn(text: string): string {
  if (LAYOUTS.includes(text)) return text;
  throw new InvalidArgumentError(`It must be one of ${LAYOUTS.join(" ")}.`);
}

/** Adds what the three subcommands share, after their own flags. */
function withInputAndOutput(command: Command, examples: string[]): Command {
  return command
    .argument("[file]", "the input; standard input if absent or -")
    .addOption(
      new Option("--split <cells>", "what a cell is, where that is unclear").choices(SPLITS),
    )
    .option("--header", "the text gives the rows and columns")
    .option("--no-header", "the first line is a row")
    .option("--layout <parts>", "what the lines hold, such as height,width,rows", layoutIn)
    .option("--read", "also say what was read")
    .addOption(
      new Option("--format <format>", "what to print")
        .choices(["text", "json", "svg"])
        .default("text"),
    )
    .addOption(new Option("--json", "the same as --format json").conflicts("format"))
    .option("--strict", "refuse input that earns a warning")
    .addHelpText(
      "after",
      `\nExamples:\n${examples.map((example) => `  masume ${example}`).join("\n")}`,
    );
}

function addCastleCommand(program: Command): void {
  const command = program
    .command("castle")
    .summary("find a castle's rooms and its best wall")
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
  ]).action(async (file, flags) => (await work()).runCastle(file, flags));
}

function addMazeCommand(program: Command): void {
  const command = program
    .command("maze")
    .summary("find a shortest route through a maze")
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
  ]).action(async (file, flags) => (await work()).runMaze(file, flags));
}

function addDiagonalsCommand(program: Command): void {
  const side = wholeNumber(1, MAX_DETAILED_CELLS);
  const command = program
    .command("diagonals")
    .summary("list a grid's diagonals, and align two of them")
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
  ]).action(async (file, flags) => (await work()).runDiagonals(file, flags));
}

export function addGridCommands(program: Command): void {
  addCastleCommand(program);
  addMazeCommand(program);
  addDiagonalsCommand(program);
}
