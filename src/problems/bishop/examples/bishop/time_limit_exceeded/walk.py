H, W = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(H)]
best = 0
for i in range(H):
    for j in range(W):
        score = grid[i][j]
        for di, dj in (-1, -1), (-1, 1), (1, -1), (1, 1):
            k, l = i + di, j + dj
            while 0 <= k < H and 0 <= l < W:
                score += grid[k][l]
                k += di
                l += dj
        best = max(best, score)
print(best)
