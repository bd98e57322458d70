H, W = map(int, input().split())
grid = [input() for _ in range(H)]
seen = [[False] * W for _ in range(H)]


def fill(first_i, first_j):
    """Marks the whole island of this cell, and returns its size."""
    seen[first_i][first_j] = True
    stack = [(first_i, first_j)]
    size = 0
    while stack:
        i, j = stack.pop()
        size += 1
        for row in (i - 1, i, i + 1):
            for col in (j - 1, j, j + 1):
                if 0 <= row < H and 0 <= col < W and grid[row][col] == "#" and not seen[row][col]:
                    # Mark it now, so that no other neighbour adds it again.
                    seen[row][col] = True
                    stack.append((row, col))
    return size


sizes = []
for i in range(H):
    for j in range(W):
        if grid[i][j] == "#" and not seen[i][j]:
            sizes.append(fill(i, j))

print(len(sizes))
print(*sorted(sizes))
