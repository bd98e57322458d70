H, W = map(int, input().split())
grid = [input() for _ in range(H)]


def is_wall(key, s):
    """Whether there is a # with i - j = key and i + j = s, counting from 0."""
    if (s + key) % 2 != 0:
        return False
    i, j = (s + key) // 2, (s - key) // 2
    return 0 <= i < H and 0 <= j < W and grid[i][j] == "#"


# Counting from 0 changes no key, and lowers every i + j alike.
for _ in range(int(input())):
    a, b = map(int, input().split())
    print(sum(is_wall(a, s) and is_wall(b, s) for s in range(H + W - 1)))
