const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [W, H] = numbers;
const walls = numbers.slice(2);
const steps = [-1, -W, 1, W];

// Give each cell its room's number, once. The outer wall keeps the search inside.
const room = new Int32Array(H * W).fill(-1);
const sizes = [];
for (let first = 0; first < H * W; first++) {
  if (room[first] >= 0) continue;
  room[first] = sizes.length;
  const cells = [first];
  // The loop also reaches the cells that are pushed while it runs.
  for (const cell of cells) {
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (walls[cell] & (1 << side) || room[next] !== -1) continue;
      room[next] = sizes.length;
      cells.push(next);
    }
  }
  sizes.push(cells.length);
}

let best = 0;
let wall = "";
function consider(i, j, side, behind) {
  const own = room[i * W + j];
  const merged = sizes[own] + sizes[room[behind]];
  if (own === room[behind] || merged <= best) return;
  best = merged;
  wall = `${i + 1} ${j + 1} ${side}`;
}
// In the order of the tie-break, so that the first best wall is the one to print.
for (let j = 0; j < W; j++) {
  for (let i = H - 1; i >= 0; i--) {
    if (i > 0) consider(i, j, "N", (i - 1) * W + j);
    if (j + 1 < W) consider(i, j, "E", i * W + j + 1);
  }
}
// Math.max(...sizes) would fail: a call cannot take 250,000 arguments.
const largest = sizes.reduce((one, other) => Math.max(one, other));
console.log([sizes.length, largest, best, wall].join("\n"));
