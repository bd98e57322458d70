H, W = map(int, input().split())
diagonals = {}
for i in range(H):
    for j, letter in enumerate(input()):
        diagonals.setdefault(i - j, []).append(letter)
for _ in range(int(input())):
    a, b = map(int, input().split())
    print(sum(pair == ("#", "#") for pair in zip(diagonals[a], diagonals[b])))
