import type { ComponentChildren, TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { Cell } from "../../core/cell.ts";
import { CELL, cellAtPoint, type Drawing } from "../../problems/grid/drawing.ts";
import { type Arrow, arrowOf } from "../ui/arrows.ts";
import { elementOf } from "../ui/elements.ts";
import { t } from "./words.ts";

/** A cell, and where in it a pointer is: both from −0.5 to 0.5. A keyboard's is at the centre. */
export interface Spot extends Cell {
  down: number;
  right: number;
}

interface PictureProps {
  /** Of one case. */
  drawing: Drawing;
  /** Room around the grid, in the drawing's units. The caption is cropped away. */
  margin?: number;
  help: string;
  /** Says what is at the spot. */
  readout: ComponentChildren;
  spot?: Spot;
  onSpot(spot?: Spot): void;
  /** A click or Enter; or Shift and an arrow, as a click at that side of the cell. */
  onPress(spot: Spot): void;
  /** Drawn over the grid, with its first cell's corner at 0, 0. */
  children?: ComponentChildren;
}

const RULER_ROOM = 26;

export const spotAt = ({ row, col }: Cell): Spot => ({ row, col, down: 0, right: 0 });

const LARGEST_SCALE = 1.9;
const TALLEST_PX = 620;
/** A picture beyond this, in its own units, has cells too small to aim at on a phone. */
const LARGE = 520;

/** Fits a picture to the room there is, and offers a large one at full size, to scroll about in. */
function Magnifier(props: { width: number; height: number; children: ComponentChildren }) {
  const { width, height, children } = props;
  const [wanted, setWanted] = useState(false);
  const isLarge = Math.max(width, height) > LARGE;
  const fitted = `min(100%, ${width * Math.min(LARGEST_SCALE, TALLEST_PX / height)}px)`;
  return (
    <>
      <div class="magnifier" style={{ "--width": isLarge && wanted ? `${width}px` : fitted }}>
        {children}
      </div>
      {isLarge && (
        <button type="button" onClick={() => setWanted(!wanted)}>
          {wanted ? t.zoomOut : t.zoomIn}
        </button>
      )}
    </>
  );
}

function movedSpot(from: Cell, { down, right }: Arrow, { rows, cols }: Drawing["grids"][0]): Spot {
  const within = (value: number, most: number) => Math.max(1, Math.min(value, most));
  return spotAt({ row: within(from.row + down, rows), col: within(from.col + right, cols) });
}

/** A drawing that a pointer or a keyboard can explore. */
export function Picture(props: PictureProps) {
  const { drawing, margin = 8, spot, onSpot, onPress } = props;
  const [grid] = drawing.grids;
  const [title] = drawing.node.children;
  const parts = useMemo(() => drawing.node.children.slice(1).map(elementOf), [drawing]);
  const helpId = useId();
  const [width, height] = [grid.cols, grid.rows].map((n) => n * CELL + RULER_ROOM + 2 * margin);

  function spotUnder({ clientX, clientY, currentTarget }: TargetedMouseEvent<SVGSVGElement>) {
    const inverse = currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(inverse);
    const cell = cellAtPoint(drawing.grids, x, y);
    const offset = (along: number) => ((along / CELL) % 1) - 0.5;
    return cell && { ...spotAt(cell), down: offset(y - grid.y), right: offset(x - grid.x) };
  }

  function onKeyDown(event: TargetedKeyboardEvent<SVGSVGElement>) {
    const arrow = arrowOf(event);
    const at = spotAt(spot ?? { row: 1, col: 1 });
    if (arrow && event.shiftKey) onPress({ ...at, down: arrow.down / 2, right: arrow.right / 2 });
    else if (arrow) onSpot(movedSpot(at, arrow, grid));
    else if (event.key === "Enter" || event.key === " ") onPress(at);
    else return;
    event.preventDefault();
    const cursor = event.currentTarget.querySelector(".cursor");
    requestAnimationFrame(() => cursor?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  return (
    <div class="picture">
      <Magnifier width={width} height={height}>
        <svg
          role="application"
          aria-label={typeof title === "string" ? title : title.children.join("")}
          aria-describedby={helpId}
          tabindex={0}
          viewBox={`${grid.x - margin - RULER_ROOM} ${grid.y - margin - RULER_ROOM} ${width} ${height}`}
          onPointerMove={(event) => onSpot(spotUnder(event))}
          onMouseLeave={() => onSpot()}
          onFocus={() => spot ?? onSpot(spotAt({ row: 1, col: 1 }))}
          onBlur={() => onSpot()}
          onKeyDown={onKeyDown}
          onClick={(event) => {
            const pressed = spotUnder(event);
            onSpot(pressed);
            if (pressed) onPress(pressed);
          }}
        >
          {parts}
          <g class="overlay" transform={`translate(${grid.x} ${grid.y})`}>
            {props.children}
            {spot && <CellMark cell={spot} class="cursor" />}
          </g>
        </svg>
      </Magnifier>
      <p class="readout" aria-live="polite">
        {props.readout}
      </p>
      <p class="aside" id={helpId}>
        {props.help}
      </p>
    </div>
  );
}

export function CellMark({ cell, class: name }: { cell: Cell; class: string }) {
  const [x, y] = [cell.col, cell.row].map((count) => (count - 1) * CELL + 4);
  return <rect class={name} x={x} y={y} width={CELL - 8} height={CELL - 8} rx={3} />;
}
