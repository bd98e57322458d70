// What a submission's socket sends back: a list of these, one for each step that it was sent.
import type { Refusal } from "../../core/refusal.ts";
import type { Ending } from "../../judge/verdicts.ts";

export interface SentEnding extends Ending {
  /** The line that ended the case, unless a fault or its deadline did. */
  line: string | null;
  /** The whole case, which is no secret any more. */
  input: string;
}

/** All that is known of a case: the reply to its start, and to lines that do not follow it. */
export interface CaseRecord {
  session: string;
  opening: string;
  expiresAt: string;
  lines: string[];
  replies: string[];
}

export type StepReply = { case: string } & (
  | { refusal: Refusal }
  | (({ record: CaseRecord } | { replies: string[] }) & {
      /** How many questions would outlive a crash of the server. */
      saved: number;
      ending?: SentEnding;
    })
);
