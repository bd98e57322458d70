// The flags that choose cases.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Size } from "../../core/cell.ts";
import { JIGSAW_LIMITS } from "../../problems/jigsaw/puzzle.ts";
import { LIMITS } from "../../server/http/limits.ts";
import { wholeNumber } from "./numbers.ts";

export interface CaseOptions {
  size?: Size;
  budget?: number;
  case?: string;
  seed?: string;
}

const { minSide, maxSide, minBudget, maxBudget } = JIGSAW_LIMITS;

function size(text: string): Size {
  const [rows, cols] =
    text
      .match(/^(\d+)[x×](\d+)$/i)
      ?.slice(1)
      .map(Number) ?? [];
  if ([rows, cols].every((side) => side >= minSide && side <= maxSide)) return { rows, cols };
  throw new InvalidArgumentError(
    `It must be ROWSxCOLS, such as 4x5, each from ${minSide} to ${maxSide}.`,
  );
}

function seed(text: string): string {
  if (text.length <= LIMITS.seedLength) return text;
  throw new InvalidArgumentError(`It must be at most ${LIMITS.seedLength} characters.`);
}

export function takesCase(command: Command): Command {
  return command
    .addOption(
      new Option("--case <name>", "one case of the suite, such as the jigsaw's a1 or 16").conflicts(
        ["size", "budget"],
      ),
    )
    .option("--size <RxC>", "a jigsaw of this many rows and columns, such as 4x5", size)
    .option(
      "--budget <questions>",
      `the questions allowed with --size (default: ${maxBudget})`,
      wholeNumber(minBudget, maxBudget),
    )
    .option("--seed <text>", "the same seed gives the same cases (default: a new one)", seed);
}
