"""Whole-grid operations, quick enough for millions of cells."""

from __future__ import annotations

from random import Random

from ..model import Grid


def scatter(rows: int, columns: int, percent: int, cells: bytes, random: Random) -> Grid:
    """Open cells, with about `percent` of them drawn from `cells` instead."""
    table = (cells * 256)[: round(2.56 * percent)].ljust(256, b".")
    return [bytearray(random.randbytes(columns).translate(table)) for _ in range(rows)]


def transposed(grid: Grid) -> Grid:
    flat, columns = bytearray().join(grid), len(grid[0])
    return [flat[column::columns] for column in range(columns)]
