import { useMemo, useState } from "preact/hooks";
import { type Cell, cellName } from "../../../core/cell.ts";
import { type Castle, EAST, NORTH, SOUTH, WEST } from "../../../problems/castle/castle.ts";
import { drawCastles } from "../../../problems/castle/draw.ts";
import { CELL } from "../../../problems/grid/drawing.ts";
import { language, say } from "../../ui/language.ts";
import { Picture, type Spot } from "../picture.tsx";
import { type Partition, partitionAt, toggled } from "./subject.ts";
import { t } from "./words.ts";

const SIDES = [
  ["west", WEST],
  ["north", NORTH],
  ["east", EAST],
  ["south", SOUTH],
] as const;

/** `row 1, column 2: 6 = north 2 + east 4`. */
function sumText({ cols, walls }: Castle, cell: Cell): string {
  const value = walls[(cell.row - 1) * cols + cell.col - 1];
  const terms = SIDES.filter(([, bit]) => value & bit).map(([name, bit]) => `${t[name]} ${bit}`);
  return `${say(cellName(cell))}: ${value ?? ""}${value ? ` = ${terms.join(" + ")}` : ""}`;
}

function partitionPath(cols: number, { cell, side }: Partition): string {
  const corner = `M${((cell % cols) + 1) * CELL} ${(Math.floor(cell / cols) + 1) * CELL}`;
  return `${corner}${side === SOUTH ? "h" : "v"}-${CELL}`;
}

export function FloorPlan(props: { castle: Castle; onChange: (castle: Castle) => void }) {
  const { castle, onChange } = props;
  const [spot, setSpot] = useState<Spot>();
  const drawing = useMemo(() => drawCastles([castle], language.value), [castle, language.value]);
  const aimed = spot && partitionAt(castle, spot);
  function toggleAt(pressed: Spot) {
    const partition = partitionAt(castle, pressed);
    if (partition) onChange(toggled(castle, partition));
  }
  return (
    <Picture
      drawing={drawing}
      help={t.help}
      readout={spot && sumText(castle, spot)}
      spot={spot}
      onSpot={setSpot}
      onPress={toggleAt}
    >
      {aimed && <path class="aimed" d={partitionPath(castle.cols, aimed)} />}
    </Picture>
  );
}
