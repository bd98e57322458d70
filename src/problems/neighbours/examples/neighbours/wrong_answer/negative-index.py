H, W = map(int, input().split())
grid = [input() for _ in range(H)]

for i in range(H):
    line = ""
    for j in range(W):
        count = 0
        for row in (i - 1, i, i + 1):
            for col in (j - 1, j, j + 1):
                # Wrong: -1 passes this test, and means the last row or column.
                if row < H and col < W and grid[row][col] == "#":
                    count += 1
        line += "#" if grid[i][j] == "#" else str(count)
    print(line)
