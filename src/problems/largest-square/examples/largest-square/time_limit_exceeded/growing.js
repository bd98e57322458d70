const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const H = Number(words[0]);
const W = Number(words[1]);
const grid = words.slice(2, 2 + H);

// Slow: each square is grown from nothing, by a row and a column at a time.
function grow(top, left) {
  for (let side = 0; ; side++) {
    if (top + side === H || left + side === W) return side;
    for (let k = 0; k <= side; k++) {
      if (grid[top + side][left + k] === "#" || grid[top + k][left + side] === "#") return side;
    }
  }
}

let best = 0;
for (let i = 0; i < H; i++) {
  for (let j = 0; j < W; j++) best = Math.max(best, grow(i, j));
}
console.log(best);
