"""The steps that make a maze smaller, and keep it within its statement."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from . import beam
from .beam import OPEN, WALL
from .model import Cell, Grid

Cut = tuple[list[int], list[int]]
"""The rows and the columns that stay."""


def cuts(rows: range, columns: range, square: bool = False) -> Iterator[Cut]:
    """Takes out a band of rows, of columns, or for a square of both. Wide bands come first."""

    def without(indices: range, width: int) -> list[list[int]]:
        starts = range(0, len(indices) - width + 1, width) if width < len(indices) else []
        return [[*indices[:start], *indices[start + width :]] for start in starts]

    for width in halvings(max(len(rows), len(columns)) // 2):
        if square:
            yield from itertools.product(without(rows, width), without(columns, width))
        else:
            yield from ((kept, list(columns)) for kept in without(rows, width))
            yield from ((list(rows), kept) for kept in without(columns, width))


def clearings(grid: Grid, cells: list[Cell], open_cell: int) -> Iterator[Grid]:
    """Opens all of `cells`, then each half of them, and so on down to single cells."""
    for size in halvings(len(cells)):
        for start in range(0, len(cells), size):
            cleared = [row.copy() for row in grid]
            for row, column in cells[start : start + size]:
                cleared[row][column] = open_cell
            yield cleared


def halvings(number: int) -> list[int]:
    return [number >> shift for shift in range(number.bit_length())]


def find(grid: Grid, cells: bytes) -> list[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell in cells]


def with_ends(grid: Grid, cells: bytes, square: bool) -> Iterator[Grid]:
    """`cells` are the wall, the open cell and the ends. An end that is cut out moves to the
    nearest cell that stays."""

    def nearest(kept: list[int], index: int) -> int:
        return min(range(len(kept)), key=lambda i: abs(kept[i] - index))

    ends = find(grid, cells[2:])
    for rows, columns in cuts(range(len(grid)), range(len(grid[0])), square):
        cut = [bytearray(grid[r][c] for c in columns) for r in rows]
        for r, c in ends:
            cut[nearest(rows, r)][nearest(columns, c)] = grid[r][c]
        if len(find(cut, cells[2:])) == 2:
            yield cut
    yield from clearings(grid, find(grid, cells[:1]), cells[1])


def with_mirrors(grid: Grid) -> Iterator[Grid]:
    """The boundary is closed, and opened anew wherever the old beam ran beside it."""
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    openings = beam.openings(grid)
    lit = {openings[0], *beam.follow(grid, openings[0])}
    closed = [row.copy() for row in grid]
    for r, c in openings:
        closed[r][c] = WALL

    def reopened(walled: Grid, entries: list[Cell]) -> Iterator[Grid]:
        for entry in entries:
            if beam.open_up(opened := [row.copy() for row in walled], entry):
                yield opened

    for inner_rows, inner_columns in cuts(range(1, bottom), range(1, right)):
        rows, columns = [0, *inner_rows, bottom], [0, *inner_columns, right]
        cut = [bytearray(closed[r][c] for c in columns) for r in rows]
        entries = []
        for r, c in beam.boundary(cut):
            down, across = beam.inwards(cut, (r, c))
            inside = (rows[r + down], columns[c + across])
            if inside in lit and (inside[0] - down, inside[1] - across) in lit:
                entries.append((r, c))
        yield from reopened(cut, entries)
    inner = [(r, c) for r, c in find(grid, b"#/`") if 0 < r < bottom and 0 < c < right]
    for cleared in clearings(closed, inner, OPEN):
        yield from reopened(cleared, openings)
