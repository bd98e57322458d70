import { cellName } from "../../core/cell.ts";
import type { Language, Phrase } from "../../core/phrase.ts";
import { type SvgNode, svg } from "../../core/svg.ts";
import { counted, inCase } from "../../core/wording.ts";
import {
  ACCENT,
  CELL,
  type Drawing,
  fillCells,
  forEachRun,
  gridLines,
  INK,
  isLettered,
  label,
  middle,
  type Panel,
  stackPanels,
  stroke,
} from "../grid/drawing.ts";
import { type Castle, NORTH, WEST } from "./castle.ts";
import { colourRooms } from "./colours.ts";
import { bestWall, findRooms, type Rooms, type Wall } from "./solve.ts";

const FLOORS = ["#fde9b4", "#cde3fa", "#d0edd0", "#fbd7d4", "#e3daf7", "#c6eded"];

/**
 * The castles in one picture. Neighbouring rooms differ in colour and show their sizes, the largest
 * is hatched, and the best wall is dashed and ringed. O(cells).
 */
export function drawCastles(castles: readonly Castle[], language: Language = "en"): Drawing {
  const lettered = isLettered(castles);
  const panels = castles.map((castle, index): Panel => {
    const rooms = findRooms(castle);
    const wall = bestWall(rooms);
    const [heading, ...notes] = caption(rooms, wall);
    const parts = [
      ...floors(rooms),
      gridLines(castle),
      hatching(rooms),
      walls(castle),
      ...(lettered ? [roomSizes(rooms)] : []),
      ...(wall ? [wallMark(wall)] : []),
    ];
    const lines = [inCase(heading, index, castles.length), ...notes].map((line) => line[language]);
    return { rows: castle.rows, cols: castle.cols, countFrom: 1, caption: lines, parts };
  });
  return stackPanels("castle", panels);
}

function caption({ sizes, largest }: Rooms, wall: Wall | null): Phrase[] {
  const heading = {
    en: `${counted(sizes.length, "room")}, largest ${largest} (hatched)`,
    ja: `部屋は${sizes.length}個、最大は${largest}マス（斜線）`,
  };
  if (!wall) return [heading];
  const { en, ja } = cellName(wall);
  const north = wall.side === "N";
  const best = {
    en: `Best wall (ringed): ${north ? "north" : "east"} of ${en}`,
    ja: `最良の壁（丸印）: ${ja}の${north ? "北" : "東"}`,
  };
  const gain = {
    en: `Removing it makes a room of ${wall.merged}`,
    ja: `取り除くと${wall.merged}マスの部屋になります`,
  };
  return [heading, best, gain];
}

function floors(rooms: Rooms): SvgNode[] {
  const colours = colourRooms(rooms);
  const colourAt = (i: number, j: number) => colours[rooms.labels[i * rooms.cols + j] - 1];
  return FLOORS.map((fill, colour) =>
    fillCells(`floor floor-${colour}`, rooms, fill, (i, j) => colourAt(i, j) === colour),
  ).filter((floor) => floor.attributes.d);
}

/** Marks the first of the largest rooms. */
function hatching({ cols, labels, sizes, largest }: Rooms): SvgNode {
  const room = sizes.indexOf(largest) + 1;
  const lines: string[] = [];
  labels.forEach((other, cell) => {
    if (other !== room) return;
    lines.push(
      ["M", cell % cols, " ", Math.floor(cell / cols), "m0 .5l.5-.5m.5 0l-1 1m.5 0l.5-.5"].join(""),
    );
  });
  const look = { "stroke-opacity": 0.3, transform: `scale(${CELL})` };
  return stroke("largest", lines.join(""), INK, 0.03, look);
}

function walls({ rows, cols, walls }: Castle): SvgNode {
  const lines = [`M0 0H${cols * CELL}V${rows * CELL}H0z`];
  for (let i = 1; i < rows; i++) {
    forEachRun(
      cols,
      (j) => (walls[i * cols + j] & NORTH) > 0,
      (j, length) => lines.push(`M${j * CELL} ${i * CELL}h${length * CELL}`),
    );
  }
  for (let j = 1; j < cols; j++) {
    forEachRun(
      rows,
      (i) => (walls[i * cols + j] & WEST) > 0,
      (i, length) => lines.push(`M${j * CELL} ${i * CELL}v${length * CELL}`),
    );
  }
  const look = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return stroke("walls", lines.join(""), INK, 4, look);
}

/** Each room's size, in its first cell. */
function roomSizes({ cols, labels, sizes, largest }: Rooms): SvgNode {
  const marked = sizes.indexOf(largest) + 1;
  const parts: SvgNode[] = [];
  let nextRoom = 1;
  labels.forEach((room, cell) => {
    if (room !== nextRoom) return;
    nextRoom++;
    const x = middle(cell % cols);
    const y = middle(Math.floor(cell / cols));
    const size = sizes[room - 1];
    if (room !== marked) {
      parts.push(label(x, y, size, size > 999 ? { "font-size": 11 } : {}));
      return;
    }
    const look = { fill: "#fff", "font-weight": 700, "font-size": size > 99 ? 9 : 13 };
    parts.push(svg("circle", { cx: x, cy: y, r: size > 99 ? 14 : 11 }), label(x, y, size, look));
  });
  return svg("g", { class: "room-sizes", fill: INK, "font-size": 13 }, parts);
}

function wallMark({ row, col, side }: Wall): SvgNode {
  const north = side === "N";
  const [cx, cy] = north ? [middle(col - 1), (row - 1) * CELL] : [col * CELL, middle(row - 1)];
  const half = CELL / 2 - 2;
  const line = north ? `M${cx - half} ${cy}h${2 * half}` : `M${cx} ${cy - half}v${2 * half}`;
  const [rx, ry] = north ? [half + 7, 8] : [8, half + 7];
  const ring = { x: cx - rx, y: cy - ry, width: 2 * rx, height: 2 * ry, rx: 8 };
  return svg("g", { class: "best-wall" }, [
    stroke("best-wall-gap", line, "#fff", 5),
    stroke("best-wall-line", line, ACCENT, 4, { "stroke-dasharray": "5 4" }),
    svg("rect", { ...ring, fill: "none", stroke: ACCENT, "stroke-width": 2 }),
  ]);
}
