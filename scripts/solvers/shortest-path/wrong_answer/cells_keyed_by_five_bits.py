"""Gives the column five bits of a key, so that cells collide past 32 x 32."""

import sys
from collections import deque

grid = sys.stdin.read().splitlines()
side = len(grid)
start, finish = (divmod("".join(grid).index(end), side) for end in "sf")
came_by = {start: ("", start)}
queue = deque([start])
seen = {start[0] << 5 | start[1]}
while queue and finish not in came_by:
    r, c = at = queue.popleft()
    for move, y, x in ("U", r - 1, c), ("R", r, c + 1), ("L", r, c - 1), ("D", r + 1, c):
        if 0 <= y < side and 0 <= x < side and grid[y][x] != "*" and y << 5 | x not in seen:
            seen.add(y << 5 | x)
            came_by[y, x] = move, at
            queue.append((y, x))
moves = []
while finish in came_by and finish != start:
    move, finish = came_by[finish]
    moves.append(move)
print("".join(reversed(moves)) or "NO PATH")
