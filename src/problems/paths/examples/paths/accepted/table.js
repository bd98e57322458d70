const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const H = Number(words[0]);
const W = Number(words[1]);
const grid = words.slice(2, 2 + H);
const MOD = 998244353;

// ways[i][j] is the number of paths from the start to (i, j). A wall's stays 0.
const ways = Array.from({ length: H }, () => Array(W).fill(0));
ways[0][0] = 1;
for (let i = 0; i < H; i++) {
  for (let j = 0; j < W; j++) {
    if (grid[i][j] === "#") continue;
    // A path's last move came from above or from the left, and both are counted already.
    if (i > 0) ways[i][j] += ways[i - 1][j];
    if (j > 0) ways[i][j] += ways[i][j - 1];
    // At every cell, because a number above 2 ** 53 would be rounded.
    ways[i][j] %= MOD;
  }
}

console.log(ways[H - 1][W - 1]);
