const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [H, W] = words.slice(0, 2).map(Number);
const grid = words.slice(2);

// For each of the four directions, the length of the run so far on each line.
const runs = Array.from({ length: 4 }, () => new Array(H + W).fill(0));
let best = 0;
for (let i = 0; i < H; i++) {
  for (let j = 0; j < W; j++) {
    // The cells of a line share a key. Adding W - 1 makes i - j an index from 0.
    const keys = [i, j, i + j, i - j + W - 1];
    for (let way = 0; way < keys.length; way++) {
      const run = runs[way];
      const key = keys[way];
      run[key] = grid[i][j] === "#" ? run[key] + 1 : 0;
      best = Math.max(best, run[key]);
    }
  }
}
console.log(best);
