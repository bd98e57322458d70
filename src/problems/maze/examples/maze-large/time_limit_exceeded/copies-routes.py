# Each entry of the queue has its own copy of the route so far.
from collections import deque

H, W = map(int, input().split())
width = W + 2
maze = "#" * width + "".join("#" + input() + "#" for _ in range(H)) + "#" * width

seen = {maze.index("S")}
waiting = deque([[maze.index("S")]])
while waiting and maze[waiting[0][-1]] != "G":
    route = waiting.popleft()
    for step in (-width, width, -1, 1):
        near = route[-1] + step
        if maze[near] != "#" and near not in seen:
            seen.add(near)
            waiting.append(route + [near])
print(len(waiting[0]) - 1 if waiting else -1)
