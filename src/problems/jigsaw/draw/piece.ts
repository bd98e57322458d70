import { type SvgNode, svg } from "../../../core/svg.ts";
import { FLAT, type Piece, TAB } from "../puzzle.ts";

/** A piece's body is a square of this side around the origin; tabs reach `TAB_REACH` beyond it. */
export const PIECE_SIZE = 100;
export const TAB_REACH = 23;

const HALF = PIECE_SIZE / 2;
const INK = "#3d3527";

// biome-ignore format: three cubic curves, as [along the side, outwards]; symmetric, so a tab fills any socket
const KNOB = [
  [[-3, 0], [-5, 5], [-9, 9]],
  [[-20, 27], [20, 27], [9, 9]],
  [[5, 5], [3, 0], [12, 0]],
];

/** A point beside the top side, carried round to the given side (0 to 3). */
function point(side: number, along: number, outwards: number): [x: number, y: number] {
  let x = along;
  let y = -HALF - outwards;
  for (let turn = 0; turn < side; turn++) [x, y] = [-y, x];
  return [x, y];
}

/** The outline of a piece as it is listed, as SVG path data. */
export function piecePath(piece: Piece): string {
  const sides = piece.map((shape, side) => {
    const toCorner = `L${point(side, HALF, 0)}`;
    if (shape === FLAT) return toCorner;
    const sign = shape === TAB ? 1 : -1;
    const curves = KNOB.map(
      (curve) => `C${curve.map(([along, out]) => point(side, along, out * sign)).join(" ")}`,
    );
    return `L${point(side, -12, 0)}${curves.join("")}${toCorner}`;
  });
  return `M${point(0, -HALF, 0)}${sides.join("")}Z`;
}

/** A numbered piece around the origin, turned so that its listed top, marked by an arrowhead, faces `direction`. */
export function drawPiece(number: number, piece: Piece, direction = 1, fill = "#f6e7c1"): SvgNode {
  return svg("g", { class: "piece" }, [
    svg("g", { transform: `rotate(${(direction - 1) * 90})` }, [
      svg("path", {
        class: "piece-body",
        d: piecePath(piece),
        fill,
        stroke: INK,
        "stroke-width": 2,
        "stroke-linejoin": "round",
      }),
      svg("path", { class: "piece-top", d: "M-34,-42l6,11h-12Z", fill: INK }),
    ]),
    svg(
      "text",
      {
        class: "piece-number",
        y: 9,
        "text-anchor": "middle",
        "font-size": 26,
        "font-weight": 600,
        fill: INK,
      },
      [String(number)],
    ),
  ]);
}
