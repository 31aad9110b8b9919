"""Puts the start and the goal into a grid of find-path's cells."""

from __future__ import annotations

from itertools import islice

from ..mazes.grids import Cell, Grid
from ..terminal import Mistake
from .rows import Row

OWN = {"wall": "#", "open": ".", "start": "S", "goal": "G"}
OPEN = ord(OWN["open"])


def check_single(rows: list[Row], role: str, cell: str) -> None:
    lines = [row.line for row in rows for _ in range(min(2, row.text.count(cell)))]
    if cell and len(lines) > 1:
        fault = f"line {lines[1]}: a second {role}, {cell!r}; the first is on line {lines[0]}"
        raise Mistake(f"{fault}; give one maze with one {role}")


def put_places(grid: Grid, places: dict[str, Cell], counts_rooms: bool) -> None:
    """A negative number counts from the end, as an index does in Python."""
    rows, columns = range(len(grid)), range(len(grid[0]) if grid else 0)
    if counts_rooms:
        rows, columns = rows[1::2], columns[1::2]
    for role, (row, column) in places.items():
        option = f"--{role} {row},{column}"
        hint = "rows and columns count from 0"
        try:
            row, column = rows[row], columns[column]
        except IndexError:
            size = f"{len(rows)} x {len(columns)}{' rooms' if counts_rooms else ''}"
            raise Mistake(f"{option} is outside the maze of {size}; {hint}") from None
        if grid[row][column] != OPEN:
            other = {"#": "a wall", "S": "the start", "G": "the goal"}[chr(grid[row][column])]
            raise Mistake(f"{option} is on {other}; {hint}")
        grid[row][column] = ord(OWN[role])


def put_in_gaps(grid: Grid, wanted: list[str]) -> bool:
    """If the outer wall has just two gaps, makes them the ends that are `wanted`, and says so.

    An end that is in place already must stand in one of them.
    """
    gaps = gaps_in_outer_wall(grid, most=3)
    if len(gaps) != 2:
        return False
    (row, column), (next_row, next_column) = gaps
    is_one_wide_gap = abs(row - next_row) + abs(column - next_column) == 1
    is_at_a_corner = any(r in (0, len(grid) - 1) and c in (0, len(grid[0]) - 1) for r, c in gaps)
    free = [(row, column) for row, column in gaps if grid[row][column] == OPEN]
    if is_one_wide_gap or is_at_a_corner or len(free) != len(wanted):
        return False
    for role, (row, column) in zip(wanted, free):
        grid[row][column] = ord(OWN[role])
    return True


def gaps_in_outer_wall(grid: Grid, most: int) -> list[Cell]:
    """The first cells on the edge that are no wall, in reading order."""
    height, width = len(grid), len(grid[0]) if grid else 0
    if min(height, width) < 3:
        return []
    edge = (
        (row, column)
        for row in range(height)
        for column in (range(width) if row in (0, height - 1) else (0, width - 1))
    )
    return list(islice(((r, c) for r, c in edge if grid[r][c] != ord(OWN["wall"])), most))
