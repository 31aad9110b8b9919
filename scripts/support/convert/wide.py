"""Cells that are several columns wide, as in `██S ██`."""

from __future__ import annotations

import re
from functools import cache

from ..base.errors import Mistake
from .alphabet import Alphabet
from .rows import Row, check_limits, in_columns, margin, sliced
from .size_line import Size


def read(rows: list[Row], width: int, alphabet: Alphabet) -> list[Row]:
    """The rows with one character for each cell of `width` columns."""
    check_limits(1, max((len(row.text) for row in rows), default=0) // width)
    rows = in_columns(rows)
    rows = sliced(rows, first_column(rows, width, alphabet))
    wall_shapes: set[str] = set()

    @cache
    def cell(text: str) -> str:
        shown = set(text) - {" "}
        if shown and shown <= set(alphabet.walls):
            wall_shapes.add(re.sub("[^ ]", "#", text.rstrip(" ")))
            if len(wall_shapes) > 1:
                raise Mistake(f"{text!r} does not fill its cell as the walls before it do")
            return text.lstrip(" ")[0]
        marks = shown - set(alphabet.opens)
        if len(marks) > 1 or not marks.isdisjoint(alphabet.walls):
            raise Mistake(f"{text!r} is not one cell")
        return min(marks or shown or " ")

    @cache
    def cells(text: str) -> str:
        return "".join(cell(text[at : at + width]) for at in range(0, len(text), width))

    narrow = []
    for line, text in rows:
        try:
            narrow.append(Row(line, cells(text.rstrip("\t"))))
        except Mistake as fault:
            raise Mistake(f"line {line}: {fault}; check --cell-width, --wall and --open") from None
    return narrow


def check_size(size: Size | None, rows: list[Row]) -> None:
    """A size that counted characters would be made up with open cells, outside the maze."""
    lengths = [len(row.text.rstrip()) for row in rows if row.text.strip()]
    if size and size.numbers == [len(lengths), max(lengths)]:
        raise Mistake(f"line {size.line}: with --cell-width, the size must count cells")


def first_column(rows: list[Row], width: int, alphabet: Alphabet) -> int:
    """Where the cells begin. An indent need not be a whole number of cells, but walls are."""
    for row in rows:
        if walls := [row.text.index(wall) for wall in alphabet.walls if wall in row.text.rstrip()]:
            return min(min(walls) % width, margin(rows))
    return 0
