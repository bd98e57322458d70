# Wrong: it counts the open cells, and not the areas that they form.
H, W = map(int, input().split())
print(sum(input().count(".") for _ in range(H)))
