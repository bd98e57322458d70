import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { localInteractor } from "../../judge/interactor.ts";
import { TIME_LIMIT_SECONDS } from "../../judge/limits.ts";
import { seededCase } from "../../judge/plan.ts";
import { playDialogue } from "../../judge/play.ts";
import { TimeLimit } from "../../judge/speed.ts";
import { passed, verdictLine } from "../../judge/verdicts.ts";
import { jigsaw } from "../../problems/jigsaw/problems.ts";
import { PipedExecution, type PipedProgram } from "../../runners/process/execution.ts";
import { within } from "../../runners/process/process.ts";
import { shellLine } from "../../runners/process/shell.ts";
import { EXIT_FAILED } from "../exit.ts";
import { arePipesHeldOpen, endPeers, peers } from "../judging/peers.ts";
import { chosenCase, newSeed } from "../judging/plan.ts";
import { sizeText } from "../judging/table.ts";
import { type CaseOptions, takesCase } from "../options/cases.ts";
import { seconds } from "../options/numbers.ts";

interface InteractorOptions extends CaseOptions {
  timeLimit?: number;
}

const PEER_CHECK_MS = 100;
/** How long a program that is kept waiting has to exit by itself, once it has its verdict. */
const GRACE_MS = 1000;

const HELP = `
Example:
  oj t/r -c ./a.out "masume interactor --case 16"

Only Linux lets it watch the program. Elsewhere a crash shows as TLE, and a
failed program that never ends needs Ctrl-C.

Exit status: 0 for AC, 1 for any other verdict.`;

export function define(command: Command): void {
  takesCase(command)
    .description(
      "Be the jigsaw's judge on standard input and output, for tools that connect two programs. The verdict goes to standard error. By default it plays case a1.",
    )
    .option(
      "--time-limit <seconds>",
      `how long to wait for the program in all; 0 for ever (default: ${TIME_LIMIT_SECONDS}, or 0 at a terminal)`,
      seconds,
    )
    .addHelpText("after", HELP)
    .action(interactor);
}

async function peersGone(): Promise<void> {
  while (peers().length > 0) await sleep(PEER_CHECK_MS);
  // Its last words may still be in the pipe.
  await sleep(PEER_CHECK_MS);
}

function standardStreams(ended: Promise<unknown>): PipedProgram {
  return {
    output: process.stdin.setEncoding("utf8"),
    ended: ended.then(() => null),
    flushAdvice: {
      en: "use std::endl or fflush(stdout) in C++, and flush=True in Python",
      ja: "C++ では std::endl か fflush(stdout)、Python では flush=True",
    },
    write: (text) => process.stdout.write(text),
    closeInput() {},
    sample: () => ({ activity: "unknown", cpuTicks: 0 }),
    activity: () => "unknown",
    stop: async () => ({ stderr: "" }),
  };
}

async function interactor(options: InteractorOptions): Promise<void> {
  const { judge, cases } = jigsaw;
  const seed = options.seed ?? newSeed();
  const input = (chosenCase(jigsaw, options, seed) ?? seededCase(jigsaw, cases[0], seed)).input();
  // A person at a terminal takes as long as they like.
  const timeLimit = options.timeLimit ?? (process.stdin.isTTY ? Infinity : TIME_LIMIT_SECONDS);
  const isHeldOpen = arePipesHeldOpen();
  const ended = isHeldOpen
    ? peersGone()
    : finished(process.stdin, { writable: false }).catch(() => {});
  const execution = new PipedExecution(standardStreams(ended), new TimeLimit(timeLimit), true);
  // What a program does after its answer is for the other tool to judge.
  execution.leave = async () => null;
  const result = await playDialogue(judge, localInteractor(judge, input), execution);

  const { budget } = judge.start(input);
  const puzzle = [
    "--size",
    sizeText(jigsaw.sizeOf(input)),
    "--budget",
    `${budget}`,
    "--seed",
    seed,
  ];
  const lines = `${verdictLine(result)}\nUsed ${result.used} of ${budget} questions, on the puzzle ${shellLine(puzzle)}\n`;
  await new Promise((resolve) => process.stderr.write(lines, resolve));

  if (isHeldOpen && !(await within(GRACE_MS, ended))) {
    console.error("The program was still running, and was stopped.");
    endPeers();
  } else if (process.platform !== "linux" && !passed(result) && !process.stdin.isTTY) {
    // We cannot end it here, but most programs give up when every reply is no.
    if (!(await within(PEER_CHECK_MS, ended))) process.stdout.write(judge.idleReply.repeat(1000));
    await within(GRACE_MS, ended);
  }
  // Replies that the program never reads would keep this process waiting.
  process.exit(passed(result) ? 0 : EXIT_FAILED);
}
