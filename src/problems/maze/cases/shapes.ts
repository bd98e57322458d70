// The kinds of maze that cases are made of.

import { cellAtIndex } from "../../../core/cell.ts";
import { type Random, shuffled } from "../../../core/random.ts";
import type { Shape } from "../../grid/cases.ts";
import { gridWith, type LetterGrid } from "../../grid/letters.ts";
import { cellOf, mazeOf, positionOf } from "../maze.ts";
import { OFFSETS } from "../mistakes/search-variants.ts";
import { breadthFirst } from "../search.ts";

type MazeShape = Shape<LetterGrid>;

const open = (isOpen: boolean) => (isOpen ? "." : "#");

/** The shape inside an outer wall. */
export const walled =
  (shape: MazeShape): MazeShape =>
  (size, random) => {
    const { rows, cols, letters } = shape({ rows: size.rows - 2, cols: size.cols - 2 }, random);
    return gridWith(size, (i, j) =>
      i < 1 || j < 1 || i > rows || j > cols ? "#" : letters[(i - 1) * cols + j - 1],
    );
  };

/** The shape in any of its eight positions. */
export const turned =
  (shape: MazeShape): MazeShape =>
  (size, random) => {
    const isAcross = random(2);
    const flipsRows = random(2);
    const flipsCols = random(2);
    const { cols, letters } = shape(isAcross ? { rows: size.cols, cols: size.rows } : size, random);
    return gridWith(size, (row, col) => {
      const i = flipsRows ? size.rows - 1 - row : row;
      const j = flipsCols ? size.cols - 1 - col : col;
      return letters[isAcross ? j * cols + i : i * cols + j];
    });
  };

/** Passages one cell wide, with no loop until some of the walls are knocked out. */
export const passages =
  (gapsInHundred: number): MazeShape =>
  ({ rows, cols }, random) => {
    const dug = new Uint8Array(rows * cols);
    const trail = [[2 * random(Math.ceil(rows / 2)), 2 * random(Math.ceil(cols / 2))]];
    while (trail.length > 0) {
      const [i, j] = trail[trail.length - 1];
      dug[i * cols + j] = 1;
      const move = shuffled(Object.values(OFFSETS), random).find(([di, dj]) => {
        const k = i + 2 * di;
        const l = j + 2 * dj;
        return k >= 0 && k < rows && l >= 0 && l < cols && !dug[k * cols + l];
      });
      if (move) {
        dug[(i + move[0]) * cols + j + move[1]] = 1;
        trail.push([i + 2 * move[0], j + 2 * move[1]]);
      } else trail.pop();
    }
    return gridWith({ rows, cols }, (i, j) =>
      open(dug[i * cols + j] > 0 || random(100) < gapsInHundred),
    );
  };

/** One corridor that winds to and fro through every other row. */
export const winding: MazeShape = (size, random) => {
  const gaps = Array.from({ length: size.rows }, (_, i) =>
    i % 4 === 1 ? size.cols - 1 - random(2) : random(2),
  );
  return gridWith(size, (i, j) => open(i % 2 === 0 || j === gaps[i]));
};

/**
 * One corridor through half the cells, which turns every few of them, so that no order of scanning
 * follows it far. It runs round a tree of wall, and is cut at the top left.
 */
export const tangled: MazeShape = (size, random) => {
  const half = { rows: (size.rows - 1) >> 1, cols: (size.cols - 1) >> 1 };
  const tree = passages(0)(half, random).letters;
  const treeAt = (i: number, j: number) =>
    Number(j >= 0 && j < half.cols && tree[i * half.cols + j] === ".");
  const treeBeside = (i: number, j: number) => treeAt(i, (j - 1) >> 1) + treeAt(i, j >> 1);
  return gridWith(size, (i, j) => {
    const near = treeBeside((i - 1) >> 1, j) + treeBeside(i >> 1, j);
    return open(near > 0 && near < 4 && i + j > 0);
  });
};

/** One corridor that runs round the rim and on inwards. */
export const spiral: MazeShape = ({ rows, cols }) =>
  gridWith({ rows, cols }, (i, j) => {
    const depth = Math.min(i, j, rows - 1 - i, cols - 1 - j);
    const isJoint = i === depth + 1 && j === depth;
    return open((depth % 2 === 0) !== isJoint);
  });

/** Areas inside one another. */
export const rings: MazeShape = ({ rows, cols }, random) => {
  const openDepth = random(2);
  return gridWith({ rows, cols }, (i, j) =>
    open(Math.min(i, j, rows - 1 - i, cols - 1 - j) % 2 === openDepth),
  );
};

/** Its teeth look like areas of their own until the last row is read. */
export const comb: MazeShape = (size, random) => {
  const tips = Array.from({ length: size.cols }, () => random(size.rows - 1));
  return gridWith(size, (i, j) => open(i === size.rows - 1 || (j % 2 === 0 && i >= tips[j])));
};

export const chequered: MazeShape = (size, random) => {
  const parity = random(2);
  return gridWith(size, (i, j) => open((i + j) % 2 === parity));
};

/** A hall, cut in two by a wall from side to side. */
export const divided: MazeShape = (size, random) => {
  const wall = 1 + random(size.rows - 2);
  return gridWith(size, (i) => open(i !== wall));
};

/**
 * Two loops in a row, from S to G. The short way round is over one and under the other, so a
 * depth-first search goes the long way once, in whatever order it tries its moves.
 */
export const twoLoops: MazeShape = (size) => {
  const row = size.rows >> 1;
  const col = size.cols >> 1;
  const lastRow = size.rows - 1;
  const lastCol = size.cols - 1;
  return gridWith(size, (i, j) => {
    if (i === row && (j === 0 || j === lastCol)) return j === 0 ? "S" : "G";
    if (j === col) return open(i === row);
    const [top, bottom, left, right] =
      j < col ? [row - 1, lastRow, 0, col - 1] : [0, row + 1, col + 1, lastCol];
    return open(Math.min(i - top, bottom - i, j - left, right - j) === 0);
  });
};

/** With too few cells to choose from, an end is left out, and the case is made again. */
function marked(grid: LetterGrid, start: number, goal: number): LetterGrid {
  const put = (letters: string, cell: number, end: string) =>
    letters[cell] === "." ? letters.slice(0, cell) + end + letters.slice(cell + 1) : letters;
  return { ...grid, letters: put(put(grid.letters, start, "S"), goal, "G") };
}

function anyOpen({ letters }: LetterGrid, random: Random): number {
  const cell = letters.indexOf(".", random(letters.length));
  return cell < 0 ? Math.max(letters.indexOf("."), 0) : cell;
}

/** S and G on any two open cells. */
export const anyEnds =
  (shape: MazeShape): MazeShape =>
  (size, random) => {
    const grid = shape(size, random);
    return marked(grid, anyOpen(grid, random), anyOpen(grid, random));
  };

/** S and G about as far apart as two cells of one area can be. */
export const farEnds =
  (shape: MazeShape): MazeShape =>
  (size, random) => {
    const grid = shape(size, random);
    const maze = mazeOf(grid);
    const farthestFrom = (cell: number) => {
      const start = positionOf(cellAtIndex(cell, grid.cols), grid.cols);
      const { order, distances } = breadthFirst({ ...maze, start });
      const { row, col } = cellOf(distances.indexOf(distances[order[order.length - 1]]), grid.cols);
      return (row - 1) * grid.cols + col - 1;
    };
    const start = farthestFrom(anyOpen(grid, random));
    return marked(grid, start, farthestFrom(start));
  };
