import { useLayoutEffect } from "preact/hooks";
import { cellPhrase } from "../../../problems/jigsaw/check-answer.ts";
import type { Query } from "../../../problems/jigsaw/puzzle.ts";
import { Icon } from "../../ui/icon.tsx";
import { say } from "../../ui/language.ts";
import { t as shared } from "../words.ts";
import { onTableKey } from "./keys.ts";
import type { Seam } from "./seams.ts";
import { isAbout, sideOnShow, sidesOf } from "./signs.ts";
import { Face, Tile } from "./tile.tsx";
import { type Dragging, useDrag } from "./use-drag.ts";
import type { Play } from "./use-play.ts";
import { t } from "./words.ts";

const SIGNS = { open: "?", hinted: "★", pending: "…" };

function SeamButton({ play, seam }: { play: Play; seam: Seam }) {
  const { query, direction } = seam;
  // With a side chosen, a "?" here would be taken for one that asks about that side.
  if (sideOnShow(play, seam) || (play.chosen && seam.state === "open")) return null;
  const isAsked = (other?: Query) => sidesOf(query).every((side) => isAbout(other, side));
  const plain = isAsked(play.hinted) ? "hinted" : seam.state;
  const state = play.moves.pending.some(isAsked) ? "pending" : plain;
  const canAsk = state === "open" || state === "hinted";
  const outcomes = { yes: shared.yes, no: shared.no, misfit: t.misfit, pending: t.waiting };
  const label = `${shared.question(query)} ${canAsk ? "" : outcomes[state]}`;
  return (
    <button
      type="button"
      class={`knob seam facing-${direction} ${state}`}
      title={label}
      aria-label={label}
      aria-disabled={!canAsk}
      tabIndex={canAsk ? 0 : -1}
      onClick={() => canAsk && play.ask(query)}
    >
      {canAsk || state === "pending" ? (
        SIGNS[state]
      ) : (
        <Icon name={state === "yes" ? "yes" : "no"} />
      )}
    </button>
  );
}

function Square({ play, cell, dragging }: { play: Play; cell: number; dragging: Dragging }) {
  const { session, arrangement, held, seams } = play;
  const piece = arrangement.cells[cell];
  return (
    <div data-cell={cell} class={dragging.drag?.over === cell ? "square target" : "square"}>
      {piece ? (
        <Tile key={piece} play={play} piece={piece} dragging={dragging} />
      ) : (
        <button
          type="button"
          class={held ? "vacancy inviting" : "vacancy"}
          aria-label={t.square(say(cellPhrase(session, cell)))}
          onClick={() => held && play.place(held, cell)}
        />
      )}
      {seams
        .filter((seam) => seam.cell === cell)
        .map((seam) => (
          <SeamButton key={seam.direction} play={play} seam={seam} />
        ))}
    </div>
  );
}

/**
 * A piece that moves is a new element, and a square that fills loses its button. Whichever had the
 * focus hands it to the piece that is now on its square, or else to where its own piece went.
 */
function useKeptFocus(): void {
  // This runs before the table's elements change, and the effect after.
  const focused = document.activeElement;
  const cell = focused?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
  const piece = focused?.closest(".tile")?.querySelector<HTMLElement>(".grip")?.dataset.piece;
  useLayoutEffect(() => {
    if (!focused || focused.isConnected) return;
    const heir =
      document.querySelector<HTMLElement>(`[data-cell="${cell}"] .grip`) ??
      document.querySelector<HTMLElement>(`[data-piece="${piece}"]`);
    heir?.focus({ preventScroll: true });
  });
}

/** The board, and the pieces that are not on it. Each of those keeps its own place in the tray. */
export function PuzzleTable({ play }: { play: Play }) {
  const { session, arrangement } = play;
  const dragging = useDrag(play.place);
  const { drag } = dragging;
  useKeptFocus();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys pressed on its buttons
    <div
      class="table"
      style={{ "--rows": session.rows, "--cols": session.cols }}
      onKeyDown={(event) => onTableKey(event, play)}
    >
      <section class="board" aria-label={t.board}>
        <div>
          {arrangement.cells.map((_, cell) => (
            <Square play={play} cell={cell} dragging={dragging} />
          ))}
        </div>
      </section>
      <section class="tray" aria-label={t.tray}>
        {arrangement.cells.includes(0) ? (
          session.pieces.map((_, index) => (
            <div>
              {!arrangement.cells.includes(index + 1) && (
                <Tile play={play} piece={index + 1} dragging={dragging} />
              )}
            </div>
          ))
        ) : (
          <p class="aside">{t.emptyTray}</p>
        )}
      </section>
      {drag && (
        <div class="tile ghost" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
          <Face play={play} piece={drag.piece} />
        </div>
      )}
    </div>
  );
}
