"""Gives up on a branch that is 2,000 calls deep."""

import sys

sys.setrecursionlimit(300_000)
grid = [list(row) for row in sys.stdin.read().split()]
start = next((r, row.index("S")) for r, row in enumerate(grid) if "S" in row)


def find(r: int, c: int, n: int = 0) -> bool:
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] not in ".SG":
        return False
    if grid[r][c] == "G" or n == 2000:
        return n < 2000
    grid[r][c] = "+"
    n += 1
    return find(r - 1, c, n) or find(r, c + 1, n) or find(r + 1, c, n) or find(r, c - 1, n)


print("FOUND" if find(*start) else "NO PATH")
grid[start[0]][start[1]] = "S"
print(*map("".join, grid), sep="\n")
