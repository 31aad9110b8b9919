"""The maze that every script passes round."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

MAX_BYTES, MAX_CELLS, MAX_SIDE = 128 << 20, 1 << 27, 4_000_000
OUTSIDE = ""

Cell = tuple[int, int]
"""A row and a column, counted from 0."""
Grid = list[bytearray]
"""Rows that can be changed, while a maze is made or drawn on."""


class Form(NamedTuple):
    """What stands before, between and after the rows."""

    before: str = ""
    between: str = "\n"
    after: str = ""


PLAIN_ROWS, TOPCODER = Form(), Form('{"', '", "', '" }')


@dataclass(frozen=True)
class Maze:
    rows: tuple[str, ...]
    form: Form = PLAIN_ROWS

    @staticmethod
    def of(*rows: str) -> Maze:
        return Maze(rows)

    @staticmethod
    def from_grid(grid: Grid) -> Maze:
        return Maze(tuple(row.decode() for row in grid))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        """Of the longest row."""
        return max(map(len, self.rows))

    @property
    def area(self) -> int:
        return self.height * self.width

    @property
    def size(self) -> str:
        return f"{self.height}x{self.width}"

    def text(self) -> str:
        return f"{self.form.before}{self.form.between.join(self.rows)}{self.form.after}\n"

    def grid(self) -> Grid:
        return [bytearray(row, "ascii") for row in self.rows]

    def cell(self, place: Cell) -> str:
        row, column = place
        is_inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return self.rows[row][column] if is_inside else OUTSIDE

    def places(self, cell: str) -> Iterator[Cell]:
        """Where `cell` stands, in reading order."""
        for row, cells in enumerate(self.rows):
            column = -1
            while (column := cells.find(cell, column + 1)) >= 0:
                yield row, column

    def find(self, cell: str) -> Cell:
        return next(self.places(cell))

    def with_cells(self, changes: Mapping[Cell, str]) -> Maze:
        rows = list(self.rows)
        for (row, column), cell in changes.items():
            rows[row] = rows[row][:column] + cell + rows[row][column + 1 :]
        return Maze(tuple(rows), self.form)

    def translated(self, old: str, new: str) -> Maze:
        table = str.maketrans(old, new)
        return Maze(tuple(row.translate(table) for row in self.rows), self.form)


def place_name(place: Cell) -> str:
    return f"row {place[0]}, column {place[1]}"
