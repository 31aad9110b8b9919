"""The beam, for the tools that make, solve, shrink and draw mirror mazes."""

from __future__ import annotations

from collections.abc import Iterator

from .model import Cell, Grid

WALL, OPEN, SLASH, BACKQUOTE, BACKSLASH = b"#./`\\"


def boundary(grid: Grid) -> Iterator[Cell]:
    """The cells that can be openings."""
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    yield from ((row, column) for row in (0, bottom) for column in range(1, right))
    yield from ((row, column) for row in range(1, bottom) for column in (0, right))


def openings(grid: Grid) -> list[Cell]:
    return [(row, column) for row, column in boundary(grid) if grid[row][column] == OPEN]


def inwards(grid: Grid, entry: Cell) -> Cell:
    row, column = entry
    return (row == 0) - (row == len(grid) - 1), (column == 0) - (column == len(grid[0]) - 1)


def follow(grid: Grid, entry: Cell) -> Iterator[Cell]:
    """The cells after `entry`, up to and including the first wall or boundary cell."""
    (row, column), (down, right) = entry, inwards(grid, entry)
    bottom, last = len(grid) - 1, len(grid[0]) - 1
    while True:
        row, column = row + down, column + right
        yield row, column
        cell = grid[row][column]
        if cell == WALL or not (0 < row < bottom and 0 < column < last):
            return
        if cell == SLASH:
            down, right = -right, -down
        elif cell in (BACKQUOTE, BACKSLASH):
            down, right = right, down


def draw(grid: Grid, entry: Cell, way: list[Cell] | None = None) -> None:
    """The whole beam, or only the part of it that is in `way`."""
    grid[entry[0]][entry[1]] = ord("|" if inwards(grid, entry)[0] else "-")
    last_row = entry[0]
    for row, column in way or follow(grid, entry):
        if grid[row][column] == OPEN:
            grid[row][column] = ord("-" if row == last_row else "|")
        elif grid[row][column] in b"|-":
            grid[row][column] = ord("+")
        last_row = row


def open_up(grid: Grid, entry: Cell) -> bool:
    """Opens a closed boundary at `entry` and where its beam comes out. False if it does not."""
    row, column = entry
    for cell in follow(grid, entry):
        row, column = cell
    if inwards(grid, (row, column)) == (0, 0):
        return False
    grid[entry[0]][entry[1]] = grid[row][column] = OPEN
    return True
