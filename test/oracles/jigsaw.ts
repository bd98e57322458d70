// The jigsaw as physical tiles: labelled edges, turned a quarter at a time.

/** The labels facing top, right, bottom and left, such as "3.2" for side 2 of piece 3. */
function tile([piece, direction]) {
  const edges = [1, 2, 3, 4].map((side) => `${piece}.${side}`);
  for (let turn = 1; turn < direction; turn++) edges.unshift(edges.pop());
  return edges;
}

export function touchingEdges({ rows, cols }, layout) {
  const tiles = layout.map(tile);
  const pairs = new Set();
  const touch = (a, b) => pairs.add(`${a} ${b}`).add(`${b} ${a}`);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      if (j + 1 < cols) touch(tiles[i * cols + j][1], tiles[i * cols + j + 1][3]);
      if (i + 1 < rows) touch(tiles[i * cols + j][2], tiles[(i + 1) * cols + j][0]);
    }
  }
  return pairs;
}

export function naiveReply(puzzle, [a, sideA, b, sideB]) {
  return touchingEdges(puzzle, puzzle.solution).has(`${a}.${sideA} ${b}.${sideB}`);
}

/** The picture turned clockwise by some quarters, with its new size. */
export function turnedPicture({ rows, cols }, layout, quarters) {
  if (quarters === 0) return { rows, cols, layout };
  const turned = [];
  for (let j = 0; j < cols; j++) {
    for (let i = rows - 1; i >= 0; i--) {
      const [piece, direction] = layout[i * cols + j];
      turned.push([piece, direction === 4 ? 1 : direction + 1]);
    }
  }
  return turnedPicture({ rows: cols, cols: rows }, turned, quarters - 1);
}

export function rightAnswers(puzzle) {
  return [0, 1, 2, 3]
    .map((quarters) => turnedPicture(puzzle, puzzle.solution, quarters))
    .filter(({ rows }) => rows === puzzle.rows)
    .map(({ layout }) => layout);
}

/** The solution with two pieces swapped that look the same where they lie. */
export function lookAlikesSwapped({ pieces, solution }) {
  const looks = solution.map((placement) =>
    String(tile(placement).map((edge) => pieces[placement[0] - 1][edge.split(".")[1] - 1])),
  );
  const second = looks.findIndex((look, cell) => looks.indexOf(look) < cell);
  const first = looks.indexOf(looks[second]);
  return solution.with(first, solution[second]).with(second, solution[first]);
}
