import { type Command, Option } from "commander";
import { TIME_LIMIT_SECONDS } from "../../judge/limits.ts";
import { DEFAULT_DIALECT, DIALECT_NAMES } from "../../problems/castle/dialects.ts";
import { wholeNumber } from "../arguments.ts";
import { seconds, takesProgram } from "../program-options.ts";
import {
  type InteractorOptions,
  type JudgeOptions,
  type StressOptions,
  serverOrigin,
  sessionLink,
  takesCase,
  takesSuite,
} from "./options.ts";

const MOST_RUNS = 1000;
const STRESS_RUNS = 100;
const MOST_STRESS_RUNS = 1_000_000;
const OFFLINE_JOBS = "one for each core";

const JUDGE_HELP = `
Examples:
  masume judge --problem maze main.cpp
  masume judge -- ./a.out
  masume judge --case 16 --runs 20 main.py
  masume judge --size 3x3 --budget 15 --seed 1 --time-limit 0 -- java Main
  masume judge --server http://127.0.0.1:8787 -- masume solve

Exit status: 0 if every run is AC, 1 if not, 2 if the program cannot start.`;

const STRESS_HELP = `
Examples:
  masume stress --problem maze main.py
  masume stress --dialect usaco --runs 500 -- ./castle

Exit status: 0 if every case passes, 1 if not, 2 if the program cannot start.`;

const INTERACTOR_HELP = `
Example:
  oj t/r -c ./a.out "masume interactor --case 16"

Exit status: 0 for AC, 1 for any other verdict.`;

function addJudgeCommand(program: Command): void {
  const command = takesSuite(program.command("judge"), { problem: "jigsaw", jobs: OFFLINE_JOBS });
  takesCase(command)
    .summary("judge a program, and explain why it failed")
    .description("Judge a program on a problem's whole suite, offline, and explain why it failed.")
    .addOption(
      new Option(
        "--replay <link>",
        "the puzzle of a finished session; --budget may change its budget",
      )
        .argParser(sessionLink)
        .conflicts(["case", "size", "seed"]),
    )
    .option("--runs <count>", "runs of each case, on new inputs", wholeNumber(1, MOST_RUNS), 1)
    .option("--server <url>", "play a jigsaw on this server, which keeps its replay", serverOrigin)
    .option("--keep-going", "run every case, even if the program hangs on one after another");
  takesProgram(command)
    .addHelpText("after", JUDGE_HELP)
    .action(async (words: string[], options: JudgeOptions) =>
      (await import("./judge.ts")).judge(words, options),
    );
}

function addStressCommand(program: Command): void {
  const command = takesSuite(program.command("stress"), { problem: "castle", jobs: OFFLINE_JOBS })
    .summary("hunt for an input that a program fails on, and shrink it")
    .description(
      "Run a program on a problem's cases, again and again on new inputs, and shrink the first that it fails on.",
    )
    .addOption(
      new Option("--dialect <judge>", "whose Castle the program solves, in place of --problem")
        .choices(DIALECT_NAMES)
        .default(DEFAULT_DIALECT)
        .conflicts("problem"),
    )
    .option("--seed <text>", "the same seed gives the same inputs (default: a new one)")
    .option("--runs <count>", "inputs to try", wholeNumber(1, MOST_STRESS_RUNS), STRESS_RUNS);
  takesProgram(command)
    .addHelpText("after", STRESS_HELP)
    .action(async (words: string[], options: StressOptions) =>
      (await import("./stress.ts")).stress(words, options),
    );
}

function addInteractorCommand(program: Command): void {
  takesCase(program.command("interactor"))
    .summary("be the jigsaw's judge on standard input and output")
    .description(
      "Be the jigsaw's judge on standard input and output, for tools that connect two programs. The verdict goes to standard error. By default it plays case a1.",
    )
    .option(
      "--time-limit <seconds>",
      `how long to wait for the program in all; 0 for ever (default: ${TIME_LIMIT_SECONDS}, or 0 at a terminal)`,
      seconds,
    )
    .addHelpText("after", INTERACTOR_HELP)
    .action(async (options: InteractorOptions) =>
      (await import("./interactor.ts")).interactor(options),
    );
}

function addSolveCommand(program: Command): void {
  program
    .command("solve")
    .summary("play the jigsaw as a contestant's program")
    .description(
      "Play the jigsaw on standard input and output, as a contestant's program does, with as few questions as the solver can manage.",
    )
    .addHelpText("after", "\nExample:\n  masume judge -- masume solve")
    .action(async () => (await import("./solve.ts")).solve());
}

export function addJudgingCommands(program: Command): void {
  addJudgeCommand(program);
  addStressCommand(program);
  addInteractorCommand(program);
  addSolveCommand(program);
}
