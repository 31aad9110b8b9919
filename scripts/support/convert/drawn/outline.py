"""Where a drawing lies in its text, and how large its rooms can be."""

from __future__ import annotations

import re
from math import gcd

from ...base.errors import Mistake
from ..rows import BLANKS, CUT, MAX_BYTES, Row, stripped, without_empty_ends
from .strokes import AS_ASCII, POST, STROKE

STYLES = "+---+, _ _ or ┌─┐"
IN_A_STRAIGHT_WALL = re.compile("(?<=-)[+](?=-)|(?<=_)[ .,](?=_)")


def cut_out(lines: list[Row]) -> list[Row]:
    """The drawing alone, from its left wall to its right wall, in rows of one length."""
    rows = with_plus_corners(without_empty_ends(stripped(lines, BLANKS)))
    if len(rows) < 2:
        raise Mistake("--drawn needs a drawing of two lines or more")
    # Marks can hide every floor of the last row, so underscores need show only at the top.
    for row in rows[:1] if "_" in rows[0].text else (rows[0], rows[-1]):
        if set(row.text.translate(AS_ASCII)).isdisjoint("+-_"):
            raise Mistake(f"line {row.line}: expected the outer wall, as {STYLES}; {CUT}")
    *_, second, width = sorted(len(row.text) for row in rows)
    if len(rows) * width > MAX_BYTES:
        raise Mistake(f"the drawing is past the limit of {MAX_BYTES} characters")
    if width > second + 1:  # Underscores stop a column short.
        line = next(row.line for row in rows if len(row.text) == width)
        raise Mistake(f"line {line} reaches past the side walls of the drawing")
    return [Row(line, text.ljust(width)) for line, text in rows]


def with_plus_corners(rows: list[Row]) -> list[Row]:
    """A top wall such as `o---o---o` shows that the corners are another character."""
    top = rows[0].text.strip() if rows else ""
    if "-" not in top or top[0] != top[-1] or STROKE.match(top):
        return rows
    return [
        Row(line, text.replace(top[0], "+") if text.startswith(top[0]) else text)
        for line, text in rows
    ]


def widest_pitch(rows: list[Row]) -> int:
    """The longest step from corner to corner that takes in every post."""
    pitch = 0
    for line, text in rows:
        pitch = gcd(pitch, *(post.start() for post in POST.finditer(text)))
        if pitch == 1:
            raise Mistake(f"line {line}: the walls are out of line; rooms must be of one width")
        if pitch == 2:
            break
    has_left_wall = any(POST.match(row.text) for row in rows)
    if not has_left_wall or pitch == 0 or (len(rows[0].text) - 1) % pitch:
        raise Mistake(f"line {rows[0].line}: the drawing needs a wall on its left and on its right")
    return pitch


def tallest_step(rows: list[Row]) -> int:
    """The longest step down that takes in every line with a corner or a flat wall."""
    texts = (row.text.translate(AS_ASCII) for row in rows)
    return gcd(*(at for at, text in enumerate(texts) if "+" in text or "-" in text))


def shows_every_corner(rows: list[Row], pitch: int) -> bool:
    """Whether a straight wall shows a corner where no wall joins it, as in `-+-` or `_ _`. If so,
    no smaller rooms can hide along the others."""
    texts = ["", *(row.text for row in rows), ""]
    for above, here, below in zip(texts, texts[1:], texts[2:]):
        for at in (corner.start() for corner in IN_A_STRAIGHT_WALL.finditer(here)):
            if at % pitch == 0 and "|" not in (above[at : at + 1], below[at : at + 1]):
                return True
    return False
