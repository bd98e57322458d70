// The files in examples/ are written from these: see test/problems/jigsaw/starters.test.ts.
import type { Language } from "../../core/phrase.ts";
import { startersFrom } from "../../judge/problem.ts";
import { NOTES, nextPiece, PLAN } from "./starter-comments.ts";

const cpp = (language: Language) => `// ${NOTES.title[language]}
//
//   g++ -O2 -o jigsaw jigsaw.cpp
//   masume judge -- ./jigsaw
//
${PLAN[language].replace(/^/gm, "// ")}
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

// ${NOTES.counting[language]}
enum { TOP, RIGHT, BOTTOM, LEFT };
const int FLAT = 0;  // ${NOTES.shapes[language]}

struct Placed {
  int piece, turns;  // ${NOTES.turns[language]}
};

std::vector<std::array<int, 4>> pieces;

int side(Placed p, int facing) { return (facing - p.turns + 4) % 4; }
int shape(Placed p, int facing) { return pieces[p.piece][side(p, facing)]; }

bool joined(Placed a, int facing, Placed b) {
  // ${NOTES.endl[language]} ${NOTES.flush[language]}
  std::cout << "? " << a.piece + 1 << ' ' << side(a, facing) + 1 << ' ' << b.piece + 1 << ' '
            << side(b, (facing + 2) % 4) + 1 << std::endl;
  std::string reply;
  std::cin >> reply;
  return reply == "yes";
}

// ${nextPiece("null")[language]}
Placed find(const std::vector<bool>& used, const Placed* left, const Placed* above) {
  for (int piece = 0; piece < (int)pieces.size(); piece++) {
    for (int turns = 0; turns < 4 && !used[piece]; turns++) {
      Placed p{piece, turns};
      if ((shape(p, LEFT) == FLAT) != !left || (shape(p, TOP) == FLAT) != !above) continue;
      if (above && (shape(p, RIGHT) == FLAT) != (shape(*above, RIGHT) == FLAT)) continue;
      if (left ? joined(*left, RIGHT, p) : !above || joined(*above, BOTTOM, p)) return p;
    }
  }
  std::cerr << "no piece fits\\n";  // ${NOTES.debug[language]}
  std::exit(1);
}

int main() {
  int rows, cols, budget;
  std::cin >> rows >> cols >> budget;
  pieces.resize(rows * cols);
  for (auto& sides : pieces)
    for (int& one : sides) std::cin >> one;

  std::vector<bool> used(pieces.size());
  std::vector<std::vector<Placed>> grid;
  do {
    std::vector<Placed> row;
    do {
      const Placed* left = row.empty() ? nullptr : &row.back();
      const Placed* above = grid.empty() ? nullptr : &grid.back()[row.size()];
      row.push_back(find(used, left, above));
      used[row.back().piece] = true;
    } while (shape(row.back(), RIGHT) != FLAT);
    grid.push_back(row);
  } while (shape(grid.back()[0], BOTTOM) != FLAT);

  // ${NOTES.upright[language]}
  bool upright = (int)grid.size() == rows;
  std::cout << '!';
  for (int i = 0; i < rows; i++) {
    for (int j = 0; j < cols; j++) {
      Placed p = upright ? grid[i][j] : grid[cols - 1 - j][i];
      std::cout << ' ' << p.piece + 1 << ' ' << (p.turns + (upright ? 0 : 1)) % 4 + 1;
    }
  }
  std::cout << std::endl;
}
`;

const python = (language: Language) => `"""${NOTES.title[language]}

    masume judge -- python3 jigsaw.py

${PLAN[language]}
"""

import sys

# ${NOTES.counting[language]}
TOP, RIGHT, BOTTOM, LEFT = range(4)
FLAT = 0  # ${NOTES.shapes[language]}

rows, cols, budget = map(int, input().split())
pieces = [list(map(int, input().split())) for _ in range(rows * cols)]
unused = list(range(rows * cols))


# ${NOTES.placedPair[language]}
def side(placed, facing):
    return (facing - placed[1]) % 4


def shape(placed, facing):
    return pieces[placed[0]][side(placed, facing)]


def joined(a, facing, b):
    # ${NOTES.flush[language]}
    print("?", a[0] + 1, side(a, facing) + 1, b[0] + 1, side(b, facing + 2) + 1, flush=True)
    return input() == "yes"


def take(left, above):
    """${nextPiece("None")[language]}"""
    for piece in unused:
        for turns in range(4):
            placed = (piece, turns)
            if (shape(placed, LEFT) == FLAT) != (left is None):
                continue
            if (shape(placed, TOP) == FLAT) != (above is None):
                continue
            if above and (shape(placed, RIGHT) == FLAT) != (shape(above, RIGHT) == FLAT):
                continue
            if joined(left, RIGHT, placed) if left else not above or joined(above, BOTTOM, placed):
                unused.remove(piece)
                return placed
    print("no piece fits", file=sys.stderr)  # ${NOTES.debug[language]}
    sys.exit(1)


grid = []
while unused:
    row = []
    while not row or shape(row[-1], RIGHT) != FLAT:
        row.append(take(row[-1] if row else None, grid[-1][len(row)] if grid else None))
    grid.append(row)

# ${NOTES.upright[language]}
if len(grid) != rows:
    grid = [[(piece, turns + 1) for piece, turns in column] for column in zip(*reversed(grid))]

print("!", *(f"{piece + 1} {turns % 4 + 1}" for row in grid for piece, turns in row), flush=True)
`;

const javascript = (language: Language) => `// ${NOTES.title[language]}
//
//   masume judge -- node jigsaw.js
//
${PLAN[language].replace(/^/gm, "// ")}

// ${NOTES.counting[language]}
const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];
const FLAT = 0; // ${NOTES.shapes[language]}

const pieces = [];
const unused = new Set();
let readLine;

// ${NOTES.placedObject[language]}
const side = ({ turns }, facing) => (facing - turns + 4) % 4;
const shape = (placed, facing) => pieces[placed.piece][side(placed, facing)];

async function joined(a, facing, b) {
  console.log(\`? \${a.piece + 1} \${side(a, facing) + 1} \${b.piece + 1} \${side(b, facing + 2) + 1}\`);
  return (await readLine()) === "yes";
}

// ${nextPiece("undefined")[language]}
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
  console.error("no piece fits"); // ${NOTES.debug[language]}
  process.exit(1);
}

async function main() {
  // ${NOTES.imported[language]}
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

  // ${NOTES.upright[language]}
  const upright = grid.length === rows;
  const answer = [];
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      const { piece, turns } = upright ? grid[i][j] : grid[cols - 1 - j][i];
      answer.push(piece + 1, ((turns + (upright ? 0 : 1)) % 4) + 1);
    }
  }
  console.log(\`! \${answer.join(" ")}\`);
  process.stdin.destroy();
}

main();
`;

export const STARTERS = startersFrom((language) => ({
  cpp: cpp(language),
  python: python(language),
  javascript: javascript(language),
}));
