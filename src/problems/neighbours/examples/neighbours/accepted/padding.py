H, W = map(int, input().split())
grid = [input() for _ in range(H)]

# Put a ring of empty cells around the board, so that every real cell has eight neighbours.
# The real rows are now 1 to H, and the real columns 1 to W.
padded = ["." * (W + 2)]
for row in grid:
    padded.append("." + row + ".")
padded.append("." * (W + 2))

for i in range(1, H + 1):
    line = ""
    for j in range(1, W + 1):
        if padded[i][j] == "#":
            line += "#"
        else:
            # Count the mines in the 3x3 block. Its middle is empty, so that adds nothing.
            count = 0
            for row in (i - 1, i, i + 1):
                for col in (j - 1, j, j + 1):
                    if padded[row][col] == "#":
                        count += 1
            line += str(count)
    print(line)
