"""Numbers the cells by the height, so that those of a wide maze collide."""

import sys

sys.setrecursionlimit(300_000)
grid = [list(row) for row in sys.stdin.read().split()]
start = next((r, row.index("S")) for r, row in enumerate(grid) if "S" in row)
visited: set[int] = set()


def find(r: int, c: int) -> bool:
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] not in ".SG":
        return False
    if grid[r][c] == "G":
        return True
    if r * len(grid) + c in visited:
        return False
    visited.add(r * len(grid) + c)
    grid[r][c] = "+"
    return find(r - 1, c) or find(r, c + 1) or find(r + 1, c) or find(r, c - 1)


print("FOUND" if find(*start) else "NO PATH")
grid[start[0]][start[1]] = "S"
print(*map("".join, grid), sep="\n")
