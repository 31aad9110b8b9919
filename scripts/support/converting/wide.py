"""Cells that are several columns wide, as in `██S ██`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import gcd

from ..terminal import Mistake
from .alphabet import Alphabet
from .rows import (
    MOST_ASKED,
    Row,
    check_limits,
    edge_of,
    in_columns,
    is_beyond_chance,
    margin,
    sliced,
)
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

    narrow = []
    for line, text in rows:
        text = text.rstrip("\t")
        try:
            cells = [cell(text[at : at + width]) for at in range(0, len(text), width)]
        except Mistake as fault:
            raise Mistake(f"line {line}: {fault}; check --cell-width, --wall and --open") from None
        narrow.append(Row(line, "".join(cells)))
    return narrow


def check_size(size: Size | None, rows: list[Row]) -> None:
    """A size that counted characters would be made up with open cells, outside the maze."""
    lengths = [len(row.text.rstrip()) for row in rows if row.text.strip()]
    if size and size.numbers == [len(lengths), max(lengths)]:
        raise Mistake(f"line {size.line}: with --cell-width, the size must count cells")


def first_column(rows: list[Row], width: int, alphabet: Alphabet) -> int:
    """Where the cells begin. An indent need not be a whole number of cells, but walls are."""
    first_wall = next(wall_edges(rows, alphabet), 0)
    return min(first_wall % width, margin(rows))


def wall_edges(rows: list[Row], alphabet: Alphabet) -> Iterator[int]:
    """The columns at which a run of walls begins or ends. A row that repeats is left out."""
    if alphabet.walls:
        walls = re.compile(f"[{re.escape(alphabet.walls)}]+")
        for text in dict.fromkeys(row.text.rstrip() for row in rows):
            for run in walls.finditer(text):
                yield from run.span()


def doubt(rows: list[Row], alphabet: Alphabet) -> str | None:
    """For rows that were read a character a cell: whether the walls come in aligned groups."""
    edges = list(islice(wall_edges(rows, alphabet), MOST_ASKED))
    width = gcd(*(edge - edges[0] for edge in edges))
    if width < 2 or len(rows) < 2:
        return None

    first, left = edges[0] % width, margin(rows)
    right = max(len(row.text.rstrip()) for row in rows)
    is_ragged = len({len(row.text) for row in rows}) > 1
    has_whole_last_cell = is_ragged or first in (right % width, len(rows[0].text) % width)
    has_whole_cells = first <= left and has_whole_last_cell
    if not has_whole_cells or has_two_ends_in_a_cell(sliced(rows, first), width, alphabet):
        return None

    inner_edges = sum(left < edge < right for edge in edges)
    is_likely = inner_edges > 1 and is_typical(rows, width, alphabet)
    return advice(width) if is_likely or is_beyond_chance(inner_edges, width) else None


def is_typical(rows: list[Row], width: int, alphabet: Alphabet) -> bool:
    """Wide cells mostly come with an outer wall, or with blocks, which are high and narrow."""
    outer = edge_of([row.text.rstrip() for row in sliced(rows, margin(rows))])
    is_walled_round = len(rows) > 2 and sum(c not in alphabet.walls for c in outer) <= 2 * width
    return is_walled_round or any("█" in row.text for row in rows)


def advice(width: int) -> str:
    sign = f"all walls come in groups of {width} columns"
    return f"{sign}; give --cell-width {width} if a group is one cell, or else 1"


def has_two_ends_in_a_cell(rows: list[Row], width: int, alphabet: Alphabet) -> bool:
    for _, text in rows:
        cells = [text.index(mark) // width for mark in set(alphabet.marks) if mark in text]
        if len(set(cells)) < len(cells):
            return True
    return False
