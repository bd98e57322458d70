import type { Size } from "./cell.ts";
import { InputError } from "./input-error.ts";
import { tooManyCells } from "./limits.ts";
import type { Phrase } from "./phrase.ts";
import { NO_GRID, unevenRow } from "./wording.ts";

/** Names a row of an array, by its index from 0. */
export function inRow({ en, ja }: Phrase, index: number): Phrase {
  return { en: `cells[${index}]: ${en}`, ja: `cells[${index}]: ${ja}` };
}

/** The size of a grid given as an array of rows, which must be even and not empty. O(rows). */
export function sizeOfRows(cells: readonly (readonly unknown[])[], maxCells: number): Size {
  const rows = cells.length;
  const cols = cells.at(0)?.length ?? 0;
  const uneven = cells.findIndex((row) => row.length !== cols);
  if (uneven >= 0) {
    throw new InputError("wrong-count", inRow(unevenRow(cols, cells[uneven].length), uneven));
  }
  if (cols === 0) throw new InputError("wrong-count", NO_GRID);
  if (rows * cols > maxCells) throw tooManyCells(maxCells);
  return { rows, cols };
}
