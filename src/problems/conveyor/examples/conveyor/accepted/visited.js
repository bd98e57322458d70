const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const H = Number(words[0]);
const W = Number(words[1]);
const grid = words.slice(2, 2 + H);

// What each letter adds to the row and to the column.
const MOVES = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

function ride() {
  const visited = Array.from({ length: H }, () => Array(W).fill(false));
  let i = 0;
  let j = 0;
  while (!visited[i][j]) {
    visited[i][j] = true;

    // Look before moving, so that (i, j) is still the last cell.
    const [di, dj] = MOVES[grid[i][j]];
    const row = i + di;
    const col = j + dj;
    if (row < 0 || row >= H || col < 0 || col >= W) return `${i + 1} ${j + 1}`;
    i = row;
    j = col;
  }
  // From a cell that it has been on, the parcel goes the same way round again.
  return "-1";
}

console.log(ride());
