H, W = map(int, input().split())
grid = [input() for _ in range(H)]

# What each letter adds to the row and to the column.
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

visited = [[False] * W for _ in range(H)]
i, j = 0, 0
while True:
    # From a cell that it has been on, the parcel goes the same way round again.
    if visited[i][j]:
        print(-1)
        break
    visited[i][j] = True

    # Look before moving, so that (i, j) is still the last cell.
    di, dj = MOVES[grid[i][j]]
    if not (0 <= i + di < H and 0 <= j + dj < W):
        print(i + 1, j + 1)
        break
    i += di
    j += dj
