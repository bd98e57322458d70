from collections import deque

H, W = map(int, input().split())
# One flat string with a ring of wall around the town, so no move can leave it.
width = W + 2
town = "#" * width + "".join("#" + input() + "#" for _ in range(H)) + "#" * width

# Every shelter is in the queue from the start, so the nearest reaches each cell first.
moves = [0 if letter == "S" else -1 for letter in town]
waiting = deque(cell for cell, letter in enumerate(town) if letter == "S")
while waiting:
    cell = waiting.popleft()
    for near in (cell - width, cell + width, cell - 1, cell + 1):
        if town[near] != "#" and moves[near] < 0:
            moves[near] = moves[cell] + 1
            waiting.append(near)

walks = [moves[cell] for cell, letter in enumerate(town) if letter != "#"]
print(-1 if -1 in walks else max(walks))
