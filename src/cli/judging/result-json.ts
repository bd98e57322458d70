import type { Diagnosis } from "../../judge/diagnosis.ts";
import type { Mistake, Problem } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { passed, VERDICT_OF } from "../../judge/verdicts.ts";
import { masumeLine } from "../terminal/shell.ts";
import type { Rerun } from "./failure.ts";
import { budgetOf } from "./table.ts";

const TEXT_IN_JSON = 32_000;

/** By code units, since Node 20 takes minutes to count so many characters as a reader would. */
const startOf = (text: string) =>
  text.length > TEXT_IN_JSON ? `${text.slice(0, TEXT_IN_JSON).replace(/\p{Cs}$/u, "")}…` : text;

export function failureJson({ judge }: Problem, failed: Result, mistake: Mistake | null) {
  const { input, output, stderr } = failed;
  const evidence =
    judge.kind === "batch"
      ? {
          input: startOf(input),
          expected: startOf(judge.answer(input, failed.case)),
          actual: startOf(output),
        }
      : { transcript: transcriptOf(judge, failed, failed) };
  return { ...evidence, hint: mistake?.advice.en ?? null, mistake: mistake?.id ?? null, stderr };
}

export function resultJson(problem: Problem, result: Result, diagnosis: Diagnosis, rerun: Rerun) {
  const { seed, reason, used, seconds, afterAnswer, replay } = result;
  const shown = diagnosis.explained?.failure === result ? diagnosis.explained.shrunk : result;
  const common = {
    case: result.case ?? null,
    ...problem.sizeOf?.(result.input),
    budget: budgetOf(problem, result),
    seed: seed ?? null,
    verdict: VERDICT_OF[reason],
    reason,
    message: shown.phrase.en,
    used,
    seconds: seconds && Number(seconds.toFixed(3)),
    replay,
    warning: afterAnswer ? `After its answer: ${afterAnswer.en}` : undefined,
  };
  if (passed(result)) return common;
  const words = rerun(result);
  return {
    ...common,
    ...failureJson(problem, shown, diagnosis.mistakes.get(result) ?? null),
    rerun: words ? masumeLine(words) : undefined,
  };
}
