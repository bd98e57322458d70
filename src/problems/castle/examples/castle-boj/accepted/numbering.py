W, H = map(int, input().split())
walls = [list(map(int, input().split())) for _ in range(H)]

# Fill each room with its number, and note its size.
room = [[-1] * W for _ in range(H)]
sizes = []
for first_i in range(H):
    for first_j in range(W):
        if room[first_i][first_j] >= 0:
            continue
        room[first_i][first_j] = len(sizes)
        cells = [(first_i, first_j)]
        for i, j in cells:
            for bit, k, l in ((1, i, j - 1), (2, i - 1, j), (4, i, j + 1), (8, i + 1, j)):
                if not walls[i][j] & bit and room[k][l] < 0:
                    room[k][l] = len(sizes)
                    cells.append((k, l))
        sizes.append(len(cells))

# Neighbours with different numbers have a wall between them, which could go.
best = 0
for i in range(H):
    for j in range(W):
        for k, l in ((i + 1, j), (i, j + 1)):
            if k < H and l < W and room[k][l] != room[i][j]:
                best = max(best, sizes[room[i][j]] + sizes[room[k][l]])

print(len(sizes))
print(max(sizes))
print(best)
