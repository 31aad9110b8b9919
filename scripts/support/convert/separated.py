"""Cells with a separator between them: `S,.,#` or `S . #`."""

from __future__ import annotations

import re

from ..base.errors import Mistake
from .alphabet import Alphabet
from .rows import MAX_SIDE, Row, edge_of, margin, pitches, sliced
from .size_line import Size

PUNCTUATION = (", ", ",", ";", "\t")
SPACED_WALL = re.compile(r"(\S) \1 \1")


def read(rows: list[Row], size: Size | None, alphabet: Alphabet) -> list[Row] | None:
    """The rows without their separators, or None if they show none."""
    texts = [row.text.rstrip(" \t") for row in rows]
    if all(len(text) < 2 for text in texts):
        return None
    for separator in PUNCTUATION:
        if separator[0] not in alphabet.taken and all(parts(separator, text) for text in texts):
            return sliced(rows, 0, len(separator) + 1)
    pitch = pitch_of(rows)
    if pitch == 1:
        return None
    if not alphabet.space_is_cell:
        return sliced(rows, 0, pitch)
    return spaced_to_size(rows, pitch, size) if size else None


def spaced_to_size(rows: list[Row], pitch: int, size: Size) -> list[Row] | None:
    """Where a space is a cell too, only a size line can show it to be a separator."""
    if max(len(row.text.rstrip(" \t")) for row in rows) > max(size.numbers):
        # Open cells cannot be seen, so the step may be shorter, and the margin may hold cells.
        steps = [step for step in range(2, min(pitch, MAX_SIDE) + 1) if pitch % step == 0]
        spaces = margin(rows)
        ways = [(first, step) for step in steps for first in (spaces % step, spaces)]
    else:
        # The rows fit the size as they stand, so only the usual spacing is likelier.
        ways = [(0, 2)] if is_usual_spacing(rows, pitch) else []
    height = sum(bool(row.text) for row in rows)
    longest = max(len(row.text) for row in rows)
    for first, step in ways:
        width = len(range(first, longest, step))
        if size.numbers in ([height, width], [width, height]):
            return sliced(rows, first, step)
    return None


def parts(separator: str, text: str) -> bool:
    """Whether `separator` stands after every cell of `text`, and nowhere else."""
    pitch = len(separator) + 1
    is_in_place = all(set(text[at::pitch]) <= {mark} for at, mark in enumerate(separator, 1))
    return is_in_place and separator[0] not in text[::pitch]


def pitch_of(rows: list[Row]) -> int:
    """The one rule for spaces: all that is not a space stands in every second column, or every
    third, and so on. Plain rows have a pitch of 1, and a single column fits a pitch of 2."""
    pitch = 0
    for pitch in pitches(row.text.rstrip(" \t") for row in rows):
        if pitch == 1:
            break
    return pitch or 2


def is_usual_spacing(rows: list[Row], pitch: int) -> bool:
    """Whether the rows can have one space after each cell, and none in front."""
    return pitch % 2 == 0 and margin(rows) % 2 == 0


def check(rows: list[Row]) -> None:
    """For rows in which a space is a cell: refuses `# # #`, and a room walled with spaced cells."""
    pitch = pitch_of(rows)
    if pitch == 1:
        return
    texts = [row.text.rstrip() for row in sliced(rows, margin(rows), pitch)]
    is_a_room = min(len(texts), *map(len, texts)) >= 4 and len(set(texts)) > 1
    has_spaced_wall = any(SPACED_WALL.search(row.text) for row in rows)
    is_walled_round = is_a_room and " " not in edge_of(texts)
    if is_walled_round or (has_spaced_wall and is_usual_spacing(rows, pitch)):
        advice = "give --cell-width with the columns that one cell takes, which may be 1"
        raise Mistake(f"the walls have spaces between them; {advice}")
