import { useMemo } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import { caseNamed } from "../../../judge/manifest.ts";
import { findBuiltIn } from "../../../problems/catalogue.ts";
import { moveLine } from "../../../problems/jigsaw/protocol.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import type { Submission } from "../../../server/submissions/schemas.ts";
import { replayAddress } from "../../jigsaw/replay/address.ts";
import { answerTo, FailedCase, type ShownCase } from "../../problem/failed-case.tsx";
import { api } from "../../ui/api.ts";
import { timeText } from "../../ui/language.ts";
import { Loaded, Notice } from "../../ui/notice.tsx";
import { Prose } from "../../ui/page.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { hasQuestions } from "../problems.tsx";
import { t } from "./words.ts";

export type SubmissionCase = Submission["cases"][number];

const builtInOf = ({ problem, version }: Submission) => findBuiltIn({ id: problem, version });

/** A submission keeps only a dialogue's last line. The rest is in its replay, which a restored one lacks. */
async function wholeOutput(
  submission: Submission,
  { session, input, output = "" }: SubmissionCase,
): Promise<string | null> {
  if (!input || builtInOf(submission)?.kind !== "interactive") return output;
  if (!session) return null;
  try {
    const { queries } = await api().session(session);
    const asked = queries.map((query) => `${moveLine({ kind: "question", query })}\n`).join("");
    return asked.endsWith(output) ? asked : asked + output;
  } catch {
    return null;
  }
}

/** The server keeps no input or answer with an uploaded problem's case. They are in the problem's files. */
async function fromTests(
  pass: Pass,
  { problem: id, version }: Submission,
  { case: name, output }: { case: string; output?: string },
  /** A final test is always of the current tests. */
  isFinal = false,
): Promise<Partial<ShownCase>> {
  if (version === undefined) return {};
  const problem = await (await import("../../problem/uploaded/problem.ts")).fetchUploaded(pass, id);
  if (!caseNamed(problem, name) || !(isFinal || problem.version === version)) return {};
  await problem.loadTests();
  // An output that was cut would seem to differ where it ends.
  const whole = output?.endsWith("…") ? undefined : output;
  return { input: problem.generate(name), actual: output, ...answerTo(problem, name, whole) };
}

/** A large case is kept as its seed. */
function inputOf(submission: Submission, { case: name, input, seed }: SubmissionCase) {
  return seed === undefined ? input : builtInOf(submission)?.generate(name, seed);
}

export function CaseSheet({
  pass,
  submission,
  shown,
}: {
  pass: Pass;
  submission: Submission;
  shown: SubmissionCase;
}) {
  const { reason, session } = shown;
  const load = useLoad(() => wholeOutput(submission, shown), [reason]);
  const tests = useLoad(() => fromTests(pass, submission, shown), [reason, submission.version]);
  const input = useMemo(() => inputOf(submission, shown), [shown.input, shown.seed]);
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
          problem={builtInOf(submission)}
          reason={reason}
          message={shown.message ?? ""}
          // Without its questions, a dialogue would be drawn as one that asked nothing.
          input={output === null ? null : input}
          actual={output}
          expected={shown.expected}
          stderr={shown.stderr}
          hint={shown.mistake?.advice}
          {...tests.value}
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
  pass,
  contest,
  submission,
}: {
  pass: Pass;
  contest: Contest;
  submission: Submission;
}) {
  const { problem, finalTest } = submission;
  const first = finalTest?.failed.at(0);
  const tests = useLoad(
    async () => first && fromTests(pass, submission, first, true),
    [first?.case],
  );
  if (!finalTest || !first) return null;
  const isHeldBack =
    submission.version !== undefined && tests.value && tests.value.input === undefined;
  return (
    <FailedCase
      problem={builtInOf(submission)}
      reason={first.reason}
      message={
        t.failedFinal(first.case, finalTest.failed.length + (finalTest.unlisted ?? 0) - 1) +
        (isHeldBack ? t.heldBack : "")
      }
      input={hasQuestions(contest, [{ id: problem }]) ? null : first.input}
      actual={first.output}
      expected={first.expected}
      stderr={first.stderr}
      {...tests.value}
    />
  );
}
