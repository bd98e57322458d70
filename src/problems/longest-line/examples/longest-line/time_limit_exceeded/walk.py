H, W = map(int, input().split())
grid = [input() for _ in range(H)]
best = 0
for i in range(H):
    for j in range(W):
        for di, dj in (0, 1), (1, 0), (1, 1), (1, -1):
            k, l, length = i, j, 0
            while k < H and 0 <= l < W and grid[k][l] == "#":
                k += di
                l += dj
                length += 1
            best = max(best, length)
print(best)
