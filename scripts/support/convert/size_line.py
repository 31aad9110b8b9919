"""The line above the rows that gives ROWS COLUMNS, or ROWS alone."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from .alphabet import Alphabet
from .rows import Row

SIZE = re.compile(r"\s*([1-9][0-9]{0,6})(?:[\s,;x]+([1-9][0-9]{0,6}))?\s*")


class Size(NamedTuple):
    line: int
    numbers: list[int]


def gives_columns(size: Size | None) -> bool:
    return size is not None and len(size.numbers) == 2


def split(lines: list[Row], alphabet: Alphabet) -> tuple[Size | None, list[Row]]:
    """The size line, which may have a title above it, and the lines below it."""
    typed = list(islice((line for line in lines if line.text.strip()), 3))
    for line, below in zip(typed, typed[1:]):
        holds_only_cells = not alphabet.unknown(line.text)
        if match := SIZE.fullmatch(line.text):
            numbers = [int(number) for number in match.groups() if number]
            # A row of digits can look like a size. Any two of these signs make it a row.
            is_too_large = min(numbers) > len(lines) - line.line
            signs = [holds_only_cells, are_spaced_alike(line.text, below.text), is_too_large]
            if signs.count(True) < 2:
                return Size(line.line, numbers), lines[line.line :]
        if holds_only_cells:
            break
    return None, lines


def are_spaced_alike(one: str, other: str) -> bool:
    def spacing(text: str) -> str:
        return re.sub(r"[^\s,;]", "0", text)

    one, other = one.strip(), other.strip()
    return len(one) == len(other) and spacing(one) == spacing(other)
