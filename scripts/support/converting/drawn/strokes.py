"""The characters that walls are drawn with, and how a drawing is told from other text."""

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
STROKES = BOX + "+-|_"

STROKE = re.compile(f"[{re.escape(STROKES)}]")
WALL_PIECE = re.compile(f"[|{BOX}]|^ *[+]")
WORD = re.compile(r"[^\W_]{2}|\d")
# The top left corner of a large text shows its kind.
SAMPLE_SIDE = 300


def is_caption(row: Row) -> bool:
    """Words, a rule of `=` or an empty line. A lone letter is none: it may mark an entrance."""
    if WORD.search(row.text):
        return not WALL_PIECE.search(row.text)
    return not STROKE.search(row.text) and not any(map(str.isalpha, row.text))


def without_captions(lines: list[Row]) -> list[Row]:
    below_title = list(dropwhile(is_caption, lines))
    return list(dropwhile(is_caption, reversed(below_title)))[::-1]


def doubt(lines: list[Row]) -> str | None:
    """For text that was read a character a cell: whether it looks like walls between rooms."""
    sample = [Row(line, text[:SAMPLE_SIDE]) for line, text in lines[:SAMPLE_SIDE]]
    texts = [row.text.translate(AS_ASCII).rstrip() for row in without_captions(sample)]
    whole = "".join(texts)
    strokes = sum(map(whole.count, "+-|_"))
    # Dots and `o` can be corners.
    others = len(whole) - strokes - sum(map(whole.count, " .o"))
    has_both_ways = ("|" in whole or "+" in whole) and ("-" in whole or "_" in whole)
    is_made_of_strokes = strokes > 2 * others and has_both_ways and " " in whole
    if not is_made_of_strokes or is_only_a_frame(texts) or has_a_character_a_cell(texts):
        return None
    return "the maze looks drawn, with walls between rooms; give --drawn if it is"


def is_only_a_frame(texts: list[str]) -> bool:
    has_floors = any("_" in text for text in texts)
    return not has_floors and not any(STROKE.search(text.strip()[1:-1]) for text in texts[1:-1])


def has_a_character_a_cell(texts: list[str]) -> bool:
    """`+-+-+` gives the same cells with --drawn as without."""
    corners = "".join(text.strip()[::2] for text in texts[::2])
    return set(corners) == {"+"} and set("".join(texts[1::2])).isdisjoint("+-")
