import type { Language, Phrase } from "../../core/phrase.ts";
import { clip } from "../../core/quote.ts";
import { type SvgNode, svg } from "../../core/svg.ts";
import { counted } from "../../core/wording.ts";
import {
  ACCENT,
  CELL,
  type Drawing,
  gridLines,
  INK,
  isLettered,
  label,
  middle,
  stackPanels,
  stroke,
  widthInEms,
} from "../grid/drawing.ts";
import {
  type Alignment,
  align,
  type Diagonal,
  type Direction,
  diagonalsOf,
  type ValueGrid,
} from "./diagonals.ts";

const KEY_COLOUR = "#1d4ed8";
/** Adds up to one diagonal step, and leaves a gap at each cell's value. */
const LINK_DASHES = `0 12 7 3 7 3 7 ${(CELL * Math.SQRT2 - 39).toFixed(2)}`;
const PICKED = [
  { fill: "#fde68a", edge: "#b45309" },
  { fill: "#c4e8c8", edge: "#166534" },
];

/**
 * The grid with every diagonal as a band, and its key past its last cell. Up to two `picked`
 * diagonals stand out, and with two, lines join the cells that face each other. O(cells).
 */
export function drawDiagonals(
  grid: ValueGrid,
  direction: Direction,
  picked: readonly Diagonal[] = [],
  language: Language = "en",
): Drawing {
  const diagonals = diagonalsOf(grid, direction);
  const alignment = picked.length === 2 ? align(direction, picked[0], picked[1]) : undefined;
  const round = { "stroke-linecap": "round" };
  const band = (diagonal: Diagonal) => bandPath(diagonal, direction);
  const parts = [
    gridLines(grid),
    stroke("bands", diagonals.map(band).join(""), "#e3edfb", 20, round),
    ...picked.map((diagonal, rank) =>
      svg("g", { class: `picked picked-${rank}`, ...round }, [
        stroke("picked-edge", band(diagonal), PICKED[rank].edge, 26),
        stroke("picked-band", band(diagonal), PICKED[rank].fill, 22),
      ]),
    ),
    ...(alignment ? [pairLinks(grid.cols, alignment)] : []),
    ...(isLettered([grid]) ? [values(grid), keys(diagonals, direction)] : []),
  ];
  const caption = [heading(diagonals.length, direction), ...notes(picked, alignment)];
  const { rows, cols } = grid;
  return stackPanels("diagonals", [
    { rows, cols, countFrom: 0, parts, halo: 22, caption: caption.map((line) => line[language]) },
  ]);
}

function heading(count: number, direction: Direction): Phrase {
  const [ja, key] = direction === "down-left" ? ["左下", "i+j"] : ["右下", "i−j"];
  return {
    en: `${counted(count, `${direction} diagonal`)}, key ${key}`,
    ja: `${ja}向きの対角線${count}本（キーは ${key}）`,
  };
}

function notes(picked: readonly Diagonal[], alignment?: Alignment): Phrase[] {
  if (!alignment) return [];
  const { shift, later, pairs } = alignment;
  const [first, second] = picked.map(({ key }) => key);
  const start =
    later === null
      ? {
          en: `Keys ${first} and ${second} start level`,
          ja: `キー ${first} と ${second} は同じ位置から始まります`,
        }
      : {
          en: `Key ${later} starts ${shift} later than key ${later === first ? second : first}`,
          ja: `キー ${later} はキー ${later === first ? second : first} より ${shift} 遅れて始まります`,
        };
  const facing = Number.isInteger(shift)
    ? {
        en: `${counted(pairs.length, "facing pair")} (dashed)`,
        ja: `向かい合うマスは${pairs.length}組（破線）`,
      }
    : {
        en: "A half step: no cell faces another",
        ja: "半歩のずれのため、向かい合うマスはありません",
      };
  return [start, facing];
}

function bandPath({ i, j, length }: Diagonal, direction: Direction): string {
  const reach = (length - 1) * CELL;
  return `M${middle(j)} ${middle(i)}l${direction === "down-left" ? -reach : reach} ${reach}`;
}

/** Each link runs from ring to ring, in dashes between the values that it passes. */
function pairLinks(cols: number, { pairs }: Alignment): SvgNode {
  const centre = (index: number) => [middle(index % cols), middle(Math.floor(index / cols))];
  const links = pairs.map(([from, to]) => `M${centre(from).join(" ")}L${centre(to).join(" ")}`);
  const rings = pairs
    .flat()
    .map((index) => `M${centre(index).join(" ")}h0`)
    .join("");
  const round = { "stroke-linecap": "round" };
  return svg("g", { class: "pairs" }, [
    stroke("pair-links", links.join(""), ACCENT, 2, { "stroke-dasharray": LINK_DASHES }),
    stroke("pair-rings", rings, ACCENT, 26, round),
    stroke("pair-cells", rings, "#fff", 22, round),
  ]);
}

/** A value as its cell has room for it. Neighbours tend to differ at the end, so that is kept. */
export function cellLabel(value: string): string {
  if (clip(value, 7) === value) return value;
  const characters = Array.from(new Intl.Segmenter().segment(value), ({ segment }) => segment);
  return `${characters.slice(0, 2).join("")}…${characters.slice(-4).join("")}`;
}

function values({ cols, values }: ValueGrid): SvgNode {
  const labels = values.map((value, index) => {
    const text = cellLabel(String(value));
    const size = Math.floor((CELL - 6) / widthInEms(text));
    const look = size < 13 ? { "font-size": size } : {};
    return label(middle(index % cols), middle(Math.floor(index / cols)), text, look);
  });
  return svg("g", { class: "values", fill: INK, "font-size": 13 }, labels);
}

/** Each key stands outside the grid, at the end of a line that leads out of its band. */
function keys(diagonals: readonly Diagonal[], direction: Direction): SvgNode {
  const step = direction === "down-left" ? -1 : 1;
  const ends = diagonals.map(({ i, j, length }) => [
    middle(j + step * (length - 1)),
    middle(i + length - 1),
  ]);
  const leaders = ends.map(([x, y]) => `M${x + step * 10} ${y + 10}l${step * 13} 13`);
  const labels = ends.map(([x, y], rank) => label(x + step * 31, y + 30, diagonals[rank].key));
  return svg("g", { class: "keys", fill: KEY_COLOUR, "font-size": 11, "font-weight": 700 }, [
    stroke("key-leaders", leaders.join(""), KEY_COLOUR, 1),
    ...labels,
  ]);
}
