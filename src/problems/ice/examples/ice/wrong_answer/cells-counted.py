from collections import deque

H, W = map(int, input().split())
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
        if slides[end] < 0:
            slides[end] = slides[cell] + (end - cell) // step
            waiting.append(end)
print(slides[rink.index("G")])
