// Each batch problem as its statement has it, written apart from the product: what a case may be,
// and a slow answer that is plainly right.
import { naiveBestWall, naiveRooms } from "../../oracles/castle.ts";
import { naiveDiagonals } from "../../oracles/diagonals.ts";
import { find, naiveAreas, naiveDistances } from "../../oracles/maze.ts";
import { gridIn, INTEGERS, numbersIn } from "./inputs.ts";

/** The rows of a case, or null unless it is a header and then rows of just that size. */
function rowsIn(input, form) {
  const grid = gridIn(input, { side: 50, ...form });
  return grid?.rest.length === 0 ? grid.rows : null;
}

/** Without the oracle's recursion, which a large castle would overflow. */
function hasTwoRooms(cells) {
  const walls = cells.flat();
  const steps = [-1, -cells[0].length, 1, cells[0].length];
  const room = new Set([0]);
  for (const cell of room) {
    for (const [side, step] of steps.entries())
      if (!(walls[cell] & (1 << side))) room.add(cell + step);
  }
  return room.size < walls.length;
}

export function castle(colsFirst, lines, side = 50) {
  const header = colsFirst ? /^(?<W>\d+) (?<H>\d+)\n/ : /^(?<H>\d+)\n(?<W>\d+)\n/;
  const form = { side, cell: "(\\d|1[0-5])", gap: " " };
  const read = (input) =>
    header.test(input) ? numbersIn(rowsIn(input.replace(header, "$<H> $<W>\n"), form)) : undefined;
  return {
    isValid(input) {
      const cells = read(input);
      const has = (i, j, wall) => ((cells[i]?.[j] ?? 15) & wall) > 0;
      const agrees = (i, j) =>
        has(i, j, 1) === has(i, j - 1, 4) &&
        has(i, j, 2) === has(i - 1, j, 8) &&
        has(i, j, 4) === has(i, j + 1, 1) &&
        has(i, j, 8) === has(i + 1, j, 2);
      const isSound = cells?.every((row, i) => row.every((_, j) => agrees(i, j)));
      return Boolean(isSound) && hasTwoRooms(cells);
    },
    // Removing each wall in turn takes the square of the cells.
    mostCells: lines.length > 2 ? 100 : Infinity,
    answer(input) {
      const { sizes } = naiveRooms(read(input));
      const { merged, row, col, side } = lines.length > 2 ? naiveBestWall(read(input)) : {};
      const all = {
        rooms: sizes.length,
        largest: Math.max(...sizes),
        merged,
        wall: `${row} ${col} ${side}`,
      };
      return lines.map((line) => all[line]);
    },
  };
}

export function maze(letters, answer, side = 50) {
  const read = (input) => rowsIn(input, { side, cell: `[#.${letters}]` });
  return {
    isValid: (input) =>
      read(input) !== null && [...letters].every((end) => input.split(end).length === 2),
    answer: (input) => answer(read(input)),
    // Relaxing until nothing changes takes a pass for each move.
    mostCells: letters ? 1600 : Infinity,
  };
}

/** Walks downhill from S, over the distances from G. */
function route(rows) {
  const far = naiveDistances(rows, find(rows, "G"));
  let [i, j] = find(rows, "S");
  if (far[i][j] === null) return ["NO"];
  let moves = "";
  while (far[i][j] > 0) {
    const near = { R: [i, j + 1], L: [i, j - 1], D: [i + 1, j], U: [i - 1, j] };
    const move = Object.keys(near).find(
      (one) => far[near[one][0]]?.[near[one][1]] === far[i][j] - 1,
    );
    [i, j] = near[move];
    moves += move;
  }
  return ["YES", moves.length, moves];
}

export const fewestMoves = (rows) => [route(rows)[1] ?? -1];

const readValues = (input) => numbersIn(rowsIn(input, INTEGERS));

export const RULES = {
  castle: castle(false, ["rooms", "largest"]),
  "castle-ioi": castle(false, ["rooms", "largest", "wall"]),
  "castle-usaco": castle(true, ["rooms", "largest", "merged", "wall"]),
  "castle-boj": castle(true, ["rooms", "largest", "merged"]),
  "maze-areas": maze("", (rows) => [naiveAreas(rows)]),
  maze: maze("SG", fewestMoves),
  "maze-route": maze("SG", route),
  diagonals: {
    isValid: (input) => readValues(input) !== undefined,
    mostCells: Infinity,
    answer(input) {
      const grid = readValues(input);
      return ["down-left", "down-right"]
        .flatMap((direction) => naiveDiagonals(grid.length, grid[0].length, direction))
        .map((cells) => cells.map(({ i, j }) => grid[i][j]).join(" "));
    },
  },
};
