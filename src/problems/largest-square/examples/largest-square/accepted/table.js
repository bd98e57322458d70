const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const H = Number(words[0]);
const W = Number(words[1]);
const grid = words.slice(2, 2 + H);

// side[i][j] is the side of the largest open square whose bottom right cell is (i, j).
// It counts from 1, so that row 0 and column 0 are padding. They stay 0, as walls do.
const side = Array.from({ length: H + 1 }, () => Array(W + 1).fill(0));
let best = 0;
for (let i = 1; i <= H; i++) {
  for (let j = 1; j <= W; j++) {
    if (grid[i - 1][j - 1] === "#") continue;
    // Three squares, each smaller by one, cover all of a square but its last cell.
    side[i][j] = 1 + Math.min(side[i - 1][j], side[i][j - 1], side[i - 1][j - 1]);
    best = Math.max(best, side[i][j]);
  }
}

console.log(best);
