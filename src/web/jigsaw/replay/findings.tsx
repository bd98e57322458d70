import type { FinishedSession } from "../../../client/session-link.ts";
import type { Review, SessionResult } from "../../../server/sessions/schemas.ts";
import { Loaded, Trouble } from "../../ui/notice.tsx";
import { Figures } from "../../ui/page.tsx";
import { type Load, useLoad } from "../../ui/use-load.ts";
import { Assembly } from "../assembly.tsx";
import { runJob } from "../solver/run-job.ts";
import { t as shared } from "../words.ts";
import { t } from "./words.ts";

export function Counts({ session, review }: { session: FinishedSession; review?: Review }) {
  const { rows, cols, pieces, used, budget, result } = session;
  const solver = useLoad(
    (signal) => runJob("count", { rows, cols, pieces, solution: result.solution }, signal),
    [],
  );
  return (
    <>
      <Figures
        items={[
          [shared.questions, [used, <small> / {budget}</small>]],
          [t.solver, solver.value ?? "…"],
          [t.wasted, review?.notes.length ?? "…"],
        ]}
      />
      <Trouble error={solver.error} retry={solver.reload} />
    </>
  );
}

/** Only an answer can be a guess, and only a right one is proved. */
function findingOf(proof: Review["proof"], { layout, verdict }: SessionResult) {
  if (proof === "guessed" && !layout) return "unsettled";
  return proof === "proved" && verdict !== "AC" ? "settled" : proof;
}

export function Proof({ session, review }: { session: FinishedSession; review: Load<Review> }) {
  const { solution } = session.result;
  return (
    <Loaded load={review}>
      {({ proof, otherLayout }) => {
        const finding = findingOf(proof, session.result);
        return (
          <>
            <p>
              <mark class="proof">{t[finding]}</mark> {t[`${finding}Note`]}
            </p>
            {otherLayout && (
              <div class="other-layout">
                <Assembly
                  board={session}
                  layout={otherLayout}
                  against={solution}
                  caption={t.other}
                />
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
