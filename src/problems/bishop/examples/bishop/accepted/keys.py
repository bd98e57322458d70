H, W = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(H)]

# Add up each diagonal once. Its cells share i + j, or i - j.
# Adding W - 1 makes i - j an index from 0.
down_left = [0] * (H + W - 1)
down_right = [0] * (H + W - 1)
for i in range(H):
    for j in range(W):
        down_left[i + j] += grid[i][j]
        down_right[i - j + W - 1] += grid[i][j]

best = 0
for i in range(H):
    for j in range(W):
        # The bishop's own cell is in both sums.
        best = max(best, down_left[i + j] + down_right[i - j + W - 1] - grid[i][j])
print(best)
