import sys

# One room can be a corridor of 250,000 cells, and the recursion goes as deep.
sys.setrecursionlimit(260_000)

W, H = map(int, input().split())
walls = [list(map(int, input().split())) for _ in range(H)]
room = [[-1] * W for _ in range(H)]


def fill(i, j, number):
    room[i][j] = number
    size = 1
    for bit, k, l in ((1, i, j - 1), (2, i - 1, j), (4, i, j + 1), (8, i + 1, j)):
        if not walls[i][j] & bit and room[k][l] < 0:
            size += fill(k, l, number)
    return size


sizes = []
for i in range(H):
    for j in range(W):
        if room[i][j] < 0:
            sizes.append(fill(i, j, len(sizes)))

best = 0
for j in range(W):
    for i in reversed(range(H)):
        for k, l, side in ((i - 1, j, "N"), (i, j + 1, "E")):
            if k >= 0 and l < W and room[k][l] != room[i][j]:
                merged = sizes[room[i][j]] + sizes[room[k][l]]
                if merged > best:
                    best, wall = merged, f"{i + 1} {j + 1} {side}"
print(len(sizes), max(sizes), best, wall, sep="\n")
