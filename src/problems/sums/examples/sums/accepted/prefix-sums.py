H, W = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(H)]

# total[i][j] is the sum of the first i rows and the first j columns.
# Row 0 and column 0 stay 0, so the grid's edges need no special case.
total = [[0] * (W + 1) for _ in range(H + 1)]
for i in range(H):
    for j in range(W):
        total[i + 1][j + 1] = grid[i][j] + total[i][j + 1] + total[i + 1][j] - total[i][j]

answers = []
for _ in range(int(input())):
    top, left, bottom, right = map(int, input().split())
    above = total[top - 1][right]
    beside = total[bottom][left - 1]
    corner = total[top - 1][left - 1]  # It is part of both, so it is subtracted twice.
    answers.append(total[bottom][right] - above - beside + corner)
print("\n".join(map(str, answers)))
