# Fills from S, breaks every wall that the fill touches, and starts again.
H, W = map(int, input().split())
width = W + 2
maze = list(" " * width + "".join(" " + input() + " " for _ in range(H)) + " " * width)
start, goal = maze.index("S"), maze.index("G")

count = 0
while True:
    seen, stack = {start}, [start]
    while stack:
        cell = stack.pop()
        for near in (cell - width, cell + width, cell - 1, cell + 1):
            if near not in seen and maze[near] != " ":
                seen.add(near)
                if maze[near] == "#":
                    maze[near] = "x"
                else:
                    stack.append(near)
    if goal in seen:
        break
    count += 1
print(count)
