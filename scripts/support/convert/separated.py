"""Cells with a separator between them: `S,,#` or `S . #`."""

from __future__ import annotations

import re

from ..base.errors import Mistake
from .alphabet import Alphabet
from .rows import BLANKS, CUT, Row, longest, margin

SEPARATORS = ",;\t"


def separator_of(lines: list[Row], alphabet: Alphabet) -> str:
    """A comma, a semicolon, a tab, or none. Tabs round a row of several cells are only layout."""
    inner = [Row(line, text.strip(BLANKS)) for line, text in lines]
    rows = inner if longest(inner) > 1 else lines
    for separator in SEPARATORS:
        if separator not in alphabet.taken and any(separator in row.text for row in rows):
            return separator
    return ""


def read_table(lines: list[Row], separator: str, alphabet: Alphabet) -> list[Row]:
    """An empty cell becomes a space. If that has no role, empty rows and columns are padding."""
    rows = [Row(line.line, cells_of(line, separator)) for line in lines]
    if alphabet.space_is_cell:
        return rows
    first, width = margin(rows), max(len(row.text.rstrip(" ")) for row in rows)
    return [Row(line, text[first:width] if text.strip(" ") else "") for line, text in rows]


def cells_of(line: Row, separator: str) -> str:
    text = line.text.replace(" ", "")
    text = text if separator == "\t" else text.strip("\t")
    if not text:
        return ""
    # Twice, since the empty cells of a run share their separators.
    empty, blank = separator * 2, f"{separator} {separator}"
    text = f"{separator}{text}{separator}".replace(empty, blank).replace(empty, blank)
    if text[::2] != separator * (len(text) // 2 + 1):
        fields = (field.strip(" ") for field in line.text.split(separator))
        raise not_one_cell(line, max(fields, key=len), separator)
    return text[1::2]


def read_spaced(rows: list[Row]) -> list[Row]:
    """For stripped rows in which a space is no cell. Every gap must be as wide as the first."""
    spaced = (row.text for row in rows if " " in row.text)
    gap = re.search("(?<=[^ ]) +", next(spaced, ""))
    if not gap:
        return rows
    step = len(gap[0]) + 1
    for row in rows:
        cells = row.text[::step]
        if " " in cells or len(cells) + row.text.count(" ") != len(row.text):
            word = max(row.text.split(" "), key=len)
            if len(word) > 1:
                raise not_one_cell(row, word, " ")
            fault = f"line {row.line}: the cells are not evenly spaced"
            raise Mistake(f"{fault}; {if_it_is_a_cell(' ')}")
    return [Row(line, text[::step]) for line, text in rows]


def not_one_cell(row: Row, field: str, separator: str) -> Mistake:
    fault = f"line {row.line}: {field[:20]!r} is not one cell"
    return Mistake(f"{fault}; write one character a cell, and {CUT}; {if_it_is_a_cell(separator)}")


def if_it_is_a_cell(separator: str) -> str:
    return f"if {separator!r} is a cell and no separator, add it to --open or --wall"
