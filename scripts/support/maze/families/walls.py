"""Mazes for the two searches, in the cells of find-path. generate.py describes the families."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ...base.terminal import progress
from ..model import Cell, Grid
from .grids import scatter, transposed

WALL, OPEN, START, GOAL = CELLS = b"#.SG"
ROOM = 32


def make(family: str, rows: int, columns: int, random: Random) -> Grid:
    grid = FAMILIES[family](rows, columns, random)
    ends = [(0, 0), (rows - 1, columns - 1)]
    if family == "random":
        ends = [divmod(index, columns) for index in random.sample(range(rows * columns), 2)]
    elif family == "across" and columns > 1:
        ends = [(rows // 2, columns - 1 - columns // 8), (rows // 2, columns // 8)]
    if family in ("scattered", "across", "split"):
        for end in ends:
            clear_around(grid, end, min(12, min(rows, columns) // 8))
    (start_row, start_column), (goal_row, goal_column) = ends
    grid[start_row][start_column], grid[goal_row][goal_column] = START, GOAL
    return grid


def clear_around(grid: Grid, cell: Cell, reach: int) -> None:
    """So that scattered walls seldom shut an end in."""
    row, column = cell
    for cells in grid[max(0, row - reach) : row + reach + 1]:
        near = slice(max(0, column - reach), column + reach + 1)
        cells[near] = b"." * len(cells[near])


def walls(*percents: int) -> Callable[[int, int, Random], Grid]:
    """Scattered walls, as dense as one of `percents`."""
    return lambda rows, columns, random: scatter(
        rows, columns, random.choice(percents), b"#", random
    )


def rooms(rows: int, columns: int, random: Random) -> Grid:
    grid = scatter(rows, columns, 0, b"", random)
    for _ in ("rows", "columns"):
        width = len(grid[0])
        for row in grid[ROOM - 1 : -1 : ROOM]:
            row[:] = b"#" * width
            for left in range(0, width, ROOM):
                row[left + random.randrange(min(ROOM - 1, width - left))] = OPEN
        grid = transposed(grid)
    return grid


def perfect(rows: int, columns: int, random: Random) -> Grid:
    """A depth-first walk over the cells of even row and column, in a flat array with a margin."""
    stride = columns + 2
    margin = b"\n" * 2 * stride
    flat = bytearray(margin + (b"#" * columns + b"\n\n") * rows + margin)
    trail, carved = [2 * stride], 0
    flat[trail[0]] = OPEN
    while trail:
        at = trail[-1]
        steps = [step for step in (-stride, 1, stride, -1) if flat[at + 2 * step] == WALL]
        if not steps:
            trail.pop()
            continue
        step = random.choice(steps)
        flat[at + step] = flat[at + 2 * step] = OPEN
        trail.append(at + 2 * step)
        if (carved := carved + 4) % 400_000 == 0:
            progress(f"carving corridors: {carved / (rows * columns):.0%}")
    if carved >= 400_000:
        progress()
    grid = [flat[row * stride : row * stride + columns] for row in range(2, rows + 2)]
    # An even side ends in solid wall, so the last corridor is led on to the corner.
    grid[-1][(columns - 1) // 2 * 2] = OPEN
    return grid


def braided(rows: int, columns: int, random: Random) -> Grid:
    grid = perfect(rows, columns, random)
    for number, row in enumerate(grid):
        for column in range(1 - number % 2, columns, 2):
            if random.random() < 0.05:
                row[column] = OPEN
    return grid


def snake(rows: int, columns: int, random: Random, width: int = 1) -> Grid:
    grid = scatter(rows, columns, 0, b"", random)
    for turn, row in enumerate(grid[width : -1 : width + 1]):
        row[:] = b"#" * columns
        row[0 if turn % 2 else -1] = OPEN
    return grid


def stairs(rows: int, columns: int, random: Random) -> Grid:
    """On a diagonal, row + column is the same. Each wall has a door at one end, in turn."""
    grid = scatter(rows, columns, 0, b"", random)
    for turn, diagonal in enumerate(range(7, rows + columns - 2, 8)):
        crossed = range(max(0, diagonal - columns + 1), min(rows, diagonal + 1))
        for row in crossed[1:] if turn % 2 else crossed[:-1]:
            grid[row][diagonal - row] = WALL
    return grid


def split(rows: int, columns: int, random: Random) -> Grid:
    grid = scatter(rows, columns, 10, b"#", random)
    diagonal = (rows + columns) // 2 - 1
    for row in range(max(0, diagonal - columns + 1), min(rows, diagonal + 1)):
        grid[row][diagonal - row] = WALL
    return grid


FAMILIES: dict[str, Callable[[int, int, Random], Grid]] = {
    "random": walls(0, 10, 20, 30, 40),
    "open": walls(0),
    "scattered": walls(30),
    "across": walls(35),
    "rooms": rooms,
    "perfect": perfect,
    "braided": braided,
    "snake": snake,
    "column-snake": lambda rows, columns, random: transposed(snake(columns, rows, random)),
    "split": split,
    "wide-snake": lambda rows, columns, random: snake(rows, columns, random, width=2),
    "stairs": stairs,
}
