import sys

rows = sys.stdin.read().split()
kr, kc = divmod("".join(rows).index("k"), 8)


def at(r, c):
    return rows[r][c] if 0 <= r < 8 and 0 <= c < 8 else "#"


count = sum(at(kr + 1, kc + dc) == "P" for dc in (-1, 1))
for dr in range(-2, 3):
    for dc in range(-2, 3):
        if abs(dr * dc) == 2:
            count += at(kr + dr, kc + dc) == "N"
        elif max(abs(dr), abs(dc)) == 1:
            r, c = kr + dr, kc + dc
            while at(r, c) == "-":
                r, c = r + dr, c + dc
            count += at(r, c) in ("QB" if dr and dc else "QR")
print(count)
