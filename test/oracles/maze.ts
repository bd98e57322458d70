// Slow and plainly right, on rows of characters: distances by relaxing until nothing changes.
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

export function find(rows, letter) {
  const i = rows.findIndex((row) => row.includes(letter));
  return [i, rows[i].indexOf(letter)];
}

/** Null for a wall or a cell out of reach. */
export function naiveDistances(rows, [startI, startJ]) {
  const far = rows.map((row) => [...row].map(() => Infinity));
  far[startI][startJ] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    for (const [i, row] of far.entries()) {
      for (const j of row.keys()) {
        const near = Object.values(STEPS).map(([di, dj]) => far[i + di]?.[j + dj] ?? Infinity);
        if (rows[i][j] === "#" || Math.min(...near) + 1 >= row[j]) continue;
        row[j] = Math.min(...near) + 1;
        changed = true;
      }
    }
  }
  return far.map((row) => row.map((distance) => (distance === Infinity ? null : distance)));
}

export function naiveAreas(rows) {
  const seen = new Set();
  const fill = (i, j) => {
    if ((rows[i]?.[j] ?? "#") === "#" || seen.has(`${i},${j}`)) return false;
    seen.add(`${i},${j}`);
    for (const [di, dj] of Object.values(STEPS)) fill(i + di, j + dj);
    return true;
  };
  return rows.flatMap((row, i) => [...row].filter((_, j) => fill(i, j))).length;
}

/** The character on which the moves end, or `#` if they ever leave open ground. */
export function walk(rows, [i, j], moves) {
  for (const move of moves) {
    [i, j] = [i + STEPS[move][0], j + STEPS[move][1]];
    if ((rows[i]?.[j] ?? "#") === "#") return "#";
  }
  return rows[i][j];
}
