// Looks through the whole maze for the cells at each distance.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const width = Number(words[1]) + 2;
const rim = "#".repeat(width + 1);
const maze = rim + words.slice(2).join("##") + rim;

const moves = new Int32Array(maze.length).fill(-1);
const goal = maze.indexOf("G");
moves[maze.indexOf("S")] = 0;
for (let step = 0, grew = true; grew && moves[goal] < 0; step++) {
  grew = false;
  for (let cell = 0; cell < moves.length; cell++) {
    if (moves[cell] !== step) continue;
    for (const next of [cell - width, cell + width, cell - 1, cell + 1]) {
      if (maze[next] === "#" || moves[next] >= 0) continue;
      moves[next] = step + 1;
      grew = true;
    }
  }
}
console.log(moves[goal]);
