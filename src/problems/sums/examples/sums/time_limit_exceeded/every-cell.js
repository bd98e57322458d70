const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [H, W] = numbers;
const answers = [];
for (let at = 3 + H * W; at < numbers.length; at += 4) {
  const [top, left, bottom, right] = numbers.slice(at, at + 4);
  let sum = 0;
  for (let i = top - 1; i < bottom; i++) {
    for (let j = left - 1; j < right; j++) sum += numbers[2 + i * W + j];
  }
  answers.push(sum);
}
console.log(answers.join("\n"));
