import "./knob.css";
import { cellPhrase } from "../../../problems/jigsaw/check-answer.ts";
import { drawPiece, PIECE_SIZE } from "../../../problems/jigsaw/draw/piece.ts";
import { FLAT, shapeOf, sideFacing, TAB } from "../../../problems/jigsaw/puzzle.ts";
import { elementOf } from "../../ui/elements.ts";
import { say } from "../../ui/language.ts";
import { FACINGS, placementOf } from "./arrangement.ts";
import { isAbout, sideOnShow, signOf } from "./signs.ts";
import type { Dragging } from "./use-drag.ts";
import type { Play } from "./use-play.ts";
import { t } from "./words.ts";

export function Face({ play, piece }: { play: Play; piece: number }) {
  const { session, arrangement } = play;
  const direction = arrangement.turns[piece - 1] + 1;
  return (
    <svg
      viewBox={`${-PIECE_SIZE / 2} ${-PIECE_SIZE / 2} ${PIECE_SIZE} ${PIECE_SIZE}`}
      aria-hidden="true"
    >
      {elementOf(drawPiece(piece, session.pieces[piece - 1], direction))}
    </svg>
  );
}

interface TileProps {
  play: Play;
  piece: number;
  dragging: Dragging;
}

/** On a small piece these cover much of it, so they drag it too. */
function SideButton({ play, piece, dragging, direction }: TileProps & { direction: number }) {
  const { session, arrangement } = play;
  const side = sideFacing(placementOf(arrangement, piece), direction);
  const shape = shapeOf(session.pieces, piece, side);
  const [state, sign] = signOf(play, [piece, side]);
  const seam = play.seams.find(({ query }) => isAbout(query, [piece, side]));
  if (seam ? sideOnShow(play, seam)?.[0] !== piece : shape === FLAT) return null;
  return (
    <button
      type="button"
      class={`knob facing-${direction} ${shape === TAB ? "tab" : "socket"} ${state}`}
      tabIndex={-1}
      aria-label={`${t.side(piece, side, t.look(direction, shape))} ${state === "quiet" ? "" : sign}`}
      aria-pressed={state === "chosen"}
      {...dragging.handle(piece, () => play.chooseSide([piece, side]))}
    >
      {sign}
    </button>
  );
}

/** A piece that can be held, turned, dragged and asked about. */
export function Tile({ play, piece, dragging }: TileProps) {
  const { session, arrangement, held } = play;
  const placement = placementOf(arrangement, piece);
  const cell = arrangement.cells.indexOf(piece);
  const looks = FACINGS.map((direction) =>
    t.look(direction, shapeOf(session.pieces, piece, sideFacing(placement, direction))),
  );
  const isOffRim = play.offRim.includes(piece);
  const notes = [cell >= 0 && say(cellPhrase(session, cell)), isOffRim && t.offRim];
  return (
    <div class={dragging.drag?.piece === piece ? "tile lifted" : "tile"}>
      <Face play={play} piece={piece} />
      <button
        type="button"
        class="grip"
        data-piece={piece}
        title={isOffRim ? t.offRim : undefined}
        aria-label={t.piece(piece, [...looks, ...notes].filter(Boolean).join(", "))}
        aria-pressed={held === piece}
        {...dragging.handle(piece, () => play.press(piece))}
        onContextMenu={(event) => {
          event.preventDefault();
          if (event.button === 2) play.turn(piece);
        }}
      />
      {isOffRim && (
        <span class="off-rim" aria-hidden="true">
          !
        </span>
      )}
      {FACINGS.map((direction) => (
        <SideButton
          key={direction}
          play={play}
          piece={piece}
          dragging={dragging}
          direction={direction}
        />
      ))}
    </div>
  );
}
