"""A starter for the jigsaw. It passes both large groups; the tight cases are yours to win.

    masume judge -- python3 jigsaw.py

It puts a corner at the top left, then fills the picture in reading order, asking about every
piece that is flat in the right places. To ask less: can a tab join a tab? And why ask at all
when only one candidate is left?
"""

import sys

# Pieces, sides and turns count from 0 here, and from 1 in the protocol.
TOP, RIGHT, BOTTOM, LEFT = range(4)
FLAT = 0  # A tab is 1, and a socket 2.

rows, cols, budget = map(int, input().split())
pieces = [list(map(int, input().split())) for _ in range(rows * cols)]
unused = list(range(rows * cols))


# A placed piece is (piece, quarter turns clockwise).
def side(placed, facing):
    return (facing - placed[1]) % 4


def shape(placed, facing):
    return pieces[placed[0]][side(placed, facing)]


def joined(a, facing, b):
    # Without a flush the judge never sees the question.
    print("?", a[0] + 1, side(a, facing) + 1, b[0] + 1, side(b, facing + 2) + 1, flush=True)
    return input() == "yes"


def take(left, above):
    """The piece that goes right of `left` and below `above`. Either is None on the rim."""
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
    print("no piece fits", file=sys.stderr)  # Debug prints go to standard error.
    sys.exit(1)


grid = []
while unused:
    row = []
    while not row or shape(row[-1], RIGHT) != FLAT:
        row.append(take(row[-1] if row else None, grid[-1][len(row)] if grid else None))
    grid.append(row)

# The first corner may have laid the picture on its side. If so, turn it a quarter.
if len(grid) != rows:
    grid = [[(piece, turns + 1) for piece, turns in column] for column in zip(*reversed(grid))]

print("!", *(f"{piece + 1} {turns % 4 + 1}" for row in grid for piece, turns in row), flush=True)
