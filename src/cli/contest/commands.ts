import type { Command } from "commander";
import { takesSuite } from "../judging/options.ts";
import { takesProgram } from "../program-options.ts";
import {
  type JoinLink,
  type JoinOptions,
  linkArgument,
  PLAYER_FILE,
  type SubmitOptions,
  tokenArgument,
} from "./options.ts";

const JOIN_HELP = `
Examples:
  masume join "http://192.168.0.5:8787/#/join/ID/CODE" --name Aoi
  masume join --token TOKEN`;

const SUBMIT_HELP = `
Examples:
  masume submit --problem maze main.cpp
  masume submit --source main.cpp -- ./a.out
  masume submit --resume

Exit status: 0 if every case is AC, 1 if not or if the contest refuses,
2 if the program cannot start or the server cannot be reached.`;

export function addContestCommands(program: Command): void {
  program
    .command("join")
    .summary("join a contest")
    .description(
      `Join a contest. Your token is kept in ${PLAYER_FILE} in this folder, where masume submit finds it.`,
    )
    .argument(
      "[link]",
      "the join link; with --token, this folder's contest by default",
      linkArgument,
    )
    .option("--name <name>", "your name on the scoreboard")
    .option(
      "--token <token>",
      "be the player who has this token, such as one the owner replaced",
      tokenArgument,
    )
    .option("--force", "replace the player that this folder already holds")
    .addHelpText("after", JOIN_HELP)
    .action(async (link: JoinLink | undefined, options: JoinOptions) =>
      (await import("./join.ts")).join(link, options),
    );

  const submit = takesSuite(program.command("submit"), {
    problem: "the contest's only problem, or else jigsaw",
    jobs: "8 dialogues, or a batch case for each core",
  })
    .summary("submit a program to the contest that you joined")
    .description(
      "Run a program on this machine against the cases of the contest that this folder has joined. A submission is spent when it starts, so try masume judge first.",
    )
    .option("--resume", "finish an interrupted submission with the source that it began with")
    .option(
      "--source <file>",
      "the source to show the owner, when the program is not a source file",
    );
  takesProgram(submit, { isOptional: true })
    .addHelpText("after", SUBMIT_HELP)
    .action(async (words: string[], options: SubmitOptions) =>
      (await import("./submit.ts")).submit(words, options),
    );
}
