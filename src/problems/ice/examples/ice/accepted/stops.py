from collections import deque

H, W = map(int, input().split())
# One flat string with a ring of wall around the rink, so the edge stops a slide too.
width = W + 2
rink = "#" * width + "".join("#" + input() + "#" for _ in range(H)) + "#" * width

start = rink.index("S")
slides = [-1] * len(rink)
slides[start] = 0
waiting = deque([start])
while waiting:
    cell = waiting.popleft()
    for step in (-width, width, -1, 1):
        end = cell
        while rink[end + step] != "#":
            end += step
        # Only the cell where the slide ends is marked, and not those that it crosses.
        if slides[end] < 0:
            slides[end] = slides[cell] + 1
            waiting.append(end)
print(slides[rink.index("G")])
