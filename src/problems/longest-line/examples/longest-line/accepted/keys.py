H, W = map(int, input().split())
grid = [input() for _ in range(H)]

# For each of the four directions, the length of the run so far on each line.
runs = [[0] * (H + W) for _ in range(4)]
best = 0
for i in range(H):
    for j in range(W):
        # The cells of a line share a key. Adding W - 1 makes i - j an index from 0.
        keys = (i, j, i + j, i - j + W - 1)
        for run, key in zip(runs, keys):
            run[key] = run[key] + 1 if grid[i][j] == "#" else 0
            if run[key] > best:
                best = run[key]
print(best)
