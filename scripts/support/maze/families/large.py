"""The mazes behind `regress.py --large`, each made to defeat a kind of solver.

FIND-PATH goes at most 250,000 calls deep on its mazes, which a judge's 64 MB of stack allows.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ..model import Cell, Grid
from . import walls
from .grids import transposed
from .walls import GOAL, OPEN, START, WALL

SIDE = 1000


def family(name: str, rows: int = SIDE, columns: int = SIDE, seed: int = 1) -> Grid:
    return walls.make(name, rows, columns, Random(seed))


def with_ends(grid: Grid, start: Cell, goal: Cell) -> Grid:
    grid = [row.replace(b"S", b".").replace(b"G", b".") for row in grid]
    grid[start[0]][start[1]], grid[goal[0]][goal[1]] = START, GOAL
    return grid


def half_turned(grid: Grid) -> Grid:
    return [row[::-1] for row in grid[::-1]]


def swapped(grid: Grid) -> Grid:
    """For solvers that search from the goal."""
    return [row.translate(bytes.maketrans(b"SG", b"GS")) for row in grid]


def shut_in(grid: Grid) -> Grid:
    """Walls in a goal in the last corner."""
    grid[-2][-1] = grid[-1][-2] = WALL
    return grid


def comb(side: int) -> Grid:
    """Half a million cells to visit, and none of them deep."""
    return with_ends(
        [bytearray(b"." * side), *(bytearray(b".#" * (side // 2)) for _ in range(side - 1))],
        (0, 0),
        (-1, -1),
    )


def staircase(side: int) -> Grid:
    """One corridor, to and fro between diagonal walls. It fills two thirds of the square."""
    grid = [bytearray((b"..#" * side)[row % 3 :][:side]) for row in range(side)]
    for turn, diagonal in enumerate(range(2, 2 * side - 2, 3)):
        row = max(0, diagonal - side + 1) if turn % 2 else min(side - 1, diagonal)
        grid[row][diagonal - row] = OPEN
    return with_ends(grid, (0, 0), (-1, -1))


def staircase_into_a_room(side: int) -> Grid:
    """Many cells that are all far from the start: a solver that copies paths copies most here."""
    grid = staircase(side)
    for row in range(side):
        first = max(0, 4 * side // 3 - row)
        grid[row][first:] = grid[row][first:].replace(b"#", b".")
    return grid


def near_tie(side: int) -> Grid:
    """The shorter way has its detour first, and the longer one last. So a heuristic that
    overrates the distance left by even a little takes the longer."""
    grid = [bytearray(b"#." + b"#" * (side - 3) + b".") for _ in range(side)]
    grid[0][1:] = grid[-1][1:] = b"." * (side - 1)
    grid[-3][-5:-2], grid[-2][-5:-2], grid[-1][-4] = b"...", b".#.", WALL
    return with_ends(grid, (1, 1), (-1, -1))


def tree(side: int) -> Grid:
    """Corridors that fork again and again, so that the queue holds one cell in sixteen at once."""
    grid = [bytearray(b"#" * side) for _ in range(side)]
    centres, reach = [(side // 2, side // 2)], side // 4
    last = centres[0]
    while reach >= 2:
        for row, column in centres:
            grid[row][column - reach : column + reach + 1] = b"." * (2 * reach + 1)
            for cells in grid[row - reach : row + reach + 1]:
                cells[column - reach] = cells[column + reach] = OPEN
        centres = [
            (r + y, c + x) for r, c in centres for y in (-reach, reach) for x in (-reach, reach)
        ]
        last, reach = centres[len(centres) // 3], reach // 2
    return with_ends(grid, (side // 2, side // 2), last)


FOR_DEPTH_FIRST: dict[str, Callable[[], Grid]] = {
    "corridors": lambda: family("perfect"),
    "corridors-from-the-last-corner": lambda: half_turned(family("perfect", seed=2)),
    "corridors-with-no-way-out": lambda: shut_in(family("perfect", seed=3)),
    "comb": lambda: comb(SIDE),
    "long-corridor": lambda: family("snake", 700, 700),
    "long-corridor-down-the-columns": lambda: half_turned(family("column-snake", SIDE, 490)),
    "open-room-with-no-way-out": lambda: shut_in(family("open", 500, 500)),
    "wide-scattered-walls": lambda: family("scattered", 350, SIDE),
    "tall-rooms": lambda: half_turned(family("rooms", SIDE, 250)),
}
FOR_BREADTH_FIRST: dict[str, Callable[[], Grid]] = {
    "open-room": lambda: family("open"),
    "open-room-with-no-way-out": lambda: shut_in(family("open")),
    "scattered-walls": lambda: half_turned(family("scattered")),
    "dense-walls": lambda: family("across"),
    "rooms": lambda: with_ends(family("rooms"), (SIDE - 1, 0), (0, SIDE - 1)),
    "corridors-with-loops": lambda: family("braided"),
    "long-corridor": lambda: half_turned(family("snake")),
    "long-corridor-down-the-columns": lambda: family("column-snake"),
    "longest-corridor": lambda: staircase(SIDE),
    "long-corridor-into-a-room": lambda: staircase_into_a_room(SIDE),
    "near-tie": lambda: near_tie(SIDE),
    "near-tie-from-the-finish": lambda: swapped(half_turned(transposed(near_tie(SIDE)))),
    "wide-frontier": lambda: tree(SIDE),
    "wide-frontier-from-the-finish": lambda: swapped(tree(SIDE)),
}
