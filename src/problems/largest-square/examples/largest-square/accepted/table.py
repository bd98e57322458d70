H, W = map(int, input().split())
grid = [input() for _ in range(H)]

# side[i][j] is the side of the largest open square whose bottom right cell is (i, j).
# It counts from 1, so that row 0 and column 0 are padding. They stay 0, as walls do.
side = [[0] * (W + 1) for _ in range(H + 1)]
best = 0
for i in range(1, H + 1):
    for j in range(1, W + 1):
        if grid[i - 1][j - 1] == ".":
            # Three squares, each smaller by one, cover all of a square but its last cell.
            side[i][j] = 1 + min(side[i - 1][j], side[i][j - 1], side[i - 1][j - 1])
            best = max(best, side[i][j])

print(best)
