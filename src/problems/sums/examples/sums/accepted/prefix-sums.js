const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let at = 0;
const next = () => numbers[at++];
const [H, W] = [next(), next()];

// total[i][j] is the sum of the first i rows and the first j columns.
// Row 0 and column 0 stay 0, so the grid's edges need no special case.
const total = Array.from({ length: H + 1 }, () => new Array(W + 1).fill(0));
for (let i = 0; i < H; i++) {
  for (let j = 0; j < W; j++) {
    total[i + 1][j + 1] = next() + total[i][j + 1] + total[i + 1][j] - total[i][j];
  }
}

const Q = next();
const answers = [];
for (let query = 0; query < Q; query++) {
  const [top, left, bottom, right] = [next(), next(), next(), next()];
  const above = total[top - 1][right];
  const beside = total[bottom][left - 1];
  const corner = total[top - 1][left - 1]; // It is part of both, so it is subtracted twice.
  answers.push(total[bottom][right] - above - beside + corner);
}
console.log(answers.join("\n"));
