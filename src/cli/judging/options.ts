// The flags that choose cases.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Size } from "../../core/cell.ts";
import type { Dialect } from "../../problems/castle/dialects.ts";
import { JIGSAW_LIMITS } from "../../problems/jigsaw/puzzle.ts";
import { LIMITS } from "../../server/http/limits.ts";
import { readSessionLink } from "../../server/http/links.ts";
import { wholeNumber } from "../arguments.ts";
import type { ProgramOptions } from "../program-options.ts";

export interface CaseOptions {
  size?: Size;
  budget?: number;
  case?: string;
  seed?: string;
}

export interface SuiteOptions extends ProgramOptions {
  problem?: string;
  jobs?: number;
}

export interface JudgeOptions extends CaseOptions, SuiteOptions {
  replay?: { server: string; session: string };
  runs: number;
  server?: string;
  keepGoing?: boolean;
}

export interface StressOptions extends SuiteOptions {
  dialect: Dialect;
  seed?: string;
  runs: number;
}

export interface InteractorOptions extends CaseOptions {
  timeLimit?: number;
}

const MOST_JOBS = 64;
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

export function sessionLink(text: string): JudgeOptions["replay"] {
  const link = readSessionLink(text);
  if (link && URL.canParse(link.server)) return link;
  throw new InvalidArgumentError(
    "It must be a session's link, such as http://127.0.0.1:8787/#/replay/ID, or its address in the API.",
  );
}

/** Any address on the server will do, since people paste what their browser shows. */
export function serverOrigin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("It must be an address such as http://127.0.0.1:8787.");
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

export function takesSuite(command: Command, defaults: { problem: string; jobs: string }): Command {
  return command
    .option("--problem <id>", `one that "masume problem" lists (default: ${defaults.problem})`)
    .option(
      "--jobs <count>",
      `cases to run side by side (default: ${defaults.jobs})`,
      wholeNumber(1, MOST_JOBS),
    );
}
