"""Marks a cell only as it leaves the queue, so that it is queued once for each way to it."""

import sys
from collections import deque

grid = sys.stdin.read().splitlines()
side = len(grid)
start, finish = (divmod("".join(grid).index(end), side) for end in "sf")
came_by = {start: ("", start)}
queue, done = deque([start]), set()
while queue and finish not in came_by:
    r, c = at = queue.popleft()
    done.add(at)
    for move, y, x in ("U", r - 1, c), ("R", r, c + 1), ("L", r, c - 1), ("D", r + 1, c):
        if 0 <= y < side and 0 <= x < side and grid[y][x] != "*" and (y, x) not in done:
            came_by[y, x] = move, at
            queue.append((y, x))
moves = []
while finish in came_by and finish != start:
    move, finish = came_by[finish]
    moves.append(move)
print("".join(reversed(moves)) or "NO PATH")
