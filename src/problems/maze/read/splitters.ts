// The ways in which a maze's lines may hold its cells.

import { isAscii, isBlank, type TextLine } from "../../paste/paste.ts";
import {
  CHARACTERS,
  charactersOf,
  DELIMITERS,
  delimited,
  delimitersIn,
  ITEMS,
  SPACES,
  type Splitter,
} from "../../paste/splitters.ts";
import type { Legend } from "./legend.ts";

const indentOf = ({ text }: TextLine) => text.search(/\S/);

/** Spaces as open ground: every `step`th column from `left`. An editor may have trimmed a row's end. */
function drawing(left: number, step: 1 | 2, width: number, more?: Partial<Splitter>): Splitter {
  return {
    options: { split: step === 1 ? "characters" : "alternate", empty: "keep" },
    filler: " ",
    cells({ text }) {
      if (/\S/.test(text.slice(0, left))) return [];
      const all = charactersOf(
        text.slice(left, Math.max(text.trimEnd().length, Math.min(text.length, width))),
      );
      if (step === 1) return all;
      return all.some((cell, index) => index % 2 === 1 && cell !== " ")
        ? []
        : all.filter((_, index) => index % 2 === 0);
    },
    // A line of spaces is a row only if it is exactly as long as the others.
    isEmpty: (line) => isBlank(line) && (line.text.length !== width || width < 2),
    columnOf: (index) => left + index * step,
    ...more,
  };
}

/** Evenly spaced cells, as in `S . #`. */
const isSpacedOut = ({ text }: TextLine) => !/[^\s\p{M}][^\s\p{M}]|\S\s\s+\S/u.test(text);

/** The splitters for rows of characters: as drawn if spaces are among them, and otherwise trimmed. */
function byCharacter(lines: TextLine[], legend: Legend): Splitter[] {
  const isOfWalls = (text: string) =>
    charactersOf(text.trim()).every((one) => one === " " || legend.walls?.has(one));
  const rows = lines.filter(
    (line) =>
      !line.isList && !line.note && !isBlank(line) && (!line.numbers || isOfWalls(line.text)),
  );
  if (rows.length === 0 || (legend.hasGround && !legend.walls)) return [CHARACTERS];

  const left = rows.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  const right = rows.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
  const longest = rows.reduce((most, { text }) => Math.max(most, text.length), 0);
  const common = {
    ...(legend.hasGround && { isEmpty: isBlank }),
    ...(!rows.every(({ text }) => isAscii(text)) && { columnOf: undefined }),
  };
  // A margin is part of the maze only if the header counts it.
  const margins =
    left > 0 || longest > right ? [drawing(0, 1, longest, { ...common, only: "sized" })] : [];
  const asDrawn = drawing(left, 1, right, common);
  // Under named walls, `# abc #` may be a row, and the only one with a space.
  const labels = lines.filter(
    (line) => legend.walls && line.note === "label" && asDrawn.cells(line).length === right - left,
  );
  const drawn = rows.concat(labels);
  const hasBlankRow = lines.some((line) => isBlank(line) && !asDrawn.isEmpty(line));
  if (!hasBlankRow && !drawn.some(({ text }) => text.slice(left, right).includes(" ")))
    return [CHARACTERS, ...margins];

  const isEven = (row: TextLine) => indentOf(row) === left && row.text.trimEnd().length === right;
  const isValues =
    !hasBlankRow &&
    legend.options.split !== "characters" &&
    rows.every((row) => isSpacedOut(row) && (isEven(row) || legend.hasGround));
  if (isValues) return [{ ...asDrawn, only: "sized" }, ...margins];
  const splitters = [asDrawn, ...margins];
  // A copy that missed the first line's indent has even rows, once they are trimmed.
  const trimmed = drawn.map(({ text }) => text.trim());
  if (
    !hasBlankRow &&
    trimmed.every((text) => !text.includes(" ") && text.length === trimmed[0].length)
  ) {
    return [...splitters, { ...CHARACTERS, options: { split: "characters", empty: "drop" } }];
  }
  if (legend.walls) return splitters;
  if (right - left > 2) splitters.push(drawing(left, 2, right));
  if (rows.some(({ text }) => text.length < right)) {
    splitters.push({
      ...asDrawn,
      options: { split: "characters", empty: "drop" },
      filler: "",
      only: "unsized",
    });
  }
  return splitters;
}

export function mazeSplitters(lines: TextLine[], legend: Legend): Splitter[] {
  const { rows } = legend;
  const names = delimitersIn(rows).filter((name) => !legend.isNamed(DELIMITERS[name]));
  const separated = names.flatMap((name) => {
    const { dropping, keeping } = delimited(name, rows);
    // Some mazes leave open ground blank.
    return legend.hasGround && legend.options.empty !== "keep" ? [dropping] : [dropping, keeping];
  });
  const items = lines.some(({ isList }) => isList) ? [ITEMS] : [];
  return [...items, ...separated, ...byCharacter(lines, legend), SPACES];
}
