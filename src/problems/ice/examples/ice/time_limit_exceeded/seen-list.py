# Keeps the cells on which it has stopped in a list.
from collections import deque

H, W = map(int, input().split())
width = W + 2
rink = "#" * width + "".join("#" + input() + "#" for _ in range(H)) + "#" * width

start = rink.index("S")
seen = [start]
waiting = deque([(start, 0)])
while waiting and rink[waiting[0][0]] != "G":
    cell, slides = waiting.popleft()
    for step in (-width, width, -1, 1):
        end = cell
        while rink[end + step] != "#":
            end += step
        if end not in seen:
            seen.append(end)
            waiting.append((end, slides + 1))
print(waiting[0][1] if waiting else -1)
