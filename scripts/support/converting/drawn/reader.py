"""Chooses the style of a drawing and the size of its rooms.

A small drawing can fit more than one size, and then the choice comes with a doubt.
"""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ...terminal import Mistake
from ..rows import Maze, Row, characters
from . import outline, styles
from .pieces import WALL, Pieces
from .strokes import BOX, UPRIGHT

# So many corners with no flat wall beside them, all on every second line, are no chance.
CONVINCING_CORNERS = 6


class Reading(NamedTuple):
    cells: list[Row]
    doubt: str | None = None

    def rooms(self) -> tuple[int, int]:
        return len(self.cells) // 2, len(self.cells[0].text) // 2

    def spare_doorways(self) -> int:
        """How many more there are than it takes to join all the rooms."""
        down, across = self.rooms()
        doorways = sum(text.count(" ") for _, text in doorways_of(self.cells))
        return doorways - (down * across - 1)

    def is_as_generated(self) -> bool:
        """Most generators leave just one way between any two rooms."""
        return min(self.rooms()) > 1 and self.spare_doorways() == 0

    def as_a_guess(self, at: str) -> Reading:
        down, across = self.rooms()
        guess = f"the drawing was taken for {down} x {across} rooms"
        return Reading(self.cells, f"{guess}, but it has too few walls to show {at}")


def read(lines: list[Row], opens: str, room_width: int) -> tuple[Maze, str | None]:
    """The maze, in which a wall is `WALL` and an open cell a space, and any doubt about it."""
    rows = outline.cut_out(lines)
    if room_width:
        cells, doubt = read_with_pitch(rows, opens, room_width + 1)
    elif has_underscores(rows) or has_box_characters(rows):
        cells, doubt = read_with_likeliest_pitch(rows, opens)
    else:
        corner_lines = [rows[at] for at in outline.lines_of_corners(rows)]
        cells, doubt = read_with_pitch(rows, opens, outline.widest_pitch(corner_lines))
    check_is_one_maze(cells)
    return Maze(cells, len(cells[0].text)), doubt


def has_underscores(rows: list[Row]) -> bool:
    return "_" in rows[0].text or "_" in rows[-1].text


def has_box_characters(rows: list[Row]) -> bool:
    return not set(rows[0].text).isdisjoint(BOX)


def read_with_likeliest_pitch(rows: list[Row], opens: str) -> Reading:
    """For the styles that show no corner in a straight wall."""
    top = rows[0].text
    widest = outline.widest_pitch(rows)
    fitting, faults = [], []
    for pitch in [widest, *outline.narrower_pitches(rows, widest)]:
        try:
            fitting.append(read_with_pitch(rows, opens, pitch))
        except Mistake as fault:
            faults.append(fault)
            continue
        has_inner_corners = pitch < len(top) - 1
        top_shows_corners = has_underscores(rows) and "_" not in top[pitch:-1:pitch]
        if has_inner_corners and (pitch == widest or top_shows_corners):
            return fitting[-1]
    if not fitting:
        raise faults[0]
    if len(fitting) == 1:
        return fitting[0]
    likeliest = next(filter(Reading.is_as_generated, fitting), fitting[-1])
    return likeliest.as_a_guess(at="a room's width; --cell-width gives it")


def read_with_pitch(rows: list[Row], opens: str, pitch: int) -> Reading:
    line, top = rows[0]
    if (len(top) - 1) % pitch:
        raise Mistake(f"line {line}: this wall is no whole number of rooms {pitch - 1} wide")
    pieces = Pieces(pitch, opens)
    if has_underscores(rows):
        reading = Reading(styles.on_floor_lines(rows, pieces))
    elif has_box_characters(rows):
        reading = read_box(rows, pieces)
    else:
        reading = read_plus(rows, pieces)
    for line, doorways in doorways_of(reading.cells):
        if marks := doorways.replace(WALL, "").strip(" "):
            fault = f"line {line}: {marks[0]!r} stands between two rooms"
            raise Mistake(f"{fault}; take it out, and give --start and --goal as ROW,COLUMN")
    return reading


def read_plus(rows: list[Row], pieces: Pieces) -> Reading:
    step, settling = outline.tallest_step(rows)
    if step == 1:
        fault = "the corners are out of step; rooms must be of one height"
        raise Mistake(f"line {settling.line}: {fault}")
    return Reading(styles.on_own_lines(rows, pieces, step))


def read_box(rows: list[Row], pieces: Pieces) -> Reading:
    """Every line holds corners, unless the drawing shows that rooms have lines of their own."""
    step, _ = outline.tallest_step(rows)
    inside = [row for at, row in enumerate(rows) if at % step]
    has_marks = bool(characters(inside) - UPRIGHT - {" "})
    if has_marks:
        return read_box_with_room_lines(rows, pieces, step)

    # If these lines held corners, a doorway in one would be a corner that no wall touches.
    has_doorway = any(" " in row.text[:: pieces.pitch] for row in inside)
    down, across = len(rows) // step, len(rows[0].text) // pieces.pitch
    if not inside or (across > 1 and not has_doorway):
        return read_box_of_corner_lines(rows, pieces)
    is_large = down > 1 and down * (across - 1) >= CONVINCING_CORNERS
    if is_large and step <= pieces.pitch + 1:
        return read_box_with_room_lines(rows, pieces, step)

    # In a small drawing, go by custom: rooms with lines of their own are drawn wide.
    if pieces.pitch > 2 and step % 2 == 0:
        reading = read_box_with_room_lines(rows, pieces, step)
        return reading if reading.is_as_generated() else reading.as_a_guess(at="a room's height")
    return read_box_of_corner_lines(rows, pieces).as_a_guess(at="a room's height")


def read_box_with_room_lines(rows: list[Row], pieces: Pieces, tallest: int) -> Reading:
    """A line of corners that are all `│` looks like a line of rooms, so rooms may be lower."""
    steps = [tallest]
    if tallest > 2 and tallest % 2 == 0:
        is_too_tall = tallest >= pieces.pitch or tallest == len(rows) - 1
        steps = [2, tallest] if is_too_tall else [tallest, 2]
    for step in steps[:-1]:
        with suppress(Mistake):
            return Reading(styles.on_own_lines(rows, pieces, step))
    return Reading(styles.on_own_lines(rows, pieces, steps[-1]))


def read_box_of_corner_lines(rows: list[Row], pieces: Pieces) -> Reading:
    """With no half-lines, two walls that end on either side of a doorway look like one wall."""
    reading = Reading(styles.between_lines(rows, pieces))
    if reading.spare_doorways() < 0 and styles.may_hide_a_doorway(rows, pieces.pitch):
        doubt = "some rooms are cut off, and a drawing with no half-lines can hide a doorway"
        return Reading(reading.cells, doubt)
    return reading


def doorways_of(cells: list[Row]) -> list[Row]:
    """The cells that lie between two rooms."""
    inner = enumerate(cells[1:-1])
    return [Row(line, text[1::2] if at % 2 else text[2:-1:2]) for at, (line, text) in inner]


def check_is_one_maze(cells: list[Row]) -> None:
    """What lies between two drawings looks like a row of rooms with no side walls."""
    walls = [row.text.count(WALL) for row in cells]
    for at in range(3, len(cells) - 2, 2):
        is_between_outer_walls = (walls[at - 1], walls[at + 1]) == (walls[-1], walls[0])
        if walls[at] == 0 and is_between_outer_walls:
            raise Mistake(f"line {cells[at + 1].line} begins a second drawing; give one maze")
