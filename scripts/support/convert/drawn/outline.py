"""Where a drawing lies in its text, and how large its rooms can be."""

from __future__ import annotations

from collections import defaultdict
from math import gcd

from ...base.errors import Mistake
from ..rows import CUT, MAX_BYTES, Row, in_columns, margin, pitches, sliced
from .strokes import AS_ASCII, BOX, FLAT, STROKE, without_captions

# Keeps what can stand only in a column of corners, as `|`, and blanks the rest.
POSTS = defaultdict(lambda: " ", {ord(c): "|" for c in set(BOX + "+|") - FLAT})


def cut_out(lines: list[Row]) -> list[Row]:
    """The drawing alone, from its left wall to its right wall, in rows of one length."""
    rows = [Row(row.line, row.text.rstrip()) for row in in_columns(without_captions(lines))]
    rows = with_plus_corners(sliced(rows, margin(rows, "\t")))
    posts = [text for row in rows if (text := row.text.translate(POSTS).rstrip())]
    if len(rows) < 2 or not posts:
        raise Mistake("--drawn finds no walls made of + - | _ or box-drawing characters")
    left, right = min(text.index("|") for text in posts), max(map(len, posts))
    if len(rows) * (right - left) > MAX_BYTES:
        raise Mistake(f"the drawing is past the limit of {MAX_BYTES} characters")
    # Marks can hide every floor of the last row, so underscores need show only at the top.
    for row in rows[:1] if "_" in rows[0].text else (rows[0], rows[-1]):
        if set(row.text.translate(AS_ASCII)).isdisjoint("+-_"):
            raise Mistake(f"line {row.line}: expected the outer wall of the drawing; {CUT}")
    check_sides(rows, left, right)
    return [Row(line, text[left:].ljust(right - left)) for line, text in rows]


def check_sides(rows: list[Row], left: int, right: int) -> None:
    """No row may stick out past all the others, though underscores can stop a column short."""
    slack = 1 if any("_" in row.text for row in rows) else 0
    starts = [len(text) - len(text.lstrip(" ")) if text else right for _, text in rows]
    least = max(left, sorted(starts)[1] - slack)
    most = min(right, sorted(len(row.text) for row in rows)[-2] + slack)
    for (line, text), start in zip(rows, starts):
        if start < least or len(text) > most:
            raise Mistake(f"line {line} reaches past the side walls of the drawing")


def with_plus_corners(rows: list[Row]) -> list[Row]:
    """A top wall such as `o---o---o` shows that the corners are another character."""
    top = rows[0].text.strip() if rows else ""
    if "-" not in top or top[0] != top[-1] or STROKE.match(top):
        return rows
    return [
        Row(line, text.replace(top[0], "+") if text.lstrip().startswith(top[0]) else text)
        for line, text in rows
    ]


def widest_pitch(rows: list[Row]) -> int:
    """The longest step from corner to corner that takes in every post of `rows`."""
    pitch = 0
    for row, pitch in zip(rows, pitches(row.text.translate(POSTS) for row in rows)):
        if pitch == 1:
            raise Mistake(f"line {row.line}: the walls are out of line; rooms must be of one width")
    if pitch == 0:
        raise Mistake(f"line {rows[0].line}: the drawing needs a wall on its left and on its right")
    return pitch


def lines_of_corners(rows: list[Row]) -> list[int]:
    """The indexes of the rows that hold a corner or a flat wall."""
    texts = (row.text.translate(AS_ASCII) for row in rows)
    return [at for at, text in enumerate(texts) if "+" in text or "-" in text]


def tallest_step(rows: list[Row]) -> tuple[int, Row]:
    """The longest step down that takes in every line of corners, and the row that settled it."""
    step, settling = 0, rows[0]
    for at in lines_of_corners(rows):
        if gcd(step, at) != step:
            step, settling = gcd(step, at), rows[at]
    return step, settling
