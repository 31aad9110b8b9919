"""Takes the width for the last row too, when it chooses the first heading."""

import sys

grid = [list(row) for row in sys.stdin.read().split()]
height, width = len(grid), len(grid[0])
ways_in = [(0, c, 1, 0) for c in range(width)] + [(height - 1, c, -1, 0) for c in range(width)]
ways_in += [(r, 0, 0, 1) for r in range(height)] + [(r, width - 1, 0, -1) for r in range(height)]
r, c, down, right = next(way for way in ways_in if grid[way[0]][way[1]] == ".")
if r == width - 1:
    down, right = -1, 0
while 0 <= r < height and 0 <= c < width:
    if grid[r][c] == "#":
        break
    if grid[r][c] in "/`":
        down, right = (-right, -down) if grid[r][c] == "/" else (right, down)
    else:
        grid[r][c] = "+" if grid[r][c] != "." else "|" if down else "-"
    r, c = r + down, c + right
print(*map("".join, grid), sep="\n")
