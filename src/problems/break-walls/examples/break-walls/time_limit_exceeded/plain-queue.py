# A cell joins a plain queue again whenever its count improves.
from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
si, sj = divmod("".join(grid).index("S"), W)
gi, gj = divmod("".join(grid).index("G"), W)

broken = [[H * W] * W for _ in range(H)]
broken[si][sj] = 0
waiting = deque([(si, sj)])
while waiting:
    i, j = waiting.popleft()
    for k, l in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
        if 0 <= k < H and 0 <= l < W:
            count = broken[i][j] + (grid[k][l] == "#")
            if count < broken[k][l]:
                broken[k][l] = count
                waiting.append((k, l))
print(broken[gi][gj])
