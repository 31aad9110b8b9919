"""solver.py PROGRAM [TRAIT...]: a student's solver, right unless a trait says otherwise.

It insists on what its statement allows, so a tool that sends it anything else is found out.
"""

import sys
from collections import deque

program, *traits = sys.argv[1:]
grid = [list(row) for row in sys.stdin.read().split("\n")[:-1]]
height, width = len(grid), len(grid[0])
cells = "".join(map("".join, grid))
assert all(len(row) == width for row in grid)


def locate(cell):
    assert cells.count(cell) == 1
    return divmod(cells.index(cell), width)


def inside(r, c):
    return 0 <= r < height and 0 <= c < (height if "swapped-bounds" in traits else width)


def mirror_path():
    assert set(cells) <= set("#./`") and 3 <= min(height, width) <= max(height, width) <= 50
    edge = [divmod(i, width) for i, cell in enumerate(cells) if cell != "#"]
    (r, c), _ = [(r, c) for r, c in edge if r in (0, height - 1) or c in (0, width - 1)]
    dr, dc = (r == 0) - (r == height - 1), (c == 0) - (c == width - 1)
    while inside(r, c):
        assert grid[r][c] != "#"
        if grid[r][c] in "/`":
            dr, dc = (-dc, -dr) if grid[r][c] == "/" else (dc, dr)
        elif grid[r][c] == "." or "no-crossing" in traits:
            grid[r][c] = "|" if dr else "-"
        else:
            grid[r][c] = "+"
        r, c = r + dr, c + dc
    return ["".join(row) for row in grid]


def find_path():
    assert set(cells) <= set("#.SG") and locate("G")
    order = [(-1, 0), (0, 1), (1, 0), (0, -1)]
    if "other-order" in traits:
        order = [(-1, 0), (1, 0), (0, 1), (0, -1)]

    def is_open(r, c):
        return inside(r, c) and grid[r][c] in ".SG"

    def recurse(r, c):
        if not is_open(r, c) or grid[r][c] == "G":
            return is_open(r, c)
        grid[r][c] = "+"
        if any(recurse(r + dr, c + dc) for dr, dc in order):
            return True
        grid[r][c] = "x" if "unmark" in traits else "+"
        return False

    def with_stack(r, c):
        stack = [(r, c)]
        while stack:
            r, c = stack.pop()
            if grid[r][c] == "G":
                return True
            grid[r][c] = "+"
            for y, x in [(r + dr, c + dc) for dr, dc in order if is_open(r + dr, c + dc)]:
                stack.append((y, x))
                if "mark-on-push" in traits and grid[y][x] != "G":
                    grid[y][x] = "+"
        return False

    sys.setrecursionlimit(20_000)
    found = (with_stack if "stack" in traits else recurse)(*locate("S"))
    return ["FOUND" if found else "NO PATH", *map("".join, grid)]


def shortest_path():
    """Tries U, R, L, D, so it breaks every tie the other way."""
    assert set(cells) <= set("* sf") and height == width
    paths, pending = {locate("s"): ""}, deque([locate("s")])
    while pending:
        r, c = pending.pop() if "depth-first" in traits else pending.popleft()
        for move, y, x in ("U", r - 1, c), ("R", r, c + 1), ("L", r, c - 1), ("D", r + 1, c):
            if inside(y, x) and grid[y][x] != "*" and (y, x) not in paths:
                paths[y, x] = paths[r, c] + move
                pending.append((y, x))
    moves = paths.get(locate("f"), "NO PATH")
    if "transposed" in traits and moves != "NO PATH":
        moves = moves.translate(str.maketrans("UDLR", "LRUD"))
    return [moves]


print(*globals()[program.replace("-", "_")](), sep="\n")
