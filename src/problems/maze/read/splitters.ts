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

/** A line of spaces is a row only if it is exactly as long as the others. */
const isEmptyBeside = (widths: number[]) => (line: TextLine) =>
  isBlank(line) && (line.text.length < 2 || !widths.includes(line.text.length));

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
    isEmpty: isEmptyBeside([width]),
    columnOf: (index) => left + index * step,
    ...more,
  };
}

/** Evenly spaced cells, as in `S . #`. */
const isSpacedOut = ({ text }: TextLine) => !/[^\s\p{M}][^\s\p{M}]|\S\s\s+\S/u.test(text);

/** The columns of `rows` with the spaces at each side that their open ground reaches. */
function withOpenSides(
  rows: TextLine[],
  legend: Legend,
  left: number,
  right: number,
  longest: number,
): [from: number, to: number] {
  const isOpen = (character = " ") => !legend.isWall(character, 0);
  const opensLeft =
    rows.every(({ text }) => /^ *$/.test(text.slice(0, left))) &&
    rows.some(({ text }) => isOpen(charactersOf(text.slice(left, left + 8))[0]));
  const opensRight =
    rows.every(({ text }) => /^ *$/.test(text.slice(right))) &&
    rows.some(({ text }) =>
      isOpen(charactersOf(text.slice(0, right).padEnd(right).slice(-8)).at(-1)),
    );
  return [opensLeft ? 0 : left, opensRight ? longest : right];
}

/** The splitters for rows of characters: as drawn if spaces are among them, and otherwise trimmed. */
function byCharacter(lines: TextLine[], legend: Legend): Splitter[] {
  const isOfWalls = (text: string) =>
    charactersOf(text.trim()).every((one) => one === " " || legend.walls?.has(one));
  const rows = lines.filter(
    (line) =>
      !line.isList && !line.note && !isBlank(line) && (!line.numbers || isOfWalls(line.text)),
  );
  if (rows.length === 0 || (legend.hasGround && !legend.walls)) return [CHARACTERS];

  const inked = [
    rows.reduce((least, row) => Math.min(least, indentOf(row)), Infinity),
    rows.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0),
  ];
  const longest = rows.reduce((most, { text }) => Math.max(most, text.length), 0);
  const areQuoted = rows.every(({ isQuoted }) => isQuoted);
  const [left, right] = areQuoted ? [0, longest] : inked;
  const common = {
    isEmpty: legend.hasGround ? isBlank : isEmptyBeside([right, longest]),
    ...(!rows.every(({ text }) => isAscii(text)) && { columnOf: undefined }),
  };
  // A header may count a margin, or leave out one that quotes hold.
  const [from, to] = areQuoted ? inked : [0, longest];
  const margins =
    from !== left || to !== right ? [drawing(from, 1, to, { ...common, only: "sized" })] : [];
  const asDrawn = drawing(left, 1, right, common);
  // Under named walls, `# abc #` may be a row, and the only one with a space.
  const labels = lines.filter(
    (line) => legend.walls && line.note === "label" && asDrawn.cells(line).length === right - left,
  );
  const drawn = rows.concat(labels);
  const hasBlankRow = lines.some((line) => isBlank(line) && !asDrawn.isEmpty(line));
  const hasSpaces = hasBlankRow || drawn.some(({ text }) => text.slice(left, right).includes(" "));
  const hasNoOtherGround = () =>
    rows.every(({ text }) =>
      charactersOf(text.trim()).every(
        (one) => legend.isWall(one, 0) || legend.endsMarkedBy(one).length > 0,
      ),
    );
  const areSpacesGround =
    hasSpaces || (margins.length > 0 && (legend.options.empty === "keep" || hasNoOtherGround()));
  if (!areSpacesGround) return [CHARACTERS, ...margins];

  const isEven = (row: TextLine) => indentOf(row) === left && row.text.trimEnd().length === right;
  const isValues =
    hasSpaces &&
    !hasBlankRow &&
    legend.options.split !== "characters" &&
    rows.every((row) => isSpacedOut(row) && (isEven(row) || legend.hasGround));
  if (isValues) return [{ ...asDrawn, only: "sized" }, ...margins];

  const dropping = { split: "characters", empty: "drop" } as const;
  const splitters = [asDrawn, ...margins];
  const [first, last] = withOpenSides(drawn, legend, left, right, longest);
  const hasOpenSide = first < left || last > right;
  if (hasOpenSide) {
    const margin = { without: asDrawn, within: drawing(first, 1, last, common) };
    splitters.splice(0, 1, { ...asDrawn, margin }, { ...margin.within, margin, only: "unsized" });
  }
  // A copy that missed the first line's indent has even rows, once they are trimmed.
  const trimmed = drawn.map(({ text }) => text.trim());
  if (
    !hasBlankRow &&
    !areQuoted &&
    trimmed.every((text) => !text.includes(" ") && text.length === trimmed[0].length)
  ) {
    return [...splitters, { ...CHARACTERS, options: dropping }];
  }
  if (!legend.walls && right - left > 2) splitters.push(drawing(left, 2, right));
  const isRagged = !legend.walls && rows.some(({ text }) => text.length < right);
  if (isRagged || hasOpenSide)
    splitters.push({ ...asDrawn, options: dropping, filler: isRagged ? "" : " ", only: "unsized" });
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
