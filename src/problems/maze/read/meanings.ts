// The mazes that some rows can be: with either digit open, and with ends counted from 0 or from 1.
import type { Warning } from "../../../core/input-error.ts";
import type { Phrase } from "../../../core/phrase.ts";
import { type Framing, isSized } from "../../paste/framing.ts";
import type { Meaning } from "../../paste/kind.ts";
import { firstOf, type Paste } from "../../paste/paste.ts";
import { ifRead, swappedWarnings } from "../../paste/read.ts";
import { type Splitter, spansOf } from "../../paste/splitters.ts";
import type { Block } from "../../paste/table.ts";
import { findAreas } from "../areas.ts";
import { cellOf, ENDS, type End, type Maze, OPEN, WALL } from "../maze.ts";
import { shortestDistance } from "../route.ts";
import { locate, type Mark, mentionsEnd, numberedEnds } from "./ends.ts";
import { characterOf, type Legend } from "./legend.ts";

const FROM_ZERO: Phrase = {
  en: "rows and columns of the ends are counted from 0",
  ja: "座標の行と列を0始まりとして読みました",
};
/** A third letter tells no more than the second did. */
const MOST_MARKS = 8;
const MOST_NOTES = 100;

interface Text {
  paste: Paste;
  legend: Legend;
  splitter: Splitter;
  framing: Framing;
}

/** A maze with no ends yet, and the letters in it. */
function ground({ legend, splitter }: Text, { rows, cols, lines }: Block, open: 0 | 1) {
  const padded = new Uint8Array((rows + 2) * (cols + 2));
  const marks: Mark[] = [];
  const known = new Map<string, { value: number; ends: End[] }>();
  let cell = 0;
  for (const line of lines) {
    const cells = splitter.cells(line);
    const count = lines.length === rows ? cols : cells.length;
    for (let index = 0; index < count; index++, cell++) {
      const text = cells[index] ?? splitter.filler;
      let kind = known.get(text);
      if (!kind) {
        const character = characterOf(text);
        const isWall = (index >= cells.length && text === "") || legend.isWall(character, open);
        kind = { value: isWall ? WALL : OPEN, ends: legend.endsMarkedBy(character) };
        known.set(text, kind);
      }
      const row = Math.floor(cell / cols) + 1;
      const col = (cell % cols) + 1;
      padded[row * (cols + 2) + col] = kind.value;
      for (const end of marks.length < MOST_MARKS ? kind.ends : []) {
        marks.push({ end, row, col, offset: spansOf(line, splitter)[index][0] });
      }
    }
  }
  return { maze: { rows, cols, padded, start: null, goal: null }, marks };
}

function mazesOf(text: Text, open: 0 | 1, origin: 0 | 1, blocks = text.framing.blocks): Maze[] {
  const { paste, legend, framing } = text;
  const other = String(1 - open);
  const when = { en: `if ${other} is open ground`, ja: `${other} が通路の場合` };
  const ifWall = legend.isMatrix ? { when, options: { open: other } } : undefined;
  return blocks.map((block) => {
    const { maze, marks } = ground(text, block, open);
    for (const mark of numberedEnds(block, framing).marks) {
      marks.push({ ...mark, row: mark.row + 1 - origin, col: mark.col + 1 - origin });
    }
    const [start, goal] = ENDS.map((end) =>
      locate(paste, maze, marks, end, legend.options, ifWall),
    );
    return { ...maze, start, goal };
  });
}

/** The judges count from 1, so only a 0 or code makes the ends count from 0. Undefined with no ends. */
function originsOf({ legend, framing }: Text): (0 | 1 | undefined)[] {
  const all = framing.blocks.map((block) => ({ block, ...numberedEnds(block, framing) }));
  const { origin, start, goal } = legend.options;
  const isUsed = ({ end }: Mark) => typeof { start, goal }[end] !== "object";
  if (!all.some(({ marks }) => marks.some(isUsed))) return [undefined];
  if (origin !== undefined) return [origin];
  const fitsFromZero = all.every(({ block, marks }) =>
    marks.every(({ row, col }) => row < block.rows && col < block.cols),
  );
  if (!fitsFromZero) return [1];
  if (all.some(({ marks }) => marks.some(({ row, col }) => row * col === 0))) return [0];
  return all[0].isCode ? [0, 1] : [1];
}

const endsOf = ({ start, goal }: Maze) => Number(start !== null) + Number(goal !== null);

function endsName([{ start, goal, cols }]: Maze[]): Phrase | undefined {
  if (start === null || goal === null) return undefined;
  const [from, to] = [start, goal].map((position) =>
    Object.values(cellOf(position, cols)).join(","),
  );
  return { en: `from ${from} to ${to}`, ja: `${from} から ${to} へ` };
}

function meaningOf(text: Text, open: 0 | 1, origin: 0 | 1 | undefined): Meaning<Maze> {
  const { paste, legend, framing } = text;
  const grids = mazesOf(text, open, origin ?? 1);
  const [first] = framing.blocks;
  const { marks } = numberedEnds(first, framing);
  const warnings: Warning[] = swappedWarnings(
    paste,
    framing.layout.includes("width,height") ? framing.blocks : [],
  );
  if (origin === 0 && legend.options.origin === undefined) {
    warnings.push({
      code: "counted-from-zero",
      phrase: FROM_ZERO,
      place: paste.placeAt(marks[0].offset),
    });
  }
  // With no header, the first two numbers may be one, above a start alone.
  const mayBeHeader =
    framing.layout === "ends,rows" &&
    first.ends?.numbers.slice(0, 2).join() === `${first.rows},${first.cols}`;
  return {
    grids,
    warnings,
    options: { ...(legend.isMatrix && { open }), ...(origin !== undefined && { origin }) },
    needs: mayBeHeader ? "layout" : undefined,
    about: endsName(grids),
    used:
      origin === undefined
        ? []
        : framing.skipped.filter((line) => marks.some(({ offset }) => offset === firstOf(line))),
    isWeak: grids.some((maze) => endsOf(maze) === 1),
  };
}

/** With no ends the answer is a count of areas, which would pass for the distance that such a note asks. */
function checkNoEndsAreMeant({ paste, framing, legend }: Text): void {
  const note = !legend.options.ask && framing.skipped.slice(-MOST_NOTES).find(mentionsEnd);
  if (!note) return;
  const phrase = {
    en: "this line seems to give an end, in a form that cannot be read; write start = (row, col) and goal = (row, col)",
    ja: "この行はスタートかゴールのようですが、読み取れません。start = (行, 列)、goal = (行, 列) の形で書いてください",
  };
  const when = { en: "for the number of open areas", ja: "領域の数を求める場合" };
  throw paste.fault("bad-end", phrase, firstOf(note), { when, options: { ask: "areas" } });
}

/** With no header, the spaces beside a drawing are part of it only if they shorten its route or join its areas. */
function isMarginAmiss(text: Text, origin: 0 | 1): boolean {
  const { splitter, framing } = text;
  const { margin } = splitter;
  if (!margin || isSized(framing.layout)) return false;
  const [without, within] = [margin.without, margin.within].map((one) => {
    const blocks = framing.blocks.map((block) => ({
      ...block,
      cols: block.lines.reduce((most, line) => Math.max(most, one.cells(line).length), 0),
    }));
    return ifRead(() => mazesOf({ ...text, splitter: one }, 0, origin, blocks)).at(0);
  });
  const differs = (maze: Maze, narrow?: Maze) =>
    !narrow ||
    findAreas(maze).count < findAreas(narrow).count ||
    (endsOf(maze) === 2 && shortestDistance(maze) !== shortestDistance(narrow));
  const isGround = Boolean(within?.some((maze, index) => differs(maze, without?.[index])));
  return isGround !== (splitter.cells === margin.within.cells);
}

export function mazeMeanings(text: Text): Meaning<Maze>[] {
  const { legend, framing } = text;
  const { open } = legend.options;
  const origins = originsOf(text);
  if (isMarginAmiss(text, origins[0] ?? 1)) return [];
  const fitting =
    origins.length > 1
      ? origins.flatMap((origin) => ifRead(() => meaningOf(text, open ?? 0, origin)))
      : [];
  const meanings = fitting.length > 0 ? fitting : [meaningOf(text, open ?? 0, origins[0])];
  const { grids } = meanings[0];
  if (grids.every((maze) => endsOf(maze) === 0)) checkNoEndsAreMeant(text);
  if (
    framing.layout === "blocks" &&
    grids.some((maze) => endsOf(maze) === 1 || endsOf(maze) !== endsOf(grids[0]))
  )
    return [];
  if (!legend.isMatrix || open !== undefined || grids.some((maze) => endsOf(maze) < 2))
    return meanings;
  // Letters among digits do not say which is open. A route along the 1s is unlikely to be chance.
  const others = ifRead(() => meaningOf(text, 1, origins[0]));
  return [
    ...meanings,
    ...others.filter((other) => other.grids.some((maze) => findAreas(maze).joinsEnds)),
  ];
}
