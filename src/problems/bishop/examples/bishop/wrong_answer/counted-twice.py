from collections import Counter

H, W = map(int, input().split())
down_left, down_right = Counter(), Counter()
for i in range(H):
    for j, value in enumerate(map(int, input().split())):
        down_left[i + j] += value
        down_right[i - j] += value
print(max(down_left[i + j] + down_right[i - j] for i in range(H) for j in range(W)))
