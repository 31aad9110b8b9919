"""The characters that walls are drawn with, and how a drawing is told from its captions."""

from __future__ import annotations

import re
import unicodedata
from itertools import dropwhile

from ..rows import Row

BOX = "".join(map(chr, [*range(0x2500, 0x2571), *range(0x2574, 0x2580)]))  # No diagonals.


def box_with(*arms: str) -> set[str]:
    """A character's name lists its arms, as in BOX DRAWINGS HEAVY DOWN AND RIGHT."""
    return {c for c in BOX if not set(arms).isdisjoint(unicodedata.name(c).split())}


UP, DOWN = box_with("UP", "VERTICAL"), box_with("DOWN", "VERTICAL")
FLAT = box_with("HORIZONTAL") - UP - DOWN
UPRIGHT = box_with("VERTICAL") - box_with("LEFT", "RIGHT", "HORIZONTAL")
HALF_LINES = (UP ^ DOWN) - box_with("LEFT", "RIGHT", "HORIZONTAL")
AS_ASCII = {ord(c): "-" if c in FLAT else "|" if c in UPRIGHT else "+" for c in BOX}

STROKE = re.compile(f"[-+|_{BOX}]")
WALL_PIECE = re.compile(f"[|{BOX}]|^ *[+]")
WORD = re.compile(r"[^\W_]{2}|\d")


def is_caption(row: Row) -> bool:
    """Words, a rule of `=` or an empty line. A lone letter is none: it may mark an entrance."""
    if WORD.search(row.text):
        return not WALL_PIECE.search(row.text)
    return not STROKE.search(row.text) and not any(map(str.isalpha, row.text))


def without_captions(lines: list[Row]) -> list[Row]:
    below_title = list(dropwhile(is_caption, lines))
    return list(dropwhile(is_caption, reversed(below_title)))[::-1]
