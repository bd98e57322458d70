// Slow and plainly right: rooms by recursion, and the best wall by removing each in turn.
const SIDES = [
  [1, 0, -1],
  [2, -1, 0],
  [4, 0, 1],
  [8, 1, 0],
];

export function naiveRooms(cells) {
  const labels = cells.map((row) => row.map(() => 0));
  const sizes = [];
  const fill = (i, j) => {
    if (labels[i]?.[j] !== 0) return;
    labels[i][j] = sizes.length;
    sizes[sizes.length - 1]++;
    for (const [wall, di, dj] of SIDES) if (!(cells[i][j] & wall)) fill(i + di, j + dj);
  };
  for (const [i, row] of labels.entries()) {
    for (const j of row.keys()) {
      if (row[j] !== 0) continue;
      sizes.push(0);
      fill(i, j);
    }
  }
  return { labels, sizes };
}

export function naiveBestWall(cells) {
  const before = naiveRooms(cells).sizes.length;
  let best = null;
  for (let j = 0; j < cells[0].length; j++) {
    for (let i = cells.length - 1; i >= 0; i--) {
      for (const [side, wall, twin, di, dj] of [
        ["N", 2, 8, -1, 0],
        ["E", 4, 1, 0, 1],
      ]) {
        if (cells[i + di]?.[j + dj] === undefined) continue;
        const opened = structuredClone(cells);
        opened[i][j] &= ~wall;
        opened[i + di][j + dj] &= ~twin;
        const { labels, sizes } = naiveRooms(opened);
        const merged = sizes[labels[i][j] - 1];
        if (sizes.length < before && merged > (best?.merged ?? 0))
          best = { row: i + 1, col: j + 1, side, merged };
      }
    }
  }
  return best;
}
