n = int(input())
a = list(map(int, input().split()))
b = list(map(int, input().split()))
products = [x * y for x, y in zip(a, b)]
print(*products)
print("perpendicular" if sum(products) == 0 else "not perpendicular")
