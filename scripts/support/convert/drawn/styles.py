"""The three places that a drawing can have for a row of rooms. Each gives the rows of cells."""

from __future__ import annotations

from ...base.errors import Mistake
from ..rows import Row, characters, check_limits
from .pieces import DOTS, WALL, Pieces
from .strokes import DOWN, HALF_LINES, UP, UPRIGHT


def on_own_lines(rows: list[Row], pieces: Pieces, step: int) -> list[Row]:
    """`+---+`, in ASCII or box characters. Every `step`-th line holds corners."""
    check_size(len(rows) // step, rows, pieces)
    cells = []
    for at in range(0, len(rows), step):
        check_outer_corners(rows[at], rows[max(0, at - 1) : at + 2])
        cells.append(pieces.corner_line(rows[at]))
        if inside := rows[at + 1 : at + step]:
            cells.append(laid_over([pieces.room_line(row) for row in inside]))
    return cells


def check_outer_corners(row: Row, near: list[Row]) -> None:
    """A side wall that runs into nothing is the sign of a line that was cut short."""
    for side in 0, -1:
        if row.text[side] == " " and any(other.text[side] in UPRIGHT | {"|"} for other in near):
            raise Mistake(f"line {row.line} has no corner in a side wall of the drawing")


def laid_over(rows: list[Row]) -> Row:
    """One row of cells, for rooms that are several lines high."""
    whole = rows[0].text
    for line, text in rows[1:]:
        for cells in set(zip(whole, text)):
            if len(set(cells)) > 1 and (WALL in cells or " " not in cells):
                raise Mistake(f"line {line} differs from the line above, with no corners between")
        whole = "".join(old if new == " " else new for old, new in zip(whole, text))
    return Row(rows[0].line, whole)


def on_floor_lines(rows: list[Row], pieces: Pieces) -> list[Row]:
    """`|_ _|`. An underscore is the floor of the room that it is in."""
    check_size(len(rows) - 1, rows, pieces)
    top = rows[0]
    corners = top.text[:: pieces.pitch]
    has_stray_dot = any(top.text.count(dot) > corners.count(dot) for dot in DOTS)
    if set(top.text) - set("_ " + DOTS) or has_stray_dot:
        raise Mistake(f"line {top.line}: expected a top wall of underscores")
    cells = [pieces.floors(top, hidden=" ")]
    for row in rows[1:]:
        cells.append(pieces.rooms_over_floors(row))
        cells.append(pieces.floors(row, hidden=WALL if row is rows[-1] else " "))
    return cells


def between_lines(rows: list[Row], pieces: Pieces) -> list[Row]:
    """`┌─┬─┐`. Every line holds corners, and their arms show the walls between the lines."""
    check_size(len(rows) - 1, rows, pieces)
    check_arms(rows, pieces.pitch)
    cells = [pieces.corner_line(rows[0])]
    for above, below in zip(rows, rows[1:]):
        ends = zip(above.text[:: pieces.pitch], below.text[:: pieces.pitch])
        sides = (WALL if top in DOWN and bottom in UP else " " for top, bottom in ends)
        cells += [Row(above.line, " ".join(sides)), pieces.corner_line(below)]
    return cells


def check_arms(rows: list[Row], pitch: int) -> None:
    """Every arm must meet another. But with no half-lines, such as `╵`, a wall ends in `│`."""
    may_end = set() if has_half_lines(rows) else UPRIGHT
    posts = [row.text[::pitch] for row in rows]
    outside = " " * len(posts[0])
    for row, above, here, below in zip(rows, [outside, *posts], posts, [*posts[1:], outside]):
        for over, post, under in dict.fromkeys(zip(above, here, below)):
            is_loose = (post in UP and over not in DOWN) or (post in DOWN and under not in UP)
            if post in "|+":
                raise Mistake(f"line {row.line}: {post!r} does not fit among box characters")
            if is_loose and post not in may_end:
                raise Mistake(f"line {row.line}: an arm of {post!r} meets no wall")


def has_half_lines(rows: list[Row]) -> bool:
    return not HALF_LINES.isdisjoint(characters(rows))


def check_size(rooms_down: int, rows: list[Row], pieces: Pieces) -> None:
    rooms_across = len(rows[0].text) // pieces.pitch
    check_limits(2 * rooms_down + 1, 2 * rooms_across + 1)
