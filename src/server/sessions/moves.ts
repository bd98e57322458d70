// What the session routes are sent, as the moves that a hosted case hears.

import { type Refusal, refuse } from "../../core/refusal.ts";
import type { Move } from "../../judge/interactor.ts";
import { type Fault, verdictLine } from "../../judge/verdicts.ts";
import { moveLine } from "../../problems/jigsaw/protocol.ts";
import type { Layout, Query } from "../../problems/jigsaw/puzzle.ts";
import { layoutRangeFault, queryRangeFault } from "../../problems/jigsaw/ranges.ts";
import { LIMITS } from "../http/limits.ts";
import { TOO_MANY_QUESTIONS } from "../http/refusals.ts";
import type { Heard, HostedCase } from "./hosted-case.ts";

/** Protocol lines, where a mistake ends the session; or JSON, where it costs nothing. */
export type Sent = string | { queries: Query[] } | { layout: Layout } | { fault: Fault };

function outOfRange(sent: Exclude<Sent, string | { fault: Fault }>, opening: string) {
  const [rows, cols] = opening.split(" ", 2).map(Number);
  const faults =
    "layout" in sent
      ? [layoutRangeFault(sent.layout, rows * cols)]
      : sent.queries.map((query) => queryRangeFault(query, rows * cols));
  const index = faults.findIndex(Boolean);
  const field = "layout" in sent ? "layout" : `queries[${index}]`;
  const fault = faults[index];
  return (
    fault && refuse("bad-request", `${field}: ${fault.en}`, `${field}: ${fault.ja}`, { field })
  );
}

export function movesOf(sent: Sent, hosted: HostedCase): Move[] | Refusal {
  if (typeof sent === "string") {
    const moves = hosted.movesIn(sent);
    const questions = moves.filter(({ kind }) => kind === "question").length;
    return questions > LIMITS.questionsPerBatch ? TOO_MANY_QUESTIONS : moves;
  }
  if ("fault" in sent) return [sent.fault];
  const lines =
    "layout" in sent
      ? [moveLine({ kind: "answer", layout: sent.layout })]
      : sent.queries.map((query) => moveLine({ kind: "question", query }));
  return outOfRange(sent, hosted.opening) ?? movesOf(lines.join("\n"), hosted);
}

/** All that the judge says in a turn, each line ended. */
export function turnText({ replies, ending }: Pick<Heard, "replies" | "ending">): string {
  return replies.join("") + (ending ? `${verdictLine(ending)}\n` : "");
}
