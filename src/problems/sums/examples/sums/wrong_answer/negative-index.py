H, W = map(int, input().split())
total = [list(map(int, input().split())) for _ in range(H)]
for i in range(H):
    for j in range(1, W):
        total[i][j] += total[i][j - 1]
for i in range(1, H):
    for j in range(W):
        total[i][j] += total[i - 1][j]
for _ in range(int(input())):
    t, l, b, r = (int(word) - 1 for word in input().split())
    print(total[b][r] - total[t - 1][r] - total[b][l - 1] + total[t - 1][l - 1])
