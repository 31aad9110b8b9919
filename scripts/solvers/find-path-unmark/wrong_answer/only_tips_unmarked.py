"""Unmarks a cell only if it could take no step from it."""

import sys

sys.setrecursionlimit(300_000)
grid = [list(row) for row in sys.stdin.read().split()]
start = next((r, row.index("S")) for r, row in enumerate(grid) if "S" in row)


def find(r: int, c: int) -> bool:
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] not in ".SG":
        return False
    if grid[r][c] == "G":
        return True
    grid[r][c] = "+"
    before = sum(row.count("x") for row in grid[max(r - 1, 0) : r + 2])
    if find(r - 1, c) or find(r, c + 1) or find(r + 1, c) or find(r, c - 1):
        return True
    if before == sum(row.count("x") for row in grid[max(r - 1, 0) : r + 2]):
        grid[r][c] = "x"
    return False


print("FOUND" if find(*start) else "NO PATH")
print(*map("".join, grid), sep="\n")
