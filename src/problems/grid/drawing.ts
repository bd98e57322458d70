// A plain picture of a grid, and the parts from which a problem can make its own.
import type { Cell, Size } from "../../core/cell.ts";
import { picture, type SvgNode, svg } from "../../core/svg.ts";

/** The side of a cell, in a picture's own units. */
export const CELL = 36;
/** With more cells than this, a picture leaves out the writing in them. */
const MAX_LETTERED_CELLS = 10_000;

export const INK = "#1f2937";
const FAINT_INK = "#5b6472";
export const ACCENT = "#c2261d";
/** Amber, blue, green, pink and violet. Translucent, so writing shows on them on any page. */
export const TINTS = ["#f59e0b73", "#3b82f666", "#22c55e66", "#ec489966", "#8b5cf666"] as const;

const MARGIN = 16;
const CAPTION_LINE = 20;
const RULER = 22;

/** Where a grid lies in its picture: the top left corner of its first cell. */
export interface GridBox extends Size {
  x: number;
  y: number;
}

export interface Drawing {
  node: SvgNode;
  /** One for each case. */
  grids: GridBox[];
}

/** One case, drawn with its first cell's corner at 0, 0. */
export interface Panel extends Size {
  /** A heading, then lines that explain the marks. */
  caption: string[];
  parts: SvgNode[];
  /** The number of the first row and column. */
  countFrom: 0 | 1;
  /** Room for marks that lie outside the grid, at its sides and below it. */
  halo?: number;
}

/** The case and the cell under a point of a picture, in the picture's own units. */
export function cellAtPoint(grids: readonly GridBox[], x: number, y: number) {
  for (const [index, grid] of grids.entries()) {
    const cell: Cell = { row: Math.ceil((y - grid.y) / CELL), col: Math.ceil((x - grid.x) / CELL) };
    const inside = cell.row >= 1 && cell.row <= grid.rows && cell.col >= 1 && cell.col <= grid.cols;
    if (inside) return { index, ...cell };
  }
  return undefined;
}

export function isLettered(sizes: readonly Size[]): boolean {
  return sizes.reduce((cells, { rows, cols }) => cells + rows * cols, 0) <= MAX_LETTERED_CELLS;
}

/** The middle of row or column `index`, counted from 0. */
export const middle = (index: number) => index * CELL + CELL / 2;

export function label(x: number, y: number, text: string | number, more = {}): SvgNode {
  return svg("text", { x, y, dy: "0.35em", ...more }, [String(text)]);
}

export function stroke(name: string, d: string, colour: string, width: number, more = {}): SvgNode {
  return svg("path", {
    class: name,
    d,
    fill: "none",
    stroke: colour,
    "stroke-width": width,
    ...more,
  });
}

/** Calls `found` with each longest run of indices below `length` that pass `test`. */
export function forEachRun(
  length: number,
  test: (index: number) => boolean,
  found: (start: number, length: number) => void,
): void {
  for (let start = 0; start < length; start++) {
    let end = start;
    while (end < length && test(end)) end++;
    if (end > start) found(start, end - start);
    start = end;
  }
}

/** One path that fills the cells passing `test`, so that a large grid is still a few elements. */
export function fillCells(
  name: string,
  { rows, cols }: Size,
  fill: string,
  test: (i: number, j: number) => boolean,
): SvgNode {
  const runs: string[] = [];
  for (let i = 0; i < rows; i++) {
    forEachRun(
      cols,
      (j) => test(i, j),
      (j, length) => runs.push(["M", j, " ", i, "h", length, "v1h-", length, "z"].join("")),
    );
  }
  return svg("path", { class: name, d: runs.join(""), fill, transform: `scale(${CELL})` });
}

export function gridLines({ rows, cols }: Size): SvgNode {
  const width = cols * CELL;
  const height = rows * CELL;
  const across = `h${width}m-${width} ${CELL}`.repeat(rows + 1);
  const down = `v${height}m${CELL}-${height}`.repeat(cols + 1);
  return stroke("grid-lines", `M0 0${across}M0 0${down}`, INK, 1, { "stroke-opacity": 0.14 });
}

function rulers({ rows, cols, countFrom, halo = 0 }: Panel): SvgNode {
  const away = -RULER / 2 - 2;
  const numbers = [
    ...Array.from({ length: rows }, (_, i) => label(away - halo, middle(i), i + countFrom)),
    ...Array.from({ length: cols }, (_, j) => label(middle(j), away, j + countFrom)),
  ];
  return svg("g", { class: "rulers", fill: FAINT_INK, "font-size": 11 }, numbers);
}

/** No font is at hand to measure, so this errs on the wide side. */
export function widthInEms(text: string): number {
  return [...text].reduce((ems, character) => ems + (character < "\u1100" ? 0.6 : 1), 0);
}

/** The panels one above another, each with its row and column numbers and its caption below. */
export function stackPanels(name: string, panels: readonly Panel[]): Drawing {
  const lettered = isLettered(panels);
  const grids: GridBox[] = [];
  let width = 0;
  let height = 0;
  const groups = panels.map((panel) => {
    const { rows, cols, caption, parts, halo = 0 } = panel;
    const x = MARGIN + RULER + halo;
    const y = height + MARGIN + RULER;
    const below = rows * CELL + halo + 4;
    const lines = caption.map((line, index) => {
      const look = index
        ? { "font-size": 12, fill: FAINT_INK }
        : { "font-size": 14, "font-weight": 600 };
      width = Math.max(width, x - halo + Math.ceil(widthInEms(line) * look["font-size"]));
      return label(
        -halo,
        below + (index + 1) * CAPTION_LINE,
        line[0].toUpperCase() + line.slice(1),
        look,
      );
    });
    grids.push({ x, y, rows, cols });
    width = Math.max(width, x + cols * CELL + halo + RULER / 2);
    height = y + below + (caption.length + 0.5) * CAPTION_LINE;
    return svg("g", { class: name, transform: `translate(${x} ${y})`, "text-anchor": "middle" }, [
      ...(lettered ? [rulers(panel)] : []),
      ...parts,
      svg("g", { class: "caption", fill: INK, "text-anchor": "start" }, lines),
    ]);
  });
  const title = panels.map(({ caption }) => caption[0]).join(" / ");
  return { node: picture(width + MARGIN, height + MARGIN, title, groups), grids };
}

/** A mark for `drawGrid`: the cells passing `test`, tinted. */
export function tintCells(
  size: Size,
  test: (i: number, j: number) => boolean,
  tint: string = TINTS[0],
): SvgNode {
  return fillCells("tinted", size, tint, test);
}

/**
 * Fills each `#`, leaves each `.` empty, and writes any other cell's text in it. It takes the colour
 * of the text around it, so it needs no style sheet on a dark page. `caption` is a heading, or that
 * and lines that explain the `marks`, which lie over the walls and under the writing. O(cells).
 */
export function drawGrid(
  caption: string | string[],
  size: Size,
  cells: readonly string[],
  marks: readonly SvgNode[] = [],
): SvgNode {
  const { rows, cols } = size;
  const texts = (isLettered([size]) ? cells : []).flatMap((text, cell) => {
    if (text === "#" || text === ".") return [];
    return label(middle(cell % cols), middle(Math.floor(cell / cols)), text);
  });
  const parts = [
    gridLines(size),
    fillCells("walls", size, "currentColor", (i, j) => cells[i * cols + j] === "#"),
    ...marks,
    svg("g", { fill: "currentColor", "font-size": 13 }, texts),
  ];
  const panel: Panel = { rows, cols, caption: [caption].flat(), parts, countFrom: 1 };
  return stackPanels("plain-grid", [panel]).node;
}
