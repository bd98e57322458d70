import { drawPiece } from "../../../problems/jigsaw/draw/piece.ts";
import { FLAT, SOCKET, TAB } from "../../../problems/jigsaw/puzzle.ts";
import { ARROWS } from "../../ui/arrows.ts";
import { elementOf } from "../../ui/elements.ts";
import { Prose, Sheet } from "../../ui/page.tsx";
import { t } from "./words.ts";

const KEYS = [
  ["← ↑ ↓ →", "keyMove"],
  ["Enter", "keyHold"],
  ["R", "keyTurn"],
  ["Shift + ← ↑ ↓ →", "keySide"],
  ["Delete", "keyBack"],
  ["Esc", "keyCancel"],
] as const;

/** From the piece's centre to its sides' numbers, past its tab. */
const NUMBER_REACH = 88;

export function Legend() {
  return (
    <Sheet title={t.legend} class="legend">
      <div>
        <svg viewBox="-105 -105 210 210" aria-hidden="true">
          {elementOf(drawPiece(4, [FLAT, SOCKET, TAB, SOCKET]))}
          {ARROWS.map(({ down, right }, index) => (
            <text class="side-number" x={right * NUMBER_REACH} y={down * NUMBER_REACH} dy="0.35em">
              {index + 1}
            </text>
          ))}
        </svg>
        <div class="stack">
          <p>{t.legendSides}</p>
          <p>
            <Prose text={t.legendQuestion} />
          </p>
        </div>
      </div>
      <ul class="row aside" aria-label={t.keys}>
        {KEYS.map(([keys, effect]) => (
          <li key={keys}>
            <kbd>{keys}</kbd> {t[effect]}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
