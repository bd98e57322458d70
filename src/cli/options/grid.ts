// The flags of `castle`, `maze` and `diagonals`.
import { type Command, InvalidArgumentError, Option } from "commander";
import { listText, type OptionText } from "../../core/option-text.ts";
import type { ReportFormat } from "../../core/report.ts";
import { EMPTIES, LAYOUTS, SPLITS } from "../../problems/paste/options.ts";

export interface OutputFlags {
  format: ReportFormat;
  read?: boolean;
  json?: boolean;
  strict?: boolean;
}

export const formatOf = ({ format, json }: OutputFlags) => (json ? "json" : format);

export function flagValue<Value>({ parse, expected }: OptionText<Value>): (text: string) => Value {
  return (text) => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(`It ${expected.en}.`);
    return value;
  };
}

export function includeOption(views: readonly string[]): Option {
  const parse = flagValue(listText(views));
  return new Option("--include <views>", `also print any of ${views.join(",")}`).argParser<
    string[] | undefined
  >((text, earlier = []) => [...earlier, ...parse(text)]);
}

export const emptyOption = () =>
  new Option("--empty <fields>", "whether empty fields are cells").choices(EMPTIES);

function layoutIn(text: string): string {
  if (LAYOUTS.includes(text)) return text;
  throw new InvalidArgumentError(`It must be one of ${LAYOUTS.join(" ")}.`);
}

/** Adds what the three subcommands share, after their own flags. */
export function withInputAndOutput(command: Command, examples: string[]): Command {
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
