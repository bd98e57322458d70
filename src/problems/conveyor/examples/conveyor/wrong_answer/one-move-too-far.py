H, W = map(int, input().split())
grid = [input() for _ in range(H)]

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

i, j = 0, 0
for _ in range(H * W):
    di, dj = MOVES[grid[i][j]]
    i += di
    j += dj
    if not (0 <= i < H and 0 <= j < W):
        # Wrong: the parcel has already moved off its last cell.
        print(i + 1, j + 1)
        break
else:
    print(-1)
