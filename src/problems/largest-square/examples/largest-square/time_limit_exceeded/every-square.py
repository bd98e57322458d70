H, W = map(int, input().split())
grid = [input() for _ in range(H)]

walls = [[0] * (W + 1) for _ in range(H + 1)]
for i in range(H):
    for j in range(W):
        walls[i + 1][j + 1] = walls[i][j + 1] + walls[i + 1][j] - walls[i][j] + (grid[i][j] == "#")

# Slow: prefix sums test a square at once, but there are too many squares.
best = 0
for i in range(H):
    for j in range(W):
        for k in range(1, min(H - i, W - j) + 1):
            if walls[i + k][j + k] - walls[i][j + k] - walls[i + k][j] + walls[i][j] > 0:
                break
            best = max(best, k)

print(best)
