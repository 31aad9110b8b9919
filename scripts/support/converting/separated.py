"""Cells with a separator between them: `S,.,#` or `S . #`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ..terminal import Mistake
from .alphabet import Alphabet
from .rows import (
    MAX_SIDE,
    MOST_ASKED,
    Row,
    characters,
    edge_of,
    is_beyond_chance,
    margin,
    pitches,
    sliced,
)
from .size_line import Size

PUNCTUATION = (", ", ",", ";", "\t")
SPACED_WALL = re.compile(r"(\S) \1 \1")
FIRST_EMOJI = "\u25a0"  # The squares and other shapes, which come after the blocks.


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
    if is_usual_spacing(rows, pitch) and any(SPACED_WALL.search(row.text) for row in rows):
        raise Mistake(advice(2))
    if is_walled_round([row.text.rstrip() for row in sliced(rows, margin(rows), pitch)]):
        raise Mistake(advice(pitch))


def is_walled_round(texts: list[str]) -> bool:
    """Whether the rows make a room of 4 x 4 or more, with no gap in its edge."""
    is_room = min(len(texts), *map(len, texts)) >= 4 and len(set(texts)) > 1
    return is_room and " " not in edge_of(texts)


def doubt(rows: list[Row], alphabet: Alphabet) -> str | None:
    """For rows in which a space is a cell: whether all the others keep to a pitch."""
    if not alphabet.space_is_cell:
        return None
    if mixes_emoji_and_spaces(rows, alphabet):
        # An emoji takes two columns on a screen, so an open cell is often two spaces.
        padded = {ord(c): c + " " for c in characters(rows) if c >= FIRST_EMOJI}
        pitch = pitch_of([Row(line, text.translate(padded)) for line, text in rows])
        if pitch > 1:
            return advice(pitch)
    pitch = pitch_of(rows)
    return advice(pitch) if pitch > 1 and is_a_pattern(rows, pitch) else None


def mixes_emoji_and_spaces(rows: list[Row], alphabet: Alphabet) -> bool:
    has_emoji_walls = any(wall >= FIRST_EMOJI for wall in alphabet.walls)
    return has_emoji_walls and any(" " in row.text.rstrip() for row in rows)


def is_a_pattern(rows: list[Row], pitch: int) -> bool:
    """Whether too many characters keep to the pitch for chance."""
    # Rows that repeat, as those of pillars do, are no further sign.
    different = {row.text.rstrip() for row in rows} - {""}
    shown = (found.start() for text in different for found in re.finditer("[^ ]", text))
    columns = list(islice(shown, MOST_ASKED))
    # Any two columns have a pitch, and the first character only says where it begins.
    is_spread = len(different) > 1 and len(set(columns)) > 2
    return is_spread and is_beyond_chance(len(columns) - 1, pitch)


def advice(pitch: int) -> str:
    sign = "every other column is spaces" if pitch == 2 else f"the cells are {pitch} columns apart"
    return f"{sign}; give --cell-width {pitch} if a cell takes {pitch} columns, or else 1"
