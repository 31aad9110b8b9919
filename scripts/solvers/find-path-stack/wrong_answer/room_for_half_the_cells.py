"""Gives its stack room for half the cells, and pushes nothing once it is full."""

import sys

grid = [list(row) for row in sys.stdin.read().split()]
room = len(grid) * len(grid[0]) // 2 + 8
stack = [(r, row.index("S")) for r, row in enumerate(grid) if "S" in row]
while stack and grid[stack[-1][0]][stack[-1][1]] != "G":
    r, c = stack.pop()
    grid[r][c] = "+"
    for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        is_open = 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] in ".G"
        if is_open and len(stack) < room:
            stack.append((y, x))
print("FOUND" if stack else "NO PATH", *map("".join, grid), sep="\n")
