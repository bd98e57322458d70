const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [H, W] = words.slice(0, 2).map(Number);
const letters = words.slice(2).join("");
const di = [-1, 1, 0, 0];
const dj = [0, 0, -1, 1];

// The cell where a slide from this one ends.
function slide(cell, way) {
  let end = cell;
  let i = Math.floor(cell / W);
  let j = cell % W;
  while (true) {
    i += di[way];
    j += dj[way];
    if (i < 0 || i >= H || j < 0 || j >= W) return end;
    const next = i * W + j;
    if (letters[next] === "#") return end;
    end = next;
  }
}

const slides = Array(H * W).fill(-1);
const waiting = [letters.indexOf("S")];
slides[waiting[0]] = 0;
// The loop also reaches the cells that are pushed while it runs, so the array is a queue.
for (const cell of waiting) {
  for (let way = 0; way < di.length; way++) {
    const end = slide(cell, way);
    // Only the cell where the slide ends is marked, and not those that it crosses.
    if (slides[end] >= 0) continue;
    slides[end] = slides[cell] + 1;
    waiting.push(end);
  }
}
console.log(slides[letters.indexOf("G")]);
