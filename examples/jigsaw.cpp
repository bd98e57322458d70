// A starter for the jigsaw. It passes both large groups; the tight cases are yours to win.
//
//   g++ -O2 -o jigsaw jigsaw.cpp
//   masume judge -- ./jigsaw
//
// It puts a corner at the top left, then fills the picture in reading order, asking about every
// piece that is flat in the right places. To ask less: can a tab join a tab? And why ask at all
// when only one candidate is left?
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

// Pieces, sides and turns count from 0 here, and from 1 in the protocol.
enum { TOP, RIGHT, BOTTOM, LEFT };
const int FLAT = 0;  // A tab is 1, and a socket 2.

struct Placed {
  int piece, turns;  // quarter turns clockwise
};

std::vector<std::array<int, 4>> pieces;

int side(Placed p, int facing) { return (facing - p.turns + 4) % 4; }
int shape(Placed p, int facing) { return pieces[p.piece][side(p, facing)]; }

bool joined(Placed a, int facing, Placed b) {
  // std::endl flushes. Without a flush the judge never sees the question.
  std::cout << "? " << a.piece + 1 << ' ' << side(a, facing) + 1 << ' ' << b.piece + 1 << ' '
            << side(b, (facing + 2) % 4) + 1 << std::endl;
  std::string reply;
  std::cin >> reply;
  return reply == "yes";
}

// The piece that goes right of `left` and below `above`. Either is null on the rim.
Placed find(const std::vector<bool>& used, const Placed* left, const Placed* above) {
  for (int piece = 0; piece < (int)pieces.size(); piece++) {
    for (int turns = 0; turns < 4 && !used[piece]; turns++) {
      Placed p{piece, turns};
      if ((shape(p, LEFT) == FLAT) != !left || (shape(p, TOP) == FLAT) != !above) continue;
      if (above && (shape(p, RIGHT) == FLAT) != (shape(*above, RIGHT) == FLAT)) continue;
      if (left ? joined(*left, RIGHT, p) : !above || joined(*above, BOTTOM, p)) return p;
    }
  }
  std::cerr << "no piece fits\n";  // Debug prints go to standard error.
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

  // The first corner may have laid the picture on its side. If so, turn it a quarter.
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
