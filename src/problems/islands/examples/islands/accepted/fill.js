const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const H = Number(words[0]);
const W = Number(words[1]);
const grid = words.slice(2, 2 + H);
const seen = Array.from({ length: H }, () => Array(W).fill(false));

function isNewLand(i, j) {
  return i >= 0 && i < H && j >= 0 && j < W && grid[i][j] === "#" && !seen[i][j];
}

// Marks the whole island of this cell, and returns its size.
function fill(firstRow, firstCol) {
  seen[firstRow][firstCol] = true;
  const stack = [[firstRow, firstCol]];
  let size = 0;
  while (stack.length > 0) {
    const [i, j] = stack.pop();
    size++;
    for (let row = i - 1; row <= i + 1; row++) {
      for (let col = j - 1; col <= j + 1; col++) {
        if (!isNewLand(row, col)) continue;
        // Mark it now, so that no other neighbour adds it again.
        seen[row][col] = true;
        stack.push([row, col]);
      }
    }
  }
  return size;
}

const sizes = [];
for (let i = 0; i < H; i++) {
  for (let j = 0; j < W; j++) {
    if (isNewLand(i, j)) sizes.push(fill(i, j));
  }
}
// With no function to compare by, sort() would put 10 before 2.
sizes.sort((a, b) => a - b);

console.log(sizes.length);
console.log(sizes.join(" "));
