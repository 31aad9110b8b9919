"""The size above the rows: ROWS COLUMNS, on one line or two, or ROWS alone."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from ..base.errors import Mistake
from .alphabet import Alphabet
from .rows import CUT, Row
from .separated import SEPARATORS

SIZE = re.compile(r"\s*([1-9][0-9]{0,6})(?:[\s,;x]+([1-9][0-9]{0,6}))?[\s,;]*")
ADVICE = "take off any indent, and put a size line, ROWS COLUMNS, right above the first row"


class Size(NamedTuple):
    line: int
    numbers: list[int]
    """Empty if there is no size."""
    is_on_two_lines: bool = False

    def has_columns(self) -> bool:
        return len(self.numbers) == 2

    def is_exactly(self, height: int, width: int) -> bool:
        return self.numbers in ([height], [height, width], [width, height])

    def misfit(self, height: int, width: int) -> Mistake:
        fault = f"this size does not fit the {height} x {width} cells below it"
        return Mistake(f"line {self.line}: {fault}; mend it, or {CUT}")


NO_SIZE = Size(0, [])


def possible_sizes(lines: list[Row], alphabet: Alphabet) -> list[Size]:
    """The rows start below a size's line. There can be several, as digits can be cells."""
    typed = list(islice((line for line in lines if line.text.strip(SEPARATORS + " ")), 4))
    may_be_row = not typed or set(typed[0].text) <= alphabet.known.union(SEPARATORS + " ")
    if not may_be_row and not numbers_of(typed[0]):
        del typed[0]  # A title.
    if len(typed) < 2 or not (first := numbers_of(typed[0])):
        return [NO_SIZE]
    sizes = [Size(typed[0].line, first)]
    second = numbers_of(typed[1])
    if len(first) == len(second) == 1 and len(typed) > 2:
        sizes.insert(0, Size(typed[1].line, first + second, is_on_two_lines=True))
    return [NO_SIZE, *sizes] if may_be_row else sizes


def numbers_of(line: Row) -> list[int]:
    match = SIZE.fullmatch(line.text)
    return [int(number) for number in match.groups() if number] if match else []
