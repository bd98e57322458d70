const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const H = Number(words[0]);
const W = Number(words[1]);
const grid = words.slice(2, 2 + H);

// There is no mine outside the board. Check that before looking at the cell.
function isMine(i, j) {
  return i >= 0 && i < H && j >= 0 && j < W && grid[i][j] === "#";
}

// Counts the mines in the 3x3 block. Its middle is empty, so that adds nothing.
function minesAround(i, j) {
  let count = 0;
  for (let row = i - 1; row <= i + 1; row++) {
    for (let col = j - 1; col <= j + 1; col++) {
      if (isMine(row, col)) count++;
    }
  }
  return count;
}

for (let i = 0; i < H; i++) {
  let line = "";
  for (let j = 0; j < W; j++) {
    line += grid[i][j] === "#" ? "#" : minesAround(i, j);
  }
  console.log(line);
}
