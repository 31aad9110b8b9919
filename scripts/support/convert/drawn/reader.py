"""The readings of a drawing: one for each size of room that fits.

A straight wall need not show its corners, so `┌───┬───┐` can be the top of two rooms or of four.
"""

from __future__ import annotations

from itertools import product

from ...base.errors import Mistake
from ...maze.model import Maze
from ..alphabet import Alphabet
from ..reading import Reading
from ..request import Request
from ..rows import Row, check_limits, divisors
from . import outline, styles
from .pieces import WALL, Pieces
from .strokes import BOX


def readings(lines: list[Row], request: Request) -> list[Reading]:
    """Largest rooms first. If none fits, the fault of the largest."""
    rows = outline.cut_out(lines)
    widest = outline.widest_pitch(rows)
    pitches = [request.cell_width + 1] if request.cell_width else divisors(widest)
    fitting, faults = [], []
    for pitch, step in product(pitches, possible_steps(rows, request)):
        try:
            fitting.append(read(rows, pitch, step, request))
        except Mistake as fault:
            faults.append(fault)
        # Among underscores only upright walls show the pitch, so it is sure only once it fits.
        if (fitting or not has_underscores(rows)) and outline.shows_every_corner(rows, pitch):
            break
    if not fitting:
        raise faults[0]
    return fitting


def possible_steps(rows: list[Row], request: Request) -> list[int]:
    if has_underscores(rows):
        return [1]
    if request.cell_height is not None:
        return [request.cell_height + 1]
    return [*divisors(outline.tallest_step(rows)), 1]


def read(rows: list[Row], pitch: int, step: int, request: Request) -> Reading:
    down, lines_over = divmod(len(rows) - 1, step)
    across, columns_over = divmod(len(rows[0].text) - 1, pitch)
    if lines_over or columns_over:
        raise Mistake(f"line {rows[0].line}: the drawing is no whole number of such rooms")
    check_limits(2 * down + 1, 2 * across + 1)
    pieces = Pieces(pitch, Alphabet(request.named, []).opens)
    option, doubt = f"--cell-width {pitch - 1} --cell-height {step - 1}", ""
    if has_underscores(rows):
        cells, doubt = styles.on_floor_lines(rows, pieces), styles.doubt_of_floors(rows, pieces)
        option = f"--cell-width {pitch - 1}"
    elif step > 1:
        cells = styles.on_own_lines(rows, pieces, step)
    elif is_boxed(rows):
        cells, doubt = styles.between_lines(rows, pieces), styles.doubt_of_doorways(rows)
        option += " and half-lines" if doubt else ""
    else:
        raise Mistake(f"line {rows[0].line}: the rooms below must be of one height")
    option += f" if it has {down} x {across} rooms"
    check_doorways(cells)
    # The usual walls do not count: in a room, `*` or `X` is as likely to be a trail or an end.
    named = {**request.named, "wall": WALL + request.named.get("wall", ""), "open": " "}
    maze = Maze(tuple(row.text for row in cells))
    doubt = doubt or doubt_of_a_second_drawing(cells)
    return Reading(option, cells, Alphabet(named, cells), maze, has_rooms=True, doubt=doubt)


def has_underscores(rows: list[Row]) -> bool:
    return "_" in rows[0].text


def is_boxed(rows: list[Row]) -> bool:
    return not set(rows[0].text).isdisjoint(BOX)


def check_doorways(cells: list[Row]) -> None:
    for at, (line, text) in enumerate(cells[1:-1]):
        doorways = text[1::2] if at % 2 else text[2:-1:2]
        if marks := doorways.replace(WALL, "").strip(" "):
            fault = f"line {line}: {marks[0]!r} stands between two rooms"
            raise Mistake(f"{fault}; take it out, and give --start and --goal as ROW,COLUMN")


def doubt_of_a_second_drawing(cells: list[Row]) -> str:
    """What lies between two drawings would be a row with no walls, under a solid one."""
    for above, row in zip(cells[2:-3:2], cells[3::2]):
        if not above.text.strip(WALL) and not row.text.strip():
            return f"a second drawing may begin below line {above.line}; give one maze"
    return ""
