# Searches from each shelter in turn, as far as it shortens a walk.
from collections import deque

H, W = map(int, input().split())
width = W + 2
town = "#" * width + "".join("#" + input() + "#" for _ in range(H)) + "#" * width

FAR = 10**9
moves = [0 if letter == "S" else FAR for letter in town]
for shelter in [cell for cell, letter in enumerate(town) if letter == "S"]:
    waiting = deque([shelter])
    while waiting:
        cell = waiting.popleft()
        for near in (cell - width, cell + width, cell - 1, cell + 1):
            if town[near] != "#" and moves[near] > moves[cell] + 1:
                moves[near] = moves[cell] + 1
                waiting.append(near)

longest = max(moves[cell] for cell, letter in enumerate(town) if letter != "#")
print(-1 if longest == FAR else longest)
