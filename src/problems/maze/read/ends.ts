// A maze's start and goal: as letters in it, as numbers beside it, or as options.
import { type Cell, cellName } from "../../../core/cell.ts";
import { InputError, placeName, type Remedy } from "../../../core/input-error.ts";
import { quote } from "../../../core/quote.ts";
import { sizeName } from "../../../core/wording.ts";
import type { Framing } from "../../paste/framing.ts";
import { firstOf, type Paste, type TextLine } from "../../paste/paste.ts";
import type { Block } from "../../paste/table.ts";
import { END_NAMES, ENDS, type End, type Maze, positionOf, WALL } from "../maze.ts";
import type { MazeReadOptions } from "../options.ts";

/** An end of the maze, and the offset at which the text gives it. */
export interface Mark extends Cell {
  end: End;
  offset: number;
}

/** `start = (0, 4)` among other code, or `start 1 1` by itself. */
function labelled(names: string): RegExp {
  const name = `(?:${names})(?:[ _]?(?:pos|position|point|cell))?`;
  return new RegExp(
    String.raw`(?:(?<![a-z])${name}"? ?[=:]|^${name}) ?[[({]? ?(\d+)(?: ?, ?| )(\d+)`,
    "i",
  );
}

const NAMES: Record<End, string> = {
  start: "start|source|src|entrance|entry|begin|スタート",
  goal: "goal|end|destination|dest|dst|target|exit|finish|ゴール",
};
const LABELS: Record<End, RegExp> = { start: labelled(NAMES.start), goal: labelled(NAMES.goal) };

const MENTIONS = [
  /(start|goal|dest|スタート|ゴール).*\d|\b[sg][xyrcij]\b.*\d/i,
  // A pair in any brackets, but for the sides in `new int[2, 3]`.
  /(\(|\{|(?<!new \w+)\[) *\d+( *[,;] *| +)\d+ *[)\]}]/,
  /\{ *"?(x|y|r|row)"? *[:=] *\d/i,
  // A name of an end before two numbers, and a call that ends in four.
  new RegExp(
    String.raw`\b(${NAMES.start}|${NAMES.goal}|from|to|[stg](?= *[=:]))\b[ =:]+\d+[ ,]+\d`,
    "i",
  ),
  /\w\(.*(, *\d+){4} *\)/,
];

/** Whether a note seems to give an end, in any form. */
export const mentionsEnd = ({ text }: TextLine) =>
  MENTIONS.some((mention) => mention.test(text.slice(0, 500)));

function labelledMarks(notes: TextLine[]): Mark[] {
  return notes.flatMap((note) =>
    ENDS.flatMap((end) => {
      const [, row, col] = LABELS[end].exec(note.text.slice(0, 200))?.map(Number) ?? [];
      return row === undefined ? [] : { end, row, col, offset: firstOf(note) };
    }),
  );
}

/** The ends as the text numbers them. In code they are as likely counted from 0 as from 1. */
export function numberedEnds(
  { ends }: Block,
  { blocks, skipped }: Framing,
): { marks: Mark[]; isCode: boolean } {
  if (!ends) return { marks: blocks.length === 1 ? labelledMarks(skipped) : [], isCode: true };
  const { numbers, lines } = ends;
  const marks: Mark[] = [
    { end: "start", row: numbers[0], col: numbers[1], offset: firstOf(lines[0]) },
    { end: "goal", row: numbers[2], col: numbers[3], offset: firstOf(lines[lines.length - 1]) },
  ];
  return { marks, isCode: lines.some(({ isList, text }) => isList || /[([]/.test(text)) };
}

/** The one cell that the marks give an end. A letter and numbers may both give it, if they agree. */
function markOf(paste: Paste, marks: Mark[], end: End, options: MazeReadOptions): Mark | undefined {
  const [first, ...others] = marks.filter((mark) => mark.end === end);
  const second = others.find(({ row, col }) => row !== first.row || col !== first.col);
  if (!second) return first;
  const place = placeName(paste.placeAt(first.offset));
  const phrase = {
    en: `a second ${end}; the first is at ${place.en}`,
    ja: `${END_NAMES[end]}が2つあります（1つ目は${place.ja}）`,
  };
  const when = { en: "if another character marks it", ja: "ほかの文字で示した場合" };
  throw paste.fault(
    "bad-end",
    phrase,
    second.offset,
    options[end] ? undefined : { when, options: { [end]: undefined } },
  );
}

/** An end's position: as the options choose it, or else as the text does. `ifWall` is the advice for one on a wall. */
export function locate(
  paste: Paste,
  maze: Maze,
  marks: Mark[],
  end: End,
  options: MazeReadOptions,
  ifWall?: Remedy,
): number | null {
  const { rows, cols, padded } = maze;
  const chosen = options[end];
  const mark = typeof chosen === "object" ? undefined : markOf(paste, marks, end, options);
  const cell = typeof chosen === "object" ? chosen : mark;
  if (!cell && typeof chosen === "string") {
    throw new InputError("bad-end", {
      en: `the ${end}, ${quote(chosen)}, is not in the maze`,
      ja: `${END_NAMES[end]}の文字 ${quote(chosen)} が迷路にありません`,
    });
  }
  if (!cell) return null;
  const isInside = cell.row >= 1 && cell.row <= rows && cell.col >= 1 && cell.col <= cols;
  if (isInside && padded[positionOf(cell, cols)] !== WALL) return positionOf(cell, cols);
  const name = cellName(cell);
  const size = sizeName(maze);
  const fault = isInside
    ? { en: " counted from 1, is on a wall", ja: "は壁の上にあります（行と列は1始まり）" }
    : {
        en: ` is outside the maze, which has ${size.en}, counted from 1`,
        ja: `は迷路（${size.ja}、1始まり）の外にあります`,
      };
  const phrase = {
    en: `the ${end}, at ${name.en},${fault.en}`,
    ja: `${END_NAMES[end]}（${name.ja}）${fault.ja}`,
  };
  const remedies = isInside && ifWall ? [ifWall] : undefined;
  throw new InputError("bad-end", phrase, mark && paste.placeAt(mark.offset), { remedies });
}
