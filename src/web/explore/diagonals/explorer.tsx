import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../../core/cell.ts";
import {
  type Diagonal,
  type Direction,
  diagonalsOf,
  keyAt,
  type ValueGrid,
} from "../../../problems/diagonals/diagonals.ts";
import { cellLabel, drawDiagonals } from "../../../problems/diagonals/draw.ts";
import { language } from "../../ui/language.ts";
import { Sheet, Table } from "../../ui/page.tsx";
import { Picture, type Spot } from "../picture.tsx";
import { LineUp } from "./line-up.tsx";
import { t } from "./words.ts";

/** Room for the keys, which lie outside the grid. */
const KEY_ROOM = 22;
const MAX_LISTED = 600;
/** On show until the first click, which starts afresh. */
const EXAMPLE_PICKS = [1, 5];

function cellText({ cols, values }: ValueGrid, { row, col }: Cell): string {
  const i = row - 1;
  const j = col - 1;
  const value = String(values[i * cols + j]);
  const inFull = cellLabel(value) === value ? "" : ` = ${value}`;
  return `(${i}, ${j})${inFull} · ${t.index} ${i}×${cols}+${j} = ${i * cols + j} · i+j = ${i + j} · i−j = ${i - j}`;
}

function Listing({ diagonals, picked }: { diagonals: Diagonal[]; picked: Diagonal[] }) {
  return (
    <Table label={t.all} columns={[t.key, t.top, t.start, t.stride, t.length, t.offset]}>
      {diagonals.map((diagonal) => {
        const { key, i, j, index, stride, length, offset } = diagonal;
        return (
          <tr key={key} class={`picked-${picked.indexOf(diagonal)}`}>
            {[key, `(${i}, ${j})`, index, stride, length, offset].map((value) => (
              <td>{value}</td>
            ))}
          </tr>
        );
      })}
    </Table>
  );
}

interface ExplorerProps {
  grid: ValueGrid;
  direction: Direction;
  /** None until the user has picked. */
  picks?: number[];
  onPicks(picks: number[]): void;
}

export function Explorer({ grid, direction, picks, onPicks }: ExplorerProps) {
  const [spot, setSpot] = useState<Spot>();
  const diagonals = useMemo(() => diagonalsOf(grid, direction), [grid, direction]);
  const exists = (rank: number) => rank < diagonals.length;
  const own = picks?.filter(exists);
  const ranks = own ?? (EXAMPLE_PICKS.every(exists) ? EXAMPLE_PICKS : []);
  const picked = useMemo(() => ranks.map((rank) => diagonals[rank]), [diagonals, String(ranks)]);
  const drawing = useMemo(
    () => drawDiagonals(grid, direction, picked, language.value),
    [picked, language.value],
  );

  function pick({ row, col }: Cell) {
    const rank = keyAt(direction, row - 1, col - 1) - diagonals[0].key;
    if (own?.includes(rank)) onPicks(own.filter((other) => other !== rank));
    else onPicks(own?.length === 1 ? [...own, rank] : [rank]);
  }

  return (
    <>
      <Sheet title={t.grid}>
        <Picture
          drawing={drawing}
          margin={KEY_ROOM}
          help={t.help}
          readout={spot && cellText(grid, spot)}
          spot={spot}
          onSpot={setSpot}
          onPress={pick}
        />
        <h3>{t.lineUp}</h3>
        <LineUp grid={grid} direction={direction} picked={picked} />
      </Sheet>
      <Sheet title={t.all} class="listing">
        <Listing diagonals={diagonals.length > MAX_LISTED ? picked : diagonals} picked={picked} />
      </Sheet>
    </>
  );
}
