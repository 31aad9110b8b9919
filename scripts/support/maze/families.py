"""A seeded maze for any of the programs."""

from __future__ import annotations

from random import Random

from ..base.terminal import Mistake
from . import mirror_families, wall_families
from .grids import Grid
from .programs import MAX_BYTES, MAX_SIDE, MIRROR, SHORTEST


def families(program: str) -> list[str]:
    return list(mirror_families.FAMILIES if program == MIRROR else wall_families.FAMILIES)


def generate(program: str, family: str, rows: int, columns: int, seed: int) -> bytes:
    if family not in families(program):
        raise Mistake(f"{program} has no family {family!r}; it has {', '.join(families(program))}")
    if program == MIRROR and min(rows, columns) < 3:
        raise Mistake(f"{program} needs a size of 3x3 or more")
    if rows * columns < 2:
        raise Mistake(f"{program} needs two cells or more")
    if max(rows, columns) > MAX_SIDE or rows * (columns + 1) > MAX_BYTES:
        raise Mistake(f"{rows}x{columns} is past the limit of {MAX_SIDE} a side and 128 MiB")
    make = mirror_families.make if program == MIRROR else wall_families.make
    return as_text(program, make(family, rows, columns, Random(seed)))


def as_text(program: str, grid: Grid) -> bytes:
    """Both searches' grids are made in the cells of find-path."""
    maze = b"\n".join(grid) + b"\n"
    return maze.translate(bytes.maketrans(b"#.SG", b"* sf")) if program == SHORTEST else maze
