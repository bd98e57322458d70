import {
  align,
  type Diagonal,
  type Direction,
  indicesOf,
  type ValueGrid,
} from "../../../problems/diagonals/diagonals.ts";
import { widthInEms } from "../../../problems/grid/drawing.ts";
import { Scroller } from "../../ui/page.tsx";
import { t } from "./words.ts";

/** Two diagonals laid flat, one shifted so that facing cells lie above each other. */
export function LineUp(props: { grid: ValueGrid; direction: Direction; picked: Diagonal[] }) {
  const { grid, direction, picked } = props;
  if (picked.length < 2) return <p class="empty">{t.pickTwo}</p>;
  const { shift, later, pairs } = align(direction, picked[0], picked[1]);
  const facing = new Set(pairs.flat());
  const widest = picked
    .flatMap(indicesOf)
    .reduce((ems, index) => Math.max(ems, widthInEms(String(grid.values[index]))), 0);
  return (
    <>
      <Scroller label={t.lineUp} class="line-up">
        {picked.map((diagonal, rank) => (
          <div key={diagonal.key} class={`picked-${rank}`} style={{ "--ems": widest }}>
            <b>{t.keyIs(diagonal.key)}</b>
            <ol style={{ "--shift": diagonal.key === later ? shift : 0 }}>
              {indicesOf(diagonal).map((index) => (
                <li class={facing.has(index) ? "facing" : undefined}>{grid.values[index]}</li>
              ))}
            </ol>
          </div>
        ))}
      </Scroller>
      <p aria-live="polite">
        {later === null ? t.level : t.later(later, shift)}{" "}
        {Number.isInteger(shift) ? t.pairs(pairs.length) : t.halfStep}
      </p>
    </>
  );
}
