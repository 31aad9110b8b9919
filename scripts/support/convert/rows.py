"""Numbered lines of text, and what several readers do with them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from math import gcd
from typing import NamedTuple
from unicodedata import east_asian_width

from ..base.errors import Mistake

MAX_BYTES, MAX_CELLS, MAX_SIDE = 64 << 20, 1 << 24, 1_000_000
CUT = "cut other lines with sed -n or tail"


class Row(NamedTuple):
    line: int
    text: str


def check_limits(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_SIDE or rows * columns > MAX_CELLS:
        raise Mistake(f"the maze is past the limit of {MAX_SIDE} a side and {MAX_CELLS} cells")


def decode(data: bytes, counts_columns: bool) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Mistake(f"line {line} is not UTF-8; save the maze as UTF-8 text") from None
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    if not without_selectors(text).strip():
        raise Mistake("the input is empty; give a maze")
    check_limits(text.count("\n"), 1)
    if counts_columns and "\ufe0f" in text:
        # U+FE0F makes an emoji of a narrow character, and so two columns of it.
        text = re.sub("(.)\ufe0f", lambda found: found[1] * (1 if is_double(found[1]) else 2), text)
    return without_selectors(text)


def without_selectors(text: str) -> str:
    """U+FE0E and U+FE0F only say how the emoji before them looks."""
    return text.replace("\ufe0e", "").replace("\ufe0f", "")


def numbered(text: str) -> list[Row]:
    return [Row(*pair) for pair in enumerate(text.removesuffix("\n").split("\n"), 1)]


def characters(rows: list[Row]) -> set[str]:
    return set().union(*(row.text for row in rows))


def in_columns(rows: list[Row]) -> list[Row]:
    """Doubles each character that is two columns wide on a screen, as most emoji are."""
    beyond_ascii = characters([row for row in rows if not row.text.isascii()])
    doubled = {ord(c): c + c for c in beyond_ascii if is_double(c)}
    return [Row(row.line, row.text.translate(doubled)) for row in rows] if doubled else rows


def is_double(character: str) -> bool:
    return east_asian_width(character) in ("W", "F")


def margin(rows: list[Row], blanks: str = " ") -> int:
    """How many of `blanks` stand in front of every row that is not blank."""
    widths = (len(text) - len(rest) for _, text in rows if (rest := text.lstrip(blanks)))
    return min(widths, default=0)


def sliced(rows: list[Row], first: int, pitch: int = 1) -> list[Row]:
    """Keeps column `first`, and every `pitch`-th one after it."""
    if first == 0 and pitch == 1:
        return rows
    return [Row(row.line, row.text[first::pitch]) for row in rows]


def edge_of(texts: list[str]) -> str:
    """The characters on the four sides of `texts`, whose short rows end in spaces."""
    width = max(map(len, texts))
    sides = [text[:1].ljust(1) + text[width - 1 :].ljust(1) for text in texts[1:-1]]
    return "".join([texts[0].ljust(width), *sides, texts[-1].ljust(width)])


def pitches(texts: Iterable[str]) -> Iterator[int]:
    """After each text, the largest pitch so far: every character but a space stands a multiple of
    that many columns from every other. It is 0 while they all stand in one column."""
    first, pitch = -1, 0
    for text in texts:
        if first < 0 and text.strip(" "):
            first = len(text) - len(text.lstrip(" "))
        in_step = text[first % pitch :: pitch] if pitch else text[first : first + 1]
        if len(in_step) - in_step.count(" ") != len(text) - text.count(" "):
            for found in re.finditer("[^ ]", text):
                pitch = gcd(pitch, found.start() - first)
                if pitch == 1:
                    break
        yield pitch
