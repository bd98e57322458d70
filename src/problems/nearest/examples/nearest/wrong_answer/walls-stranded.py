from collections import deque

H, W = map(int, input().split())
width = W + 2
town = "#" * width + "".join("#" + input() + "#" for _ in range(H)) + "#" * width

moves = [0 if letter == "S" else -1 for letter in town]
waiting = deque(cell for cell, letter in enumerate(town) if letter == "S")
while waiting:
    cell = waiting.popleft()
    for near in (cell - width, cell + width, cell - 1, cell + 1):
        if town[near] != "#" and moves[near] < 0:
            moves[near] = moves[cell] + 1
            waiting.append(near)

walks = [moves[(i + 1) * width + j + 1] for i in range(H) for j in range(W)]
print(-1 if -1 in walks else max(walks))
