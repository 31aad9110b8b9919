"""Steps to a goal next door before it tries the directions in order."""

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
    if "G" in grid[r][max(c - 1, 0) : c + 2]:
        return True
    return find(r - 1, c) or find(r, c + 1) or find(r + 1, c) or find(r, c - 1)


print("FOUND" if find(*start) else "NO PATH")
grid[start[0]][start[1]] = "S"
print(*map("".join, grid), sep="\n")
