const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [H, W] = words.slice(0, 2).map(Number);
const letters = words.slice(2).join("");
const di = [-1, 1, 0, 0];
const dj = [0, 0, -1, 1];

// Every shelter is in the queue from the start, so the nearest reaches each cell first.
const moves = Array(H * W).fill(-1);
const waiting = [];
for (let cell = 0; cell < H * W; cell++) {
  if (letters[cell] !== "S") continue;
  moves[cell] = 0;
  waiting.push(cell);
}
// The loop also reaches the cells that are pushed while it runs, so the array is a queue.
for (const cell of waiting) {
  for (let way = 0; way < di.length; way++) {
    const i = Math.floor(cell / W) + di[way];
    const j = (cell % W) + dj[way];
    if (i < 0 || i >= H || j < 0 || j >= W) continue;
    const next = i * W + j;
    if (letters[next] === "#" || moves[next] >= 0) continue;
    moves[next] = moves[cell] + 1;
    waiting.push(next);
  }
}

const isStranded = moves.some((count, cell) => count < 0 && letters[cell] === ".");
const longest = moves.reduce((most, count) => Math.max(most, count));
console.log(isStranded ? -1 : longest);
