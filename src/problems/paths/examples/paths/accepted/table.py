H, W = map(int, input().split())
grid = [input() for _ in range(H)]
MOD = 998244353

# ways[i][j] is the number of paths from the start to (i, j). A wall's stays 0.
ways = [[0] * W for _ in range(H)]
ways[0][0] = 1
for i in range(H):
    for j in range(W):
        if grid[i][j] == "#":
            continue
        # A path's last move came from above or from the left, and both are counted already.
        if i > 0:
            ways[i][j] += ways[i - 1][j]
        if j > 0:
            ways[i][j] += ways[i][j - 1]
        ways[i][j] %= MOD

print(ways[H - 1][W - 1])
