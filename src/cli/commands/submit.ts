import type { Command } from "commander";
import { Client } from "../../client/client.ts";
import { playSubmission } from "../../client/play-submission.ts";
import { ApiError, TakenOverError, UnreachableError } from "../../client/requester.ts";
import { DIALOGUE_JOBS } from "../../client/submission-cases.ts";
import { counted } from "../../core/wording.ts";
import { fullDiagnosis } from "../../judge/diagnosis.ts";
import { OUTPUT_LIMITS } from "../../judge/limits.ts";
import { isBatch, type Problem } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { passed } from "../../judge/verdicts.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { onInterrupt } from "../../runners/process/shutdown.ts";
import type { Submission } from "../../server/submissions/schemas.ts";
import { chosenProblem, chosenSource, unfinishedNumbers } from "../contest/choices.ts";
import { printNewComments } from "../contest/comments.ts";
import { warnIfLate } from "../contest/late.ts";
import { explainedRefusal, type SavedPlayer, thisPlayer } from "../contest/player-file.ts";
import { submissionHeading, submissionJson, submissionReport } from "../contest/report.ts";
import {
  checkModules,
  ProgramChanged,
  programToResume,
  whileUnchanged,
} from "../contest/same-program.ts";
import {
  checkSameFiles,
  fingerprintsOf,
  forgetFiles,
  noteFiles,
  tellOfFilesBeside,
} from "../contest/unstored.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { attemptOf, type ProcessAttempt } from "../judging/attempt.ts";
import { reportWithFindings } from "../judging/findings.ts";
import { progressLabel, tableHead, tableRow } from "../judging/table.ts";
import { hastyClient, offlineNotice, openSocket } from "../network.ts";
import {
  jobsOf,
  type ProgramOptions,
  takesProgram,
  takesSuite,
  timeLimitWords,
  timingOf,
} from "../options/program.ts";
import { progressBar } from "../terminal/progress.ts";
import { masumeLine } from "../terminal/shell.ts";
import { print } from "../terminal/style.ts";

interface SubmitOptions extends ProgramOptions {
  resume?: boolean;
  late?: boolean;
  source?: string;
}

const HELP = `
Examples:
  masume submit --problem maze main.cpp
  masume submit --source main.cpp -- ./a.out
  masume submit --resume

The source, and the end of each case's standard error, go to the contest's owner.

Exit status: 0 if every case is AC, 1 if not or if the contest refuses,
2 if the program cannot start or the server cannot be reached.`;

export function define(command: Command): void {
  takesSuite(command, {
    problem: "the contest's only problem, or else jigsaw",
    jobs: "8 dialogues, or a batch case for each core",
  })
    .description(
      "Run a program on this machine against the cases of the contest that this folder has joined. A submission is spent when it starts, so try masume judge first.",
    )
    .option("--resume", "finish an interrupted submission with the source that it began with")
    .option("--late", "if the due time has passed, submit late without asking")
    .option(
      "--source <file>",
      "the source to show the owner, when the program is not a source file",
    );
  takesProgram(command, { isOptional: true }).addHelpText("after", HELP).action(submit);
}

function resumeAdvice({ problem, program }: ProcessAttempt, options: SubmitOptions): string {
  const flags = [
    ...(options.problem ? ["--problem", problem.id] : []),
    ...(options.source ? ["--source", options.source] : []),
    ...timeLimitWords(options),
  ];
  return `Go on with: ${masumeLine(["submit", "--resume", ...flags, "--", ...program.words])}`;
}

/** Plays the submission, and prints each case as it ends. */
async function playAndPrint(
  attempt: ProcessAttempt,
  player: SavedPlayer,
  options: SubmitOptions,
  resumed?: Submission,
) {
  const { problem, program } = attempt;
  const source = resumed ? (resumed.source ?? undefined) : chosenSource(program, options.source);
  const files = fingerprintsOf(program, source, options.source);
  if (resumed) checkSameFiles(player, resumed, files);
  else if (source) tellOfFilesBeside(program, options.source);
  let number = resumed?.number;
  const results: Result[] = [];
  let progress = progressBar(0, false);
  let hasBegun = false;
  const clear = () => progress.clear();
  const notice = offlineNotice(player.server, clear);
  const adviseResuming = () =>
    console.error(`masume: interrupted. ${resumeAdvice(attempt, options)}`);
  const stopper = new AbortController();
  const forgetInterrupt = onInterrupt(async () => {
    stopper.abort();
    await playing.catch(() => {});
    if (hasBegun) adviseResuming();
  });
  const playing = playSubmission({
    problem,
    number,
    source,
    openSocket,
    runner: whileUnchanged(attempt.runner, program, options.source),
    signal: stopper.signal,
    client: new Client({ server: player.server }),
    pass: player,
    jobs: jobsOf(options, isBatch(problem) ? undefined : DIALOGUE_JOBS),
    timeLimit: options.timeLimit,
    onBegin({ number: spent, cases }) {
      hasBegun = true;
      number = spent;
      noteFiles(player, { problem: problem.id, number }, files);
      progress = progressBar(cases.length, options.timeLimit < Infinity);
      const heading = submissionHeading(problem, spent, player, source !== undefined);
      if (!options.json) print([...heading, tableHead(problem)]);
    },
    onCaseStart({ name }, used) {
      if (used > 0) {
        clear();
        console.error(
          `masume: case ${name} has ${counted(used, "question")} on record; repeating them in order is free.`,
        );
      }
      progress.show(results.length, progressLabel(name, results));
    },
    onResult(result) {
      results.push(result);
      clear();
      if (!options.json) print([tableRow(problem, result)]);
      progress.show(results.length, progressLabel(undefined, results));
    },
    onConnection: (state) => state === "offline" && notice(),
  });
  try {
    return await playing;
  } catch (error) {
    clear();
    // The signal's handler ends the command.
    if (stopper.signal.aborted) await new Promise(() => {});
    if (error instanceof TakenOverError) {
      throw new CommandError(
        `Another run took over submission ${number}, so this one has stopped. Nothing is lost: let that one finish.`,
        EXIT_FAILED,
      );
    }
    // It could be finished only if what has changed is the source, which is stored.
    if (error instanceof ProgramChanged && (!source || program.isBuilt) && number) {
      const name = { problem: problem.id, number };
      await hastyClient(player.server).postOutputs(player, name, { cases: [], stop: true });
    }
    const isServerAway = error instanceof ApiError && error.problem.status >= 500;
    if (hasBegun && (isServerAway || error instanceof UnreachableError)) adviseResuming();
    throw error;
  } finally {
    clear();
    forgetInterrupt();
  }
}

async function submissionToResume(
  player: SavedPlayer,
  problem: Problem,
  number: number | undefined,
  { resume }: SubmitOptions,
) {
  const client = hastyClient(player.server);
  if (resume && number) return client.submission(player, { problem: problem.id, number });
  if (resume) {
    throw new CommandError(
      "No submission was interrupted, or its time to finish has ended. Leave out --resume to make one.",
    );
  }
  if (number)
    console.error(`masume: submission ${number} is unfinished; --resume would go on with it.`);
  return undefined;
}

async function makeSubmission(
  words: string[],
  given: SubmitOptions,
  command: Command,
): Promise<void> {
  if (words.length === 0 && !given.resume) {
    throw new CommandError(`Name your program, as in: ${masumeLine(["submit", "main.cpp"])}`);
  }
  const player = await thisPlayer();
  const { problems, edits } = await hastyClient(player.server).contest(player.contest);
  const unfinished = await unfinishedNumbers(hastyClient(player.server), player);
  const [onlyUnfinished] = given.resume && unfinished.size === 1 ? unfinished.keys() : [];
  const problem = await chosenProblem(player, problems, given.problem ?? onlyUnfinished);
  const options = { ...given, ...timingOf(problem, command), withholdsEdits: !edits };
  const resumed = await submissionToResume(player, problem, unfinished.get(problem.id), options);
  const preparing = resumed
    ? programToResume(resumed, words, options.source)
    : prepareProgram(words);
  const attempt = await attemptOf(problem, preparing, options, (result) => ({
    problem: problem.id,
    submission: null,
    score: 0,
    used: 0,
    results: [result],
    findings: [],
  }));
  if (!attempt) return;
  // Only starting it shows that it can be started, and a submission is spent when it begins.
  const noInput = { text: "", fileName: "empty", outputLimit: OUTPUT_LIMITS.batch };
  const execution = await attempt.runner(isBatch(problem) ? noInput : undefined);
  await execution.stop();
  const terms = problems.find(({ id }) => id === problem.id);
  if (resumed) await checkModules(attempt);
  else await warnIfLate(player, terms, options.late);

  const outcome = await playAndPrint(attempt, player, options, resumed);
  const { results } = outcome;
  const stopped = outcome.stopped?.phrase.en ?? null;
  const cases = outcome.cases.map(({ name }) => name);
  const diagnosis = await fullDiagnosis(attempt, results);
  const submitted = { ...attempt, player, cases, results, stopped, outcome, diagnosis };
  if (stopped || !results.every(passed)) process.exitCode = EXIT_FAILED;
  const { number, source } = outcome.submission;
  const name = { problem: problem.id, number };
  await forgetFiles(player, name);
  await reportWithFindings(attempt, options, {
    results,
    explained: diagnosis.explained,
    lines: () => submissionReport(submitted),
    json: () => submissionJson(submitted),
    // The submission stands without them.
    onFound: async (found) =>
      source &&
      hastyClient(player.server)
        .putFindings(player, name, found)
        .catch(() => {}),
  });
  if (!options.json) await printNewComments(player).catch(() => {});
}

async function submit(words: string[], options: SubmitOptions, command: Command): Promise<void> {
  await makeSubmission(words, options, command).catch((error) => {
    throw explainedRefusal(error);
  });
}
