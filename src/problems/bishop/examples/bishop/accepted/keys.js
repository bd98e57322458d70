const [H, W, ...values] = require("node:fs")
  .readFileSync(0, "utf8")
  .trim()
  .split(/\s+/)
  .map(Number);

// Add up each diagonal once. Its cells share i + j, or i - j.
// Adding W - 1 makes i - j an index from 0.
const downLeft = new Array(H + W - 1).fill(0);
const downRight = new Array(H + W - 1).fill(0);
for (let i = 0; i < H; i++) {
  for (let j = 0; j < W; j++) {
    downLeft[i + j] += values[i * W + j];
    downRight[i - j + W - 1] += values[i * W + j];
  }
}

let best = 0;
for (let i = 0; i < H; i++) {
  for (let j = 0; j < W; j++) {
    const own = values[i * W + j]; // It is in both sums.
    const score = downLeft[i + j] + downRight[i - j + W - 1] - own;
    best = Math.max(best, score);
  }
}
console.log(best);
