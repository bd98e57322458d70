H, W = map(int, input().split())
land = {(i, j) for i in range(H) for j, cell in enumerate(input()) if cell == "#"}

sizes = []
while land:
    island = [land.pop()]
    for i, j in island:
        # Wrong: the four cells that touch only at a corner are neighbours too.
        for cell in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if cell in land:
                land.remove(cell)
                island.append(cell)
    sizes.append(len(island))

print(len(sizes))
print(*sorted(sizes))
