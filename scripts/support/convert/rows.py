"""Numbered lines of text, and what several readers do with them."""

from __future__ import annotations

from typing import NamedTuple

from ..base.errors import Mistake

MAX_BYTES, MAX_CELLS, MAX_SIDE = 64 << 20, 1 << 24, 1_000_000
BLANKS = " \t"
CUT = "delete any line that is no part of the maze"


class Row(NamedTuple):
    line: int
    text: str


def check_limits(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_SIDE or rows * columns > MAX_CELLS:
        raise Mistake(f"the maze is past the limit of {MAX_SIDE} a side and {MAX_CELLS} cells")


def characters(rows: list[Row]) -> set[str]:
    return set().union(*(row.text for row in rows))


def longest(rows: list[Row]) -> int:
    return max((len(row.text) for row in rows), default=0)


def is_even(rows: list[Row]) -> bool:
    """Whether the rows that are not empty have one length."""
    return len({len(row.text) for row in rows if row.text}) == 1


def margin(rows: list[Row], blanks: str = " ") -> int:
    """How many of `blanks` stand in front of every row that is not blank."""
    widths = (len(text) - len(rest) for _, text in rows if (rest := text.lstrip(blanks)))
    return min(widths, default=0)


def stripped(rows: list[Row], blanks: str) -> list[Row]:
    """Without the margin of `blanks`, or any of them after a row."""
    first = margin(rows, blanks)
    return [Row(line, text[first:].rstrip(blanks)) for line, text in rows]


def without_empty_ends(rows: list[Row]) -> list[Row]:
    typed = [at for at, row in enumerate(rows) if row.text]
    return rows[typed[0] : typed[-1] + 1] if typed else []


def divisors(number: int) -> list[int]:
    """All but 1, largest first."""
    return [number // part for part in range(1, number // 2 + 1) if number % part == 0]
