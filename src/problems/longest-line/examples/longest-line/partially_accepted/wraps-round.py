H, W = map(int, input().split())
grid = [input() for _ in range(H)]
best = 0
for di, dj in (0, 1), (1, 0), (1, 1), (1, -1):
    run = [[0] * W for _ in range(H)]
    for i in range(H):
        for j in range(W):
            if grid[i][j] == "#":
                run[i][j] = 1 + (run[i - di][j - dj] if i >= di and j - dj < W else 0)
                best = max(best, run[i][j])
print(best)
