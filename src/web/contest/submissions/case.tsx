import { moveLine } from "../../../problems/jigsaw/protocol.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import type { Submission } from "../../../server/submissions/schemas.ts";
import { replayAddress } from "../../jigsaw/replay/address.ts";
import { FailedCase } from "../../problem/failed-case.tsx";
import { api } from "../../ui/api.ts";
import { timeText } from "../../ui/language.ts";
import { Loaded, Notice } from "../../ui/notice.tsx";
import { Prose } from "../../ui/page.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { hasQuestions } from "../problems.tsx";
import { t } from "./words.ts";

export type SubmissionCase = Submission["cases"][number];

/** A submission keeps only a dialogue's last line. The questions before it are in its replay. */
async function wholeOutput({
  session,
  input,
  output = "",
}: SubmissionCase): Promise<string | null> {
  if (!session || !input) return output;
  try {
    const { queries } = await api().session(session);
    const asked = queries.map((query) => `${moveLine({ kind: "question", query })}\n`).join("");
    return asked.endsWith(output) ? asked : asked + output;
  } catch {
    return null;
  }
}

export function CaseSheet({
  submission,
  shown,
}: {
  submission: Submission;
  shown: SubmissionCase;
}) {
  const { reason, session } = shown;
  const load = useLoad(() => wholeOutput(shown), [reason]);
  if (!reason)
    return (
      <Notice>
        <Prose text={`${t.stillOpen(timeText(shown.expiresAt))} ${shown.message ?? ""}`} />
      </Notice>
    );
  return (
    <Loaded load={load}>
      {(output) => (
        <FailedCase
          problem={submission.problem}
          reason={reason}
          message={shown.message ?? ""}
          // Without its questions, a dialogue would be drawn as one that asked nothing.
          input={output === null ? null : shown.input}
          actual={output}
          expected={shown.expected}
          stderr={shown.stderr}
          hint={shown.mistake?.advice}
        >
          {session && (
            <a
              class="button"
              href={replayAddress(session, { player: submission.player.name, case: shown.case })}
            >
              {t.replay}
            </a>
          )}
        </FailedCase>
      )}
    </Loaded>
  );
}

/** The first case that a published final test failed, if there is one. */
export function FinalCaseSheet({
  contest,
  submission,
}: {
  contest: Contest;
  submission: Submission;
}) {
  const { problem, finalTest } = submission;
  const first = finalTest?.failed.at(0);
  if (!finalTest || !first) return null;
  return (
    <FailedCase
      problem={problem}
      reason={first.reason}
      message={t.failedFinal(first.case, finalTest.failed.length - 1)}
      input={hasQuestions(contest, [{ id: problem }]) ? null : first.input}
      actual={first.output}
      expected={first.expected}
      stderr={first.stderr}
    />
  );
}
