const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
// One flat string with a ring of wall around the maze, so no move can leave it.
const width = Number(words[1]) + 2;
const rim = "#".repeat(width + 1);
const maze = rim + words.slice(2).join("##") + rim;

const start = maze.indexOf("S");
const moves = new Int32Array(maze.length).fill(-1);
moves[start] = 0;
const waiting = [start];
// The loop also reaches the cells that are pushed while it runs, so the array is a queue.
for (const cell of waiting) {
  for (const next of [cell - width, cell + width, cell - 1, cell + 1]) {
    if (maze[next] === "#" || moves[next] >= 0) continue;
    // A cell gets its distance as it joins the queue, so it joins only once.
    moves[next] = moves[cell] + 1;
    waiting.push(next);
  }
}
console.log(moves[maze.indexOf("G")]);
