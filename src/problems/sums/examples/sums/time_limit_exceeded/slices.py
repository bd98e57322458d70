H, W = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(H)]
for _ in range(int(input())):
    top, left, bottom, right = map(int, input().split())
    print(sum(sum(row[left - 1 : right]) for row in grid[top - 1 : bottom]))
