// A starter for the jigsaw. It passes both large groups; the tight cases are yours to win.
//
//   masume judge -- node jigsaw.js
//
// It puts a corner at the top left, then fills the picture in reading order, asking about every
// piece that is flat in the right places. To ask less: can a tab join a tab? And why ask at all
// when only one candidate is left?

// Pieces, sides and turns count from 0 here, and from 1 in the protocol.
const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];
const FLAT = 0; // A tab is 1, and a socket 2.

const pieces = [];
const unused = new Set();
let readLine;

// A placed piece is {piece, turns}, in quarter turns clockwise.
const side = ({ turns }, facing) => (facing - turns + 4) % 4;
const shape = (placed, facing) => pieces[placed.piece][side(placed, facing)];

async function joined(a, facing, b) {
  console.log(`? ${a.piece + 1} ${side(a, facing) + 1} ${b.piece + 1} ${side(b, facing + 2) + 1}`);
  return (await readLine()) === "yes";
}

// The piece that goes right of `left` and below `above`. Either is undefined on the rim.
async function take(left, above) {
  for (const piece of unused) {
    for (let turns = 0; turns < 4; turns++) {
      const placed = { piece, turns };
      if ((shape(placed, LEFT) === FLAT) !== !left) continue;
      if ((shape(placed, TOP) === FLAT) !== !above) continue;
      if (above && (shape(placed, RIGHT) === FLAT) !== (shape(above, RIGHT) === FLAT)) continue;
      if (left && !(await joined(left, RIGHT, placed))) continue;
      if (!left && above && !(await joined(above, BOTTOM, placed))) continue;
      unused.delete(piece);
      return placed;
    }
  }
  console.error("no piece fits"); // Debug prints go to standard error.
  process.exit(1);
}

async function main() {
  // Imported like this, the file runs in any folder: as a script, or as a module.
  const { createInterface } = await import("node:readline");
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  readLine = async () => (await lines.next()).value;
  const readNumbers = async () => (await readLine()).split(" ").map(Number);

  const [rows, cols] = await readNumbers();
  for (let piece = 0; piece < rows * cols; piece++) {
    pieces.push(await readNumbers());
    unused.add(piece);
  }

  const grid = [];
  while (unused.size > 0) {
    const row = [];
    do row.push(await take(row.at(-1), grid.at(-1)?.[row.length]));
    while (shape(row.at(-1), RIGHT) !== FLAT);
    grid.push(row);
  }

  // The first corner may have laid the picture on its side. If so, turn it a quarter.
  const upright = grid.length === rows;
  const answer = [];
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      const { piece, turns } = upright ? grid[i][j] : grid[cols - 1 - j][i];
      answer.push(piece + 1, ((turns + (upright ? 0 : 1)) % 4) + 1);
    }
  }
  console.log(`! ${answer.join(" ")}`);
  process.stdin.destroy();
}

main();
