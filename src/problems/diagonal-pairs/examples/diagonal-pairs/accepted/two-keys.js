const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [H, W] = words.slice(0, 2).map(Number);
const grid = words.slice(2, 2 + H);
const [Q, ...keys] = words.slice(2 + H).map(Number);

// Whether there is a # with i - j = key and i + j = s, counting from 0.
function isWall(key, s) {
  if ((s + key) % 2 !== 0) return false; // Not === 1: a negative odd number leaves -1.
  const i = (s + key) / 2;
  const j = (s - key) / 2;
  return 0 <= i && i < H && 0 <= j && j < W && grid[i][j] === "#";
}

for (let query = 0; query < Q; query++) {
  const [a, b] = keys.slice(2 * query, 2 * query + 2);
  let count = 0;
  // Counting from 0 changes no key, and lowers every i + j alike.
  for (let s = 0; s < H + W - 1; s++) {
    if (isWall(a, s) && isWall(b, s)) count++;
  }
  console.log(count);
}
