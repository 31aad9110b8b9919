"""Cells that are several columns wide. All are spaced, as in `# S   #`, or all are filled, as in
`##S ####`. A reading this strict seldom fits a maze that has one character to a cell."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import gcd

from ..base.errors import Mistake
from .alphabet import Alphabet
from .rows import Row, divisors, longest, margin

SAMPLE = 10_000
"""This only saves time. A smaller sample leaves more widths for `read` to rule out."""


def in_columns(rows: list[Row], doubles: set[str]) -> list[Row]:
    """With a space for the second column of each of `doubles`."""
    for double in doubles:
        rows = [Row(line, text.replace(double, double + " ")) for line, text in rows]
    return rows


def possible_widths(rows: list[Row], alphabet: Alphabet) -> list[int]:
    """A maze with no wall at all stands as typed."""
    if not any(wall in row.text for row in rows for wall in alphabet.walls):
        return []
    visible = (found.start() for row in rows for found in re.finditer("[^ ]", row.text))
    steps = [common_step(visible), common_step(sides_of_walls(rows, alphabet))]
    if steps[0] == 0:
        # One visible column shows no step, but the spaces on each side of it are whole cells.
        before, rest = margin(rows), longest(rows) - margin(rows)
        steps += [2, before, rest - 1, rest]
    return sorted({width for step in steps for width in divisors(step)})


def common_step(columns: Iterator[int]) -> int:
    first = next(columns, 0)
    return gcd(*islice((column - first for column in columns if column != first), SAMPLE))


def sides_of_walls(rows: list[Row], alphabet: Alphabet) -> Iterator[int]:
    """The columns where walls begin and end."""
    walls = re.escape("".join(alphabet.walls))
    run = re.compile(f"[^{walls}]+" if " " in walls else f"[{walls}]+" if walls else "(?!)")
    return (side for row in rows for found in run.finditer(row.text) for side in found.span())


def read(rows: list[Row], width: int, alphabet: Alphabet) -> list[Row]:
    """The rows with one character a cell. An indent need not be a whole number of cells."""
    first = margin(rows) % width
    if all(count_visible(text[first::width]) == count_visible(text) for _, text in rows):
        return [Row(line, text[first::width]) for line, text in rows]
    first = min(next(sides_of_walls(rows, alphabet), 0) % width, margin(rows))
    padding = alphabet.opens | ({" "} - alphabet.walls)

    @cache
    def filled(text: str) -> str:
        shown = set(text if len(text) == width else text + " ")
        if shown <= alphabet.walls or shown <= alphabet.opens:
            return text[0]
        marks = shown - padding
        if len(marks) != 1 or marks <= alphabet.walls:
            raise Mistake(f"{text[:20]!r} is not one cell of --cell-width {width}")
        return marks.pop()

    narrow = []
    for line, text in rows:
        try:
            cells = [filled(text[at : at + width]) for at in range(first, len(text), width)]
        except Mistake as fault:
            raise Mistake(f"line {line}: {fault}") from None
        narrow.append(Row(line, "".join(cells)))
    return narrow


def count_visible(text: str) -> int:
    return len(text) - text.count(" ")
