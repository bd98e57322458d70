from collections import deque

H, W = map(int, input().split())
# One flat string with a ring of wall around the maze, so no move can leave it.
width = W + 2
maze = "#" * width + "".join("#" + input() + "#" for _ in range(H)) + "#" * width

start = maze.index("S")
moves = [-1] * len(maze)
moves[start] = 0
waiting = deque([start])
while waiting:
    cell = waiting.popleft()
    for near in (cell - width, cell + width, cell - 1, cell + 1):
        # A cell gets its distance as it joins the queue, so it joins only once.
        if maze[near] != "#" and moves[near] < 0:
            moves[near] = moves[cell] + 1
            waiting.append(near)
print(moves[maze.index("G")])
