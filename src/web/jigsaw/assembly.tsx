import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import { drawPiece, PIECE_SIZE, piecePath } from "../../problems/jigsaw/draw/piece.ts";
import { type Board, type Layout, wrongJoints } from "../../problems/jigsaw/puzzle.ts";
import { elementOf } from "../ui/elements.ts";
import { Scene } from "./scene.tsx";

export type Point = [x: number, y: number];

/** A piece that is not yet joined to any other is drawn this much smaller. */
export const LOOSE_SCALE = 0.6;
const MARGIN = 6;
const LARGEST_CELL_PX = 130;
const TALLEST_PX = 520;

export function centreOf({ cols }: Board, cell: number): Point {
  return [((cell % cols) + 0.5) * PIECE_SIZE, (Math.floor(cell / cols) + 0.5) * PIECE_SIZE];
}

export function JointMark({ at, joined }: { at: Point; joined: boolean }) {
  return (
    <g class={joined ? "mark yes" : "mark no"} transform={`translate(${at})`}>
      <circle r={14} />
      {joined ? <circle r={6} /> : <path d="M-5-5l10 10M5-5l-10 10" />}
    </g>
  );
}

interface AssemblyProps {
  board: Board;
  layout: Layout;
  caption: string;
  /** The pieces that show their part of the picture; all of them by default. */
  joined?: ReadonlySet<number>;
  /** Makes this a rival to that layout: it shows no picture, and crosses the joints that differ. */
  against?: Layout;
  children?: ComponentChildren;
}

function differences(board: Board, layout: Layout, against: Layout): Point[] {
  return wrongJoints({ ...board, solution: against }, layout).map(({ from, to }) => {
    const a = centreOf(board, from);
    const b = centreOf(board, to);
    return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  });
}

/** Pieces in a layout, with the picture showing through those that are joined. */
export function Assembly({ board, layout, caption, joined, against, children }: AssemblyProps) {
  const clip = useId();
  const { rows, cols, pieces } = board;
  const drawn = useMemo(
    () => layout.map(([piece, facing]) => elementOf(drawPiece(piece, pieces[piece - 1], facing))),
    [layout],
  );
  const isPictured = (piece: number) => !against && (joined?.has(piece) ?? true);
  const [width, height] = [cols, rows].map((count) => count * PIECE_SIZE + 2 * MARGIN);
  return (
    <figure class="assembly">
      <svg
        role="img"
        aria-label={caption}
        viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
        style={{ maxWidth: `${cols * Math.min(LARGEST_CELL_PX, TALLEST_PX / rows)}px` }}
      >
        <clipPath id={clip}>
          {layout.map(
            ([piece, facing], cell) =>
              isPictured(piece) && (
                <path
                  d={piecePath(pieces[piece - 1])}
                  transform={`translate(${centreOf(board, cell)}) rotate(${(facing - 1) * 90})`}
                />
              ),
          )}
        </clipPath>
        <rect class="mat" width={cols * PIECE_SIZE} height={rows * PIECE_SIZE} />
        <g class="scene" clip-path={`url(#${clip})`}>
          <Scene rows={rows} cols={cols} hour={layout[0][0]} />
        </g>
        {layout.map(([piece], cell) => (
          <g transform={`translate(${centreOf(board, cell)})`}>
            <g
              class={isPictured(piece) ? "pictured" : "plain"}
              style={{ scale: String(against || isPictured(piece) ? 1 : LOOSE_SCALE) }}
            >
              {drawn[cell]}
            </g>
          </g>
        ))}
        {against &&
          differences(board, layout, against).map((at) => <JointMark at={at} joined={false} />)}
        {children}
      </svg>
      <figcaption aria-hidden="true">{caption}</figcaption>
    </figure>
  );
}
