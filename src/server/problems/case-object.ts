import { DurableObject } from "cloudflare:workers";
import type { Language } from "../../core/phrase.ts";
import { isRefusal, outcomeOf, refuse } from "../../core/refusal.ts";
import type { BatchJudge, BuiltInProblem } from "../../judge/problem.ts";
import { VERDICT_OF } from "../../judge/verdicts.ts";
import { storedProblem } from "../contests/problems.ts";
import type { Format } from "../http/definition.ts";
import { jsonReply, replyAs } from "../http/reply.ts";
import { validatedBody } from "../http/validate.ts";
import { endingOfOutput } from "../submissions/runs.ts";
import { type CheckedOutput, type GivenCase, outputToCheckSchema } from "./schemas.ts";

/** The routes let only a batch problem through. */
const batchProblem = (id: string) => storedProblem(id) as BuiltInProblem<BatchJudge>;

/**
 * Makes and checks cases, since a large one needs more time than a Worker has on the free plan. It
 * stores nothing, and gives whole replies, which the Worker only passes on.
 */
export class CaseObject extends DurableObject {
  make(wanted: Omit<GivenCase, "input">, format: Format) {
    const input = batchProblem(wanted.problem).generate(wanted.case, wanted.seed);
    return replyAs(
      format,
      { json: (): GivenCase => ({ ...wanted, input }), text: () => input },
      200,
    );
  }

  check(id: string, body: Uint8Array, language: Language) {
    const posted = outcomeOf(() => validatedBody(outputToCheckSchema, body));
    if (isRefusal(posted)) return posted;
    const { judge, caseFault } = batchProblem(id);
    const fault = caseFault?.(posted.input);
    if (fault) {
      return refuse("bad-request", `input: ${fault.en}`, `input: ${fault.ja}`, { field: "input" });
    }
    const { reason, phrase } = endingOfOutput(judge, posted.input, posted);
    const checked: CheckedOutput = {
      verdict: VERDICT_OF[reason],
      reason,
      message: phrase[language],
      expected: judge.answer(posted.input),
    };
    return jsonReply(checked, 200);
  }
}
