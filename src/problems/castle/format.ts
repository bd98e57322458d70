// A castle as the grid kit sees it.
import { type GridFormat, readWords } from "../grid/format.ts";
import { runsWithin, subgrids } from "../grid/shrink.ts";
import { type Castle, castleWith, EAST, SOUTH } from "./castle.ts";
import { castleText, type Dialect, headerOf } from "./dialects.ts";

/** Removes rows and columns, and then opens walls. A cell keeps its east and south walls. */
function* simpler(castle: Castle): Generator<Castle> {
  const { cols, walls } = castle;
  for (const part of subgrids(castle)) {
    yield castleWith(part, (i, j, side) => (walls[part.cells[i * part.cols + j]] & side) !== 0);
  }
  for (const isOpened of runsWithin(2 * walls.length)) {
    yield castleWith(castle, (i, j, side) => {
      const cell = i * cols + j;
      return (walls[cell] & side) !== 0 && !isOpened(2 * cell + [EAST, SOUTH].indexOf(side));
    });
  }
}

/** Whether the outer wall is closed, and each inner wall is listed by both of its cells. */
function hasLegalCells({ rows, cols, walls }: Castle): boolean {
  const built = castleWith({ rows, cols }, (i, j, side) => (walls[i * cols + j] & side) !== 0);
  return built.walls.join() === walls.join();
}

export function castleFormat(dialect: Dialect): GridFormat<Castle> {
  const header = headerOf(dialect);
  return {
    header,
    cellType: "integers",
    read(input) {
      const { rows, cols, words } = readWords(input, header);
      return { rows, cols, walls: new Uint8Array(words.map(Number)) };
    },
    write: (castle) => castleText(castle, dialect),
    hasLegalCells,
    cellTexts: ({ walls }) => Array.from(walls, String),
    simpler,
  };
}
