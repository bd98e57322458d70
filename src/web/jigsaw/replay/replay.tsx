import "./replay.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { FinishedSession } from "../../../client/session-link.ts";
import type { Review } from "../../../server/sessions/schemas.ts";
import { Sheet } from "../../ui/page.tsx";
import { Stepper } from "../../ui/stepper.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { ReplyMark, Stamp } from "../verdict.tsx";
import { t as shared } from "../words.ts";
import { ReplayBoard } from "./board.tsx";
import { Counts, Proof } from "./findings.tsx";
import { Timeline, type Wasted } from "./timeline.tsx";
import { t } from "./words.ts";

function Moment(props: { session: FinishedSession; wasted: Wasted; step: number }) {
  const { session, wasted, step } = props;
  if (step === 0 || step > session.used) return <p>{step === 0 ? t.beforeAny : t.ended}</p>;
  const query = session.queries[step - 1];
  const waste = wasted.get(step);
  return (
    <>
      <p>
        <samp>? {query.join(" ")}</samp> <ReplyMark joined={session.replies[step - 1]} />{" "}
        {waste && <mark>{t[waste]}</mark>}
      </p>
      <p class="aside">{shared.question(query)}</p>
    </>
  );
}

function WastedQuestions(props: { wasted: Wasted; step: number; onStep: (step: number) => void }) {
  const numbers = [...props.wasted.keys()];
  if (numbers.length === 0) return null;
  const count = (kind: string) => [...props.wasted.values()].filter((one) => one === kind).length;
  const next = numbers.find((number) => number > props.step) ?? numbers[0];
  return (
    <div class="row">
      <p class="aside">{t.wastedKinds(count("repeat"), count("shape"), count("implied"))}</p>
      <button type="button" onClick={() => props.onStep(next)}>
        {t.nextWasted}
      </button>
    </div>
  );
}

interface ReplayProps {
  session: FinishedSession;
  loadReview(signal: AbortSignal): Promise<Review>;
  firstStep?: number;
  /** Hears where the slider is; nothing at the end. */
  onStep?(step?: number): void;
  /** More sheets, under the review. */
  children?: ComponentChildren;
}

export function Replay({ session, loadReview, firstStep, onStep, children }: ReplayProps) {
  const last = session.used + 1;
  const [step, setStep] = useState(Math.min(firstStep ?? last, last));
  const review = useLoad(loadReview, []);
  const wasted: Wasted = useMemo(
    () => new Map(review.value?.notes.map(({ query, kind }) => [query, kind])),
    [review.value],
  );
  useLayoutEffect(() => onStep?.(step < last ? step : undefined), [step]);

  return (
    <>
      <Stamp result={session.result} />
      <div class="columns replay">
        <Sheet title={t.board}>
          <Stepper label={t.steps} step={step} last={last} onStep={setStep} />
          <div class="moment" aria-live="polite">
            <Moment session={session} wasted={wasted} step={step} />
          </div>
          <ReplayBoard session={session} step={step} />
        </Sheet>
        <div class="stack">
          <Sheet title={t.review}>
            <Counts session={session} review={review.value} />
            <Timeline replies={session.replies} wasted={wasted} step={step} onStep={setStep} />
            <WastedQuestions wasted={wasted} step={step} onStep={setStep} />
            <Proof session={session} review={review} />
          </Sheet>
          {children}
        </div>
      </div>
    </>
  );
}
