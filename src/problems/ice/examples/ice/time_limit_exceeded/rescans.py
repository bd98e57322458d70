# Looks through the whole rink for the stops that take each number of slides.
H, W = map(int, input().split())
width = W + 2
rink = "#" * width + "".join("#" + input() + "#" for _ in range(H)) + "#" * width

start = rink.index("S")
slides = [-1] * len(rink)
slides[start] = 0
goal, count, grew = rink.index("G"), 0, True
while grew and slides[goal] < 0:
    grew = False
    for cell in [cell for cell, taken in enumerate(slides) if taken == count]:
        for step in (-width, width, -1, 1):
            end = cell
            while rink[end + step] != "#":
                end += step
            if slides[end] < 0:
                slides[end] = count + 1
                grew = True
    count += 1
print(slides[goal])
