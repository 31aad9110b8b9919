"""Gives up after one pop for each cell, though a cell can be pushed more than once."""

import sys

grid = [list(row) for row in sys.stdin.read().split()]
stack = [(r, row.index("S")) for r, row in enumerate(grid) if "S" in row]
found = False
for _ in range(len(grid) * len(grid[0])):
    if not stack:
        break
    r, c = stack.pop()
    if found := grid[r][c] == "G":
        break
    grid[r][c] = "+"
    for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] in ".G":
            stack.append((y, x))
print("FOUND" if found else "NO PATH", *map("".join, grid), sep="\n")
