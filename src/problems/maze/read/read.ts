import { InputError } from "../../../core/input-error.ts";
import { inRow, sizeOfRows } from "../../../core/rows.ts";
import type { TextInput } from "../../../core/text/decode.ts";
import type { GridKind } from "../../paste/kind.ts";
import type { Paste, TextLine } from "../../paste/paste.ts";
import { type GridFile, readExactOrPaste } from "../../paste/read.ts";
import { likelyRows } from "../../paste/splitters.ts";
import { exactMazes } from "../exact.ts";
import type { Maze } from "../maze.ts";
import type { MazeReadOptions } from "../options.ts";
import { Legend } from "./legend.ts";
import { mazeMeanings } from "./meanings.ts";
import { mazeSplitters } from "./splitters.ts";

interface Request extends MazeReadOptions {
  maxCells: number;
  answerTo(mazes: Maze[]): string;
}

function mazeKind(paste: Paste, lines: TextLine[], request: Request): GridKind<Maze> {
  const legend = new Legend(request, likelyRows(lines));
  return {
    maxCells: request.maxCells,
    hasCases: true,
    hasEnds: true,
    breaksAnywhere: false,
    takesAnything: legend.walls !== undefined,
    splitters: mazeSplitters(lines, legend),
    isCell: (cell, splitter) => legend.isCell(cell, splitter),
    whyNoCell: (cell, written) => legend.whyNoCell(cell, written),
    meanings: (framing, splitter) => mazeMeanings({ paste, legend, splitter, framing }),
  };
}

/** Every maze in a text, or an `InputError`. O(n). */
export function readMazes(input: TextInput, request: Request): GridFile<Maze> {
  const { layout, header, split, empty, open, origin, wall, start, goal, maxCells, answerTo } =
    request;
  const given = { layout, header, split, empty, open, origin };
  const reader = {
    answerTo,
    kindOf: (paste: Paste, lines: TextLine[]) => mazeKind(paste, lines, request),
  };
  const exact = (bytes: Uint8Array) => {
    const found = wall || start || goal ? undefined : exactMazes(bytes, maxCells);
    const layout = found?.isSized ? "height,width,rows" : "rows";
    return found && { grids: found.grids, options: { split: "characters", layout } as const };
  };
  return readExactOrPaste(input, given, reader, exact);
}

/** The maze in an array of rows, whose cells are what a text's would be. O(cells). */
export function mazeFromCells(cells: (string | number)[][], request: Request): GridFile<Maze> {
  sizeOfRows(cells, request.maxCells);
  try {
    const text = `[${cells.map((row) => JSON.stringify(row)).join(",\n")}]`;
    return { ...readMazes(text, { ...request, split: undefined }), spans: undefined };
  } catch (error) {
    if (!(error instanceof InputError) || !error.place) throw error;
    const { code, phrase, place, facts } = error;
    throw new InputError(code, inRow(phrase, place.line - 1), undefined, facts);
  }
}
