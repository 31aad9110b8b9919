"""A*, which never betters the first way that it found to a cell."""

import sys
from heapq import heappop, heappush

grid = sys.stdin.read().splitlines()
side = len(grid)
start, finish = (divmod("".join(grid).index(end), side) for end in "sf")
paths, heap = {start: ""}, [(0, start)]
while heap and heap[0][1] != finish:
    r, c = heappop(heap)[1]
    for move, y, x in ("U", r - 1, c), ("R", r, c + 1), ("L", r, c - 1), ("D", r + 1, c):
        path, left = paths[r, c] + move, abs(y - finish[0]) + abs(x - finish[1])
        is_better = (y, x) not in paths
        if 0 <= y < side and 0 <= x < side and grid[y][x] != "*" and is_better:
            paths[y, x] = path
            heappush(heap, (len(path) + left, (y, x)))
print(paths.get(finish, "NO PATH"))
