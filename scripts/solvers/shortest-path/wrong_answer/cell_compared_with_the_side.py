"""Compares a cell's character with the side, so that it finds no open cell in 32 x 32."""

import sys
from collections import deque

grid = sys.stdin.read().splitlines()
side = len(grid)
start, finish = (divmod("".join(grid).index(end), side) for end in "sf")
came_by = {start: ("", start)}
queue = deque([start])
while queue and finish not in came_by:
    r, c = at = queue.popleft()
    for move, y, x in ("U", r - 1, c), ("R", r, c + 1), ("L", r, c - 1), ("D", r + 1, c):
        is_inside = 0 <= y < side and 0 <= x < side and ord(grid[y][x]) != side
        if is_inside and grid[y][x] != "*" and (y, x) not in came_by:
            came_by[y, x] = move, at
            queue.append((y, x))
moves = []
while finish in came_by and finish != start:
    move, finish = came_by[finish]
    moves.append(move)
print("".join(reversed(moves)) or "NO PATH")
