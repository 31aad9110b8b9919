"""Cells with a separator between them: `S,.,#` or `S . #`."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from ..terminal import Mistake
from .alphabet import Alphabet
from .rows import MAX_SIDE, Row, characters, edge_of, margin, pitches, sliced
from .size_line import Size

PUNCTUATION = (", ", ",", ";", "\t")
# Spacing that chance would give less than once in so many mazes gets a warning.
CONVINCING_ODDS = 100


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
        ways = list(spacings(margin(rows), pitch))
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


def spacings(spaces: int, pitch: int) -> Iterator[tuple[int, int]]:
    """Each first column and step that the cells could have, since open cells cannot be seen."""
    for step in range(2, min(pitch, MAX_SIDE) + 1):
        if pitch % step == 0:
            yield spaces % step, step
            yield spaces, step


def check(rows: list[Row], alphabet: Alphabet) -> None:
    """For rows in which a space is a cell: refuses those whose walls are plainly spaced out."""
    pitch = pitch_of(rows)
    if pitch == 1 or not alphabet.space_is_cell or not alphabet.knows("".join(characters(rows))):
        return
    texts = closed_up(rows, pitch)
    has_three_alike = any(re.search(r"(\S)\1\1", text) for text in texts)
    is_usual = pitch == 2 and is_usual_spacing(rows, pitch)
    if has_three_alike and (is_usual or is_walled_round(texts)):
        raise Mistake(advice(pitch))


def doubt(rows: list[Row], alphabet: Alphabet) -> str | None:
    """For rows in which a space is a cell: whether too many others keep to a pitch for chance."""
    pitch = pitch_of(rows)
    if pitch == 1 or not alphabet.space_is_cell:
        return None
    # Rows that repeat, as those of pillars do, are no further sign.
    different = set(closed_up(rows, pitch)) - {""}
    # Two characters set the pitch, and each further one keeps to it by a chance of 1 in `pitch`.
    further = sum(len(text) - text.count(" ") for text in different) - 2
    is_beyond_chance = further > math.log(CONVINCING_ODDS, pitch)
    return advice(pitch) if len(different) > 1 and is_beyond_chance else None


def closed_up(rows: list[Row], pitch: int) -> list[str]:
    return [row.text.rstrip() for row in sliced(rows, margin(rows), pitch)]


def is_walled_round(texts: list[str]) -> bool:
    """Whether the edge of different rows has no spaces, or just a way in and a way out."""
    return len(texts) > 2 and len(set(texts)) > 1 and edge_of(texts).count(" ") <= 2


def advice(pitch: int) -> str:
    sign = "every other column is spaces" if pitch == 2 else f"the cells are {pitch} columns apart"
    return f"{sign}; give --cell-width {pitch} if the spaces only part the cells, or else 1"
