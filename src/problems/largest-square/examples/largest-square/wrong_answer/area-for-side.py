H, W = map(int, input().split())
side = [[0] * (W + 1) for _ in range(H + 1)]
for i in range(H):
    for j, cell in enumerate(input()):
        if cell == ".":
            side[i + 1][j + 1] = 1 + min(side[i][j], side[i][j + 1], side[i + 1][j])

# Wrong: the problem asks for the side.
print(max(map(max, side)) ** 2)
