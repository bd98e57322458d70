const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [H, W] = words.slice(0, 2).map(Number);
const letters = words.slice(2).join("");
const di = [-1, 1, 0, 0];
const dj = [0, 0, -1, 1];

const broken = Array(H * W).fill(-1);
// Two lists stand for a double-ended queue: the cells at the present cost, and those at one more.
let present = [letters.indexOf("S")];
broken[present[0]] = 0;
while (present.length > 0) {
  const dearer = [];
  // The loop also reaches the cells that are pushed while it runs.
  for (const cell of present) {
    for (let way = 0; way < di.length; way++) {
      const i = Math.floor(cell / W) + di[way];
      const j = (cell % W) + dj[way];
      if (i < 0 || i >= H || j < 0 || j >= W) continue;
      const next = i * W + j;
      // A cell costs the same from every side, so the first way into it is the best.
      if (broken[next] >= 0) continue;
      const cost = letters[next] === "#" ? 1 : 0;
      broken[next] = broken[cell] + cost;
      if (cost === 0) present.push(next);
      else dearer.push(next);
    }
  }
  present = dearer;
}
console.log(broken[letters.indexOf("G")]);
