"""Mazes for mirror-path. generate.py describes the families."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from .. import beam
from ..beam import BACKQUOTE, OPEN, SLASH, WALL
from ..model import Cell, Grid
from .grids import scatter, transposed

Closed = tuple[Grid, Cell]
"""A maze with no openings yet, and where its beam is to enter."""


def make(family: str, rows: int, columns: int, random: Random) -> Grid:
    grid, entry = FAMILIES[family](rows, columns, random)
    beam.open_up(grid, entry)
    return grid


def room(rows: int, columns: int, percent: int, random: Random) -> Grid:
    inside = scatter(rows - 2, columns - 2, percent, b"/`", random)
    wall = bytearray(b"#" * columns)
    return [wall, *(bytearray(b"#" + row + b"#") for row in inside), wall.copy()]


def anyhow(rows: int, columns: int, random: Random) -> Closed:
    grid = room(rows, columns, random.choice([10, 25, 50, 80]), random)
    entries = random.choices([*beam.boundary(grid)], k=random.choice([1, 8]))
    entry = max(entries, key=lambda entry: length(grid, entry))
    lit = set(beam.follow(grid, entry))
    for _ in range(random.choice([0, rows * columns // 8])):
        row, column = random.randrange(rows), random.randrange(columns)
        if (row, column) not in lit:
            grid[row][column] = WALL
    return grid, entry


def length(grid: Grid, entry: Cell) -> int:
    return sum(1 for _ in beam.follow(grid, entry))


def snake(rows: int, columns: int, random: Random) -> Closed:
    grid = room(rows, columns, 0, random)
    for row in range(1, rows - 2):
        column, turns = (-2, b"`/") if row % 2 else (1, b"/`")
        grid[row][column], grid[row + 1][column] = turns
    return grid, (1, 0)


def column_snake(rows: int, columns: int, random: Random) -> Closed:
    """Either mirror is its own reflection in the main diagonal."""
    return transposed(snake(columns, rows, random)[0]), (0, 1)


def rimmed(rows: int, columns: int, percent: int, random: Random) -> Closed:
    """Pairs of mirrors along the walls throw the beam back in. It enters where one is left out."""
    grid = room(rows, columns, percent, random)
    for _ in ("top and bottom", "left and right"):
        pairs = b"/`" * ((len(grid[0]) - 4) // 2)
        for row, mirrors in ((grid[1], pairs), (grid[-2], pairs[::-1])):
            row[1:-1] = b"." * (len(row) - 2)
            row[2 : 2 + len(pairs)] = mirrors
        grid = transposed(grid)
    gaps = range(2, rows - 3, 2)
    best, longest = 1, 0
    for gap in random.sample(gaps, min(len(gaps), 200)):
        grid[gap][1] = grid[gap + 1][1] = OPEN
        longest, best = max((longest, best), (length(grid, (gap, 0)), gap))
        grid[gap][1], grid[gap + 1][1] = SLASH, BACKQUOTE
        if longest > rows * columns // 4:
            break
    if gaps:
        grid[best][1] = grid[best + 1][1] = OPEN
    return grid, (best, 0)


FAMILIES: dict[str, Callable[[int, int, Random], Closed]] = {
    "random": anyhow,
    "empty": lambda rows, columns, random: (room(rows, columns, 0, random), (1, 0)),
    "snake": snake,
    "column-snake": column_snake,
    "scattered": lambda rows, columns, random: rimmed(rows, columns, 5, random),
    "crowded": lambda rows, columns, random: rimmed(rows, columns, 60, random),
}
