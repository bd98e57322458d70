import { clip } from "../../core/quote.ts";
import type { Played } from "../../judge/play.ts";
import type { Mistake, Problem } from "../../judge/problem.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { passed, VERDICT_OF } from "../../judge/verdicts.ts";
import { masumeLine } from "../terminal/shell.ts";
import type { Rerun } from "./failure.ts";
import { budgetOf } from "./table.ts";
import type { CaseRun, Findings } from "./trial.ts";

const OUTPUT_IN_JSON = 32_000;

export function failureJson({ judge }: Problem, failed: Played, mistake: Mistake | null) {
  const { input, output, stderr } = failed;
  const evidence =
    judge.kind === "batch"
      ? { input, expected: judge.answer(input), actual: clip(output, OUTPUT_IN_JSON) }
      : { transcript: transcriptOf(judge, failed, failed) };
  return { ...evidence, hint: mistake?.advice.en ?? null, mistake: mistake?.id ?? null, stderr };
}

export function resultJson(problem: Problem, run: CaseRun, findings: Findings, rerun: Rerun) {
  const { seed, reason, used, seconds, afterAnswer, replay } = run;
  const shown = findings.explained?.run === run ? findings.explained.shrunk : run;
  const result = {
    case: run.case,
    ...problem.sizeOf(run.input),
    budget: budgetOf(problem, run),
    seed,
    verdict: VERDICT_OF[reason],
    reason,
    message: shown.phrase.en,
    used,
    seconds: seconds && Number(seconds.toFixed(3)),
    replay,
    warning: afterAnswer ? `After its answer: ${afterAnswer.en}` : undefined,
  };
  if (passed(run)) return result;
  const words = rerun(run);
  return {
    ...result,
    ...failureJson(problem, shown, findings.mistakes.get(run) ?? null),
    rerun: words ? masumeLine(words) : undefined,
  };
}
