import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { type Query, sideFacing } from "../../../problems/jigsaw/puzzle.ts";
import type { Session } from "../../../server/sessions/schemas.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Trouble } from "../../ui/notice.tsx";
import { Scroller } from "../../ui/page.tsx";
import { ReplyMark } from "../verdict.tsx";
import { t as shared } from "../words.ts";
import { FACINGS, placementOf } from "./arrangement.ts";
import { sidesOf } from "./signs.ts";
import { Face } from "./tile.tsx";
import type { Surprise } from "./use-moves.ts";
import type { Play } from "./use-play.ts";
import { t } from "./words.ts";

const MOST_PIPS = 25;

/** A hint's two sides in small, since a phone cannot always show both pieces where they lie. */
function HintedSides({ play, query }: { play: Play; query: Query }) {
  useEffect(() => {
    for (const knob of document.querySelectorAll(".knob.hinted")) {
      knob.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }, [query]);
  return (
    <div class="hinted-sides" aria-hidden="true">
      {sidesOf(query).map(([piece, side]) => {
        const placement = placementOf(play.arrangement, piece);
        const facing = FACINGS.find((direction) => sideFacing(placement, direction) === side);
        return (
          <div key={piece} class="tile">
            <Face play={play} piece={piece} />
            <b class={`facing-${facing}`}>★</b>
          </div>
        );
      })}
    </div>
  );
}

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

function Entry(props: { query: Query; class?: string; children: ComponentChildren }) {
  const { query, children } = props;
  return (
    <li class={props.class} title={shared.question(query)}>
      <samp aria-hidden="true">? {query.join(" ")}</samp>
      <span class="unseen">{shared.question(query)}</span> {children}
    </li>
  );
}

/** The newest first, and before them the questions that await a reply. */
function Replies({ session: { queries, replies }, moves }: Play) {
  const entries = [...queries, ...moves.pending].map((query, index) =>
    index < replies.length ? (
      <Entry key={index} query={query}>
        <ReplyMark joined={replies[index]} />
      </Entry>
    ) : (
      <Entry key={index} query={query} class="pending">
        {moves.busy ? t.waiting : t.unanswered}
      </Entry>
    ),
  );
  return (
    <Scroller label={t.replies} class="replies">
      <ol aria-live="polite">{entries.reverse()}</ol>
      {entries.length === 0 && <p class="aside">{t.noReplies}</p>}
    </Scroller>
  );
}

function surpriseText(surprise: Surprise): string {
  if (surprise.kind === "caught-up") return t.caughtUp(surprise.count);
  const question = `? ${surprise.query.join(" ")}`;
  if (surprise.kind === "spent") return t.notAsked(question);
  return t.known(question, surprise.joined ? shared.yes : shared.no);
}

function promptOf(play: Play): string {
  const { arrangement, offRim, held, chosen, hint, hinted, isSpent, moves } = play;
  if (moves.isEnding) return t.ending;
  if (held) return t.promptHeld(held);
  if (hint.move?.kind === "answer") return t.settled;
  if (hint.wanted && !hint.move) return t.thinking;
  if (isSpent) return hint.move ? t.unsettled : t.promptSpent;
  if (chosen) return t.promptSide(chosen[0]);
  if (hinted) return t.wouldAsk(hinted[0], hinted[2]);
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

function hintLabel({ hint, hinted }: Play): string {
  if (hinted) return t.askIt;
  return hint.move?.kind === "answer" ? t.layOut : t.hint;
}

/** What stays in view while the table scrolls: the budget, the replies and the next step. */
export function Dashboard({ play }: { play: Play }) {
  const { session, held = 0, chosen, hinted, arrangement, moves } = play;
  const isPlaced = held > 0 && arrangement.cells.includes(held);
  return (
    <div class="sheet dashboard">
      <Budget {...session} />
      <Replies {...play} />
      <div class="guide">
        {hinted && !held && <HintedSides play={play} query={hinted} />}
        <p class="prompt" aria-live="polite">
          {moves.surprise ? <mark>{surpriseText(moves.surprise)}</mark> : promptOf(play)}
        </p>
        {(held > 0 || chosen) && (
          <button type="button" onClick={play.letGo}>
            {t.letGo}
          </button>
        )}
      </div>
      {/* A button that is disabled outright would drop the keyboard's focus. */}
      <div class="row">
        <button type="button" aria-disabled={!held} onClick={() => held && play.turn(held)}>
          <Icon name="turn" /> {t.turn}
        </button>
        <button
          type="button"
          aria-disabled={!isPlaced}
          onClick={() => isPlaced && play.place(held)}
        >
          {t.putBack}
        </button>
        <button type="button" class="hint" onClick={play.pressHint}>
          {hintLabel(play)}
        </button>
        <AnswerButton play={play} />
      </div>
      <Trouble error={moves.error ?? play.hint.error} retry={moves.retry} />
    </div>
  );
}
