from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
si, sj = divmod("".join(grid).index("S"), W)
gi, gj = divmod("".join(grid).index("G"), W)

broken = [[-1] * W for _ in range(H)]
broken[si][sj] = 0
waiting = deque([(si, sj)])
while waiting:
    i, j = waiting.popleft()
    for k, l in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
        if 0 <= k < H and 0 <= l < W and broken[k][l] < 0:
            if grid[k][l] != ".":
                broken[k][l] = broken[i][j] + 1
                waiting.append((k, l))
            else:
                broken[k][l] = broken[i][j]
                waiting.appendleft((k, l))
print(broken[gi][gj])
