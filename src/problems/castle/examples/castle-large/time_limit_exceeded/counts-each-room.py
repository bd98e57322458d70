# Finds each room's size by counting its number over the whole castle.
W, H = map(int, input().split())
walls = [int(word) for _ in range(H) for word in input().split()]
STEPS = ((1, -1), (2, -W), (4, 1), (8, W))

room = [-1] * (H * W)
sizes = []
for first in range(H * W):
    if room[first] >= 0:
        continue
    room[first] = len(sizes)
    cells = [first]
    for cell in cells:
        for bit, step in STEPS:
            if not walls[cell] & bit and room[cell + step] < 0:
                room[cell + step] = len(sizes)
                cells.append(cell + step)
    sizes.append(room.count(len(sizes)))

best, wall = 0, ""
for j in range(W):
    for i in reversed(range(H)):
        cell = i * W + j
        for side, is_inner, behind in (("N", i > 0, cell - W), ("E", j + 1 < W, cell + 1)):
            if is_inner and room[behind] != room[cell]:
                merged = sizes[room[cell]] + sizes[room[behind]]
                if merged > best:
                    best, wall = merged, f"{i + 1} {j + 1} {side}"
print(len(sizes), max(sizes), best, wall, sep="\n")
