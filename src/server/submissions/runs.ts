// What a client posts about its program's runs, and what the contest is told of them.
import type { Phrase } from "../../core/phrase.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { OUTPUT_LIMITS, type OutputLimit } from "../../judge/limits.ts";
import { flood } from "../../judge/listener.ts";
import { fitsOfPass, suspectFinder } from "../../judge/mistakes.ts";
import { judgeBatch } from "../../judge/play.ts";
import { type BatchJudge, isBatch, type Problem } from "../../judge/problem.ts";
import {
  type Ending,
  type Fault,
  passed,
  reportedFault,
  reportedWords,
  wasRun,
} from "../../judge/verdicts.ts";
import { noSuchCase } from "../contests/problems.ts";
import type { HostedCase } from "../sessions/hosted-case.ts";
import { type Evidence, keptMessage, keptOutput, keptStderr } from "./evidence.ts";
import type { Outputs } from "./schemas.ts";
import type { CaseReport } from "./submission.ts";

/** What a program did with one case. Only a batch case has an output or a fault to judge. */
export interface PostedRun {
  name: string;
  output?: string;
  fault?: Fault;
  /** What the player's machine made of the output, in an uploaded problem. */
  verdict?: Ending;
  /** Why its runner could not judge it. */
  notJudged?: Phrase;
  isValidatorsFault?: boolean;
  stderr: string;
}

export function runsIn({ cases }: Outputs): PostedRun[] {
  const wordsOf = (sent: { message?: string }) =>
    reportedWords({ japanese: sent.message, ...sent });
  return cases.map(({ case: name, output, fault, verdict, notJudged, stderr = "" }) => ({
    name,
    output,
    fault: fault && reportedFault(fault),
    verdict: verdict && { reason: verdict.reason, phrase: wordsOf(verdict) },
    notJudged: notJudged && wordsOf(notJudged),
    isValidatorsFault: notJudged?.byValidator,
    stderr: keptStderr(stderr),
  }));
}

function outputLimitOf(judge: Problem["judge"]): OutputLimit {
  return (judge.kind === "batch" && judge.outputLimit) || OUTPUT_LIMITS[judge.kind];
}

export function judgedAlready(name: string): Refusal {
  return refuse(
    "finished",
    `Case ${name} has been judged on another output. Make a new submission.`,
    `ケース ${name} は別の出力で判定済みです。新しく提出してください。`,
  );
}

function inputOf(problem: Problem, { start }: HostedCase): string {
  return start.seed === undefined ? start.input : problem.generate(start.name, start.seed);
}

export function endingOfOutput(
  judge: BatchJudge,
  input: string,
  { output = "", fault }: Pick<PostedRun, "output" | "fault">,
): Ending {
  const limit = outputLimitOf(judge);
  const isFlood = output.length > limit.characters;
  return judgeBatch(judge, input, { output, fault: isFlood ? flood(limit) : (fault ?? null) });
}

/** Null when the run has nothing new to judge. */
export function endingOf(
  problem: Problem,
  hosted: HostedCase | undefined,
  { name, output, fault }: PostedRun,
) {
  const { judge } = problem;
  const hasResult = output !== undefined || fault !== undefined;
  if (hasResult !== (judge.kind === "batch")) {
    const [en, ja] = hasResult
      ? ["an interactive case is played on its socket", "対話型のケースはソケットで実行します"]
      : ["give its output or its fault", "output か fault を指定してください"];
    return refuse("bad-request", `case ${name}: ${en}`, `ケース ${name}: ${ja}`, {
      field: "cases",
    });
  }
  if (judge.kind !== "batch" || (hosted?.end && !wasRun(hosted.end))) return null;
  if (!hosted) return noSuchCase("not-found", name);

  const { reason, phrase } = endingOfOutput(judge, inputOf(problem, hosted), { output, fault });
  if (!hosted.end) return { reason, phrase, output: null };
  const isRepeat = hosted.end.reason === reason && hosted.end.phrase.en === keptMessage(phrase).en;
  return isRepeat ? null : judgedAlready(name);
}

type SuspectsOf = ReturnType<typeof suspectFinder>;

function evidenceOf(
  problem: Problem,
  hosted: HostedCase,
  suspectsOf: SuspectsOf,
  run?: PostedRun,
): Evidence {
  const { start, end } = hosted;
  const stderr = run?.stderr;
  if (!end || passed(end) || !wasRun(end)) return { stderr };
  const { name, seed } = start;
  const drawn = seed === undefined ? { input: start.input } : { seed };
  // A batch output is not stored here, so a verdict that is told late comes without it.
  if (isBatch(problem) && !run) return drawn;
  const input = inputOf(problem, hosted);
  const output = (run?.output ?? hosted.output).slice(0, outputLimitOf(problem.judge).characters);
  const answer = drawn.input && isBatch(problem) ? problem.judge.answer(input) : "";
  return {
    stderr,
    ...drawn,
    output: isBatch(problem) ? keptOutput(output, answer) : (end.output ?? ""),
    suspects: suspectsOf({ ...end, case: name, input, output, stderr: stderr ?? "" }),
  };
}

/** These of a submission's cases as the contest hears of them. `runs` were just posted about some. */
export function reportsOn(
  { problem, cases }: { problem: Problem; cases: readonly HostedCase[] },
  told: ReadonlySet<HostedCase>,
  runs: readonly PostedRun[],
  source: string,
): CaseReport[] {
  const isSmallPass = ({ start, end }: HostedCase) => end !== null && passed(end) && !start.seed;
  const passedInputs = cases.filter(isSmallPass).map(({ start }) => start.input);
  const suspectsOf = suspectFinder(problem, passedInputs, source);
  const hasFailedBefore = cases.some((one) => one.end && !passed(one.end) && !told.has(one));
  return Array.from(told, (hosted) => {
    const { name, session, expiresAt } = hosted.start;
    if (!hosted.end) {
      const phrase = hosted.notJudged ?? undefined;
      return { case: name, session, expiresAt, reason: null, used: null, phrase };
    }
    const { reason, phrase } = hosted.end;
    const evidence = evidenceOf(
      problem,
      hosted,
      suspectsOf,
      runs.find((run) => run.name === name),
    );
    if (hasFailedBefore && isSmallPass(hosted))
      evidence.fits = fitsOfPass(problem, hosted.start.input);
    return { case: name, session, expiresAt, reason, used: hosted.lines.length, phrase, evidence };
  });
}
