import sys

sys.setrecursionlimit(10**6)
H, W = map(int, input().split())
grid = [input() for _ in range(H)]
known = [[0] * W for _ in range(H)]
known[0][0] = 1


def ways(i, j):
    if i < 0 or j < 0 or grid[i][j] == "#":
        return 0
    # Slow: 0 also stands for "not known", so a dead end is worked out every time.
    if known[i][j] == 0:
        known[i][j] = (ways(i - 1, j) + ways(i, j - 1)) % 998244353
    return known[i][j]


print(ways(H - 1, W - 1))
