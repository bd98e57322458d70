import { unendedLine, whyBlocked } from "./hang.ts";
import { type Interactor, localInteractor, type Move } from "./interactor.ts";
import { OUTPUT_LIMITS } from "./limits.ts";
import { flood, Listener } from "./listener.ts";
import type { BatchJudge, InteractiveJudge, Judged, Problem } from "./problem.ts";
import type { Result } from "./result.ts";
import { type BatchInput, CASE_FILES, type Execution, type Runner } from "./runner.ts";
import { type Fault, faultOf } from "./verdicts.ts";

/** What a batch program did with its input, before anyone has checked it. */
export interface BatchOutput {
  output: string;
  fault: Fault | null;
  seconds: number;
  stderr: string;
}

async function nextMove(listener: Listener, judge: InteractiveJudge): Promise<Move> {
  const heard = await listener.next();
  if ("text" in heard) return heard;

  const { openLine, execution } = listener;
  const rest = listener.rest();
  if (rest?.kind === "answer") return rest;
  // A line that a crash cut short is no fault of its own.
  if (heard.kind === "ended") return heard.fault ?? rest ?? faultOf("no-answer");

  const unended = rest?.kind === "question" ? unendedLine(openLine, execution.flushAdvice) : rest;
  if (unended && !heard.otherwise) return unended;
  const fault = await whyBlocked(listener, judge);
  return fault ? (unended ?? fault) : (heard.otherwise ?? faultOf("waiting-for-input"));
}

/** The one dialogue loop. It stops the program, whatever happens. */
export async function playDialogue(
  judge: InteractiveJudge,
  interactor: Interactor,
  execution: Execution,
): Promise<Result> {
  try {
    const listener = new Listener(execution, judge.reader(interactor.opening));
    for (let said = interactor.opening; ; ) {
      execution.send(said);
      const move = await nextMove(listener, judge);
      const reply = await interactor.play(move);
      if (typeof reply === "string") {
        said = reply;
        continue;
      }
      const hasAnswered = "kind" in move && move.kind === "answer";
      const afterAnswer = hasAnswered ? await execution.leave() : null;
      const { seconds, stderr } = await execution.stop();
      return { ...reply, seconds, stderr, afterAnswer };
    }
  } finally {
    await execution.stop();
  }
}

/** Runs a batch program to its end. No more of its output is kept than the limit allows. */
export async function runBatch(
  runner: Runner,
  text: string,
  options: Partial<Omit<BatchInput, "text">> = {},
): Promise<BatchOutput> {
  const { fileName = CASE_FILES.input, outputLimit: limit = OUTPUT_LIMITS.batch } = options;
  const execution = await runner({ text, fileName, outputLimit: limit });
  try {
    let printed = "";
    let event = await execution.next();
    while (event.kind === "output") {
      printed += event.text;
      if (printed.length > limit.characters) break;
      event = await execution.next();
    }
    const { seconds, stderr, outputFile } = await execution.stop();
    const output = outputFile || printed;
    const isFlood = Math.max(output.length, printed.length) > limit.characters;
    const fault = isFlood ? flood(limit) : event.kind === "ended" ? event.fault : null;
    return { output: output.slice(0, limit.characters), fault, seconds, stderr };
  } finally {
    await execution.stop();
  }
}

/** A fault stands, whatever the program printed before it. */
export function judgeBatch(
  judge: BatchJudge,
  input: string,
  { output, fault }: Pick<BatchOutput, "output" | "fault">,
): Judged {
  return { ...(fault ?? judge.check(input, output)), input, output, used: 0 };
}

/** What a result keeps of an output. Hundreds of results could not each keep 30 MiB. */
export function boundedOutput(judge: BatchJudge, input: string, output: string, caseName?: string) {
  const usual = OUTPUT_LIMITS.batch.characters;
  if (output.length <= usual) return output;
  const longest = usual + 2 * judge.answer(input, caseName).length;
  // A copy, since a slice holds on to the whole.
  return output.length <= longest ? output : structuredClone(output.slice(0, longest));
}

/** Plays one case of any problem, with the judge in this process. */
export async function playCase(
  { judge }: Problem,
  input: string,
  runner: Runner,
  caseName?: string,
): Promise<Result> {
  if (judge.kind === "interactive") {
    return playDialogue(judge, localInteractor(judge, input), await runner());
  }
  const written = await runBatch(runner, input, { outputLimit: judge.outputLimit });
  return checkedRun(judge, input, written, caseName);
}

/** The result of a batch run, by the problem's own validator if it has one. */
export async function checkedRun(
  judge: BatchJudge,
  input: string,
  { output, fault, seconds, stderr }: BatchOutput,
  caseName?: string,
): Promise<Result> {
  const ending =
    fault ?? (await judge.validate?.(output, caseName)) ?? judge.check(input, output, caseName);
  const kept = boundedOutput(judge, input, output, caseName);
  return { ...ending, input, output: kept, used: 0, seconds, stderr };
}
