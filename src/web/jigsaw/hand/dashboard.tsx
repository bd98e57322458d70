import type { Session } from "../../../contract/session-schemas.ts";
import { ConfirmButton } from "../../kit/controls.tsx";
import { Icon } from "../../kit/icon.tsx";
import { Trouble } from "../../kit/notice.tsx";
import { Scroller } from "../../kit/page.tsx";
import { ReplyMark } from "../verdict.tsx";
import { t as shared } from "../words.ts";
import type { Play } from "./use-play.ts";
import { t } from "./words.ts";

const MOST_PIPS = 25;

function Budget({ used, budget }: Session) {
  const pips = Math.min(budget, MOST_PIPS);
  const left = Math.ceil(((budget - used) / budget) * pips);
  return (
    <div class="budget">
      <b>{t.left(budget - used, budget)}</b>
      <div aria-hidden="true">
        {Array.from({ length: pips }, (_, pip) => (
          <i class={pip < left ? "left" : undefined} />
        ))}
      </div>
    </div>
  );
}

/** The newest first. */
function Replies({ queries, replies }: Session) {
  const entries = queries.map((query, index) => (
    <li key={index} title={shared.question(query)}>
      <samp aria-hidden="true">? {query.join(" ")}</samp>
      <span class="unseen">{shared.question(query)}</span> <ReplyMark joined={replies[index]} />
    </li>
  ));
  return (
    <Scroller label={t.replies} class="replies">
      <ol aria-live="polite">{entries.reverse()}</ol>
      {queries.length === 0 && <p class="aside">{t.noReplies}</p>}
    </Scroller>
  );
}

function promptOf({ session, arrangement, offRim, held, chosen, hint }: Play): string {
  if (held) return t.promptHeld(held);
  if (hint.move?.kind === "answer") return t.settled;
  if (session.used >= session.budget) return t.promptSpent;
  if (chosen) return t.promptSide(chosen[0]);
  if (hint.move) return t.wouldAsk(hint.move.query[0], hint.move.query[2]);
  if (hint.wanted) return t.thinking;
  if (offRim.length > 0) return t.promptOffRim(offRim[0]);
  if (!arrangement.cells.includes(0)) return t.promptFull;
  return arrangement.cells.some(Boolean) ? t.promptAsk : t.promptStart;
}

function AnswerButton({ play }: { play: Play }) {
  const { arrangement, seams, offRim } = play;
  const isFull = !arrangement.cells.includes(0);
  const faults =
    offRim.length + seams.filter(({ state }) => state === "no" || state === "misfit").length;
  if (isFull && faults > 0) {
    return (
      <ConfirmButton text={t.answer} question={t.unsureAnswer(faults)} onConfirm={play.answer} />
    );
  }
  return (
    <button type="button" class="primary" disabled={!isFull} onClick={play.answer}>
      {t.answer}
    </button>
  );
}

function HintButton({ hint, followHint }: Play) {
  const following = hint.move?.kind === "answer" ? t.layOut : t.askIt;
  return (
    <button type="button" class="hint" onClick={hint.move ? followHint : hint.toggle}>
      {hint.move ? following : t.hint}
    </button>
  );
}

/** What stays in view while the table scrolls: the budget, the replies and the next step. */
export function Dashboard({ play }: { play: Play }) {
  const { session, held = 0, arrangement } = play;
  return (
    <div class="sheet dashboard">
      <Budget {...session} />
      <Replies {...session} />
      <p class="prompt" aria-live="polite">
        {promptOf(play)}
      </p>
      <div class="row">
        <button type="button" disabled={!held} onClick={() => play.turn(held)}>
          <Icon name="turn" /> {t.turn}
        </button>
        <button
          type="button"
          disabled={!held || !arrangement.cells.includes(held)}
          onClick={() => play.place(held)}
        >
          {t.putBack}
        </button>
        <HintButton {...play} />
        <AnswerButton play={play} />
      </div>
      <Trouble error={play.error} />
    </div>
  );
}
