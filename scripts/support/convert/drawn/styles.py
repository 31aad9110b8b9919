"""The three places that a drawing can have for a row of rooms. Each gives the rows of cells."""

from __future__ import annotations

from ...base.errors import Mistake
from ..rows import CUT, Row
from .pieces import WALL, Pieces
from .strokes import DOWN, HALF_LINES, UP, UPRIGHT


def on_own_lines(rows: list[Row], pieces: Pieces, step: int) -> list[Row]:
    """`+---+`, in ASCII or box characters. Every `step`-th line holds corners."""
    cells = []
    for at in range(0, len(rows), step):
        check_outer_corners(rows[at], rows[max(0, at - 1) : at + 2])
        cells.append(pieces.line(rows[at], pieces.corner, pieces.flat_wall))
        if inside := rows[at + 1 : at + step]:
            cells.append(
                laid_over([pieces.line(row, pieces.upright, pieces.room) for row in inside])
            )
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
    has_stray_dot = any(span.strip("_ ") for span in pieces.spans(rows[0]))
    if has_stray_dot or rows[0].text.strip("_., "):
        raise Mistake(f"line {rows[0].line}: expected a top wall of underscores; {CUT}")
    cells = []
    for row in rows:
        cells.append(pieces.line(row, pieces.upright_over_floor, pieces.room_over_floor))
        cells.append(pieces.line(row, lambda _: WALL, pieces.floor))
    return cells[1:]


def doubt_of_floors(rows: list[Row], pieces: Pieces) -> str:
    """In the last row, a floor that a mark hides is the outer wall."""
    for row in rows[1:-1]:
        spans = dict.fromkeys(pieces.spans(row))
        if marks := [span for span in spans if "_" not in span and " " not in span]:
            fault = f"line {row.line}: {marks[0]!r} may hide a floor"
            advice = "put the '_' or the space back, and give --start and --goal as ROW,COLUMN"
            return f"{fault}; {advice}"
    return ""


def between_lines(rows: list[Row], pieces: Pieces) -> list[Row]:
    """`┌─┬─┐`. Every line holds corners, and their arms show the walls between the lines."""
    check_arms(rows, pieces.pitch)
    cells = [pieces.line(rows[0], pieces.corner, pieces.flat_wall)]
    for above, below in zip(rows, rows[1:]):
        ends = zip(above.text[:: pieces.pitch], below.text[:: pieces.pitch])
        sides = (WALL if top in DOWN and bottom in UP else " " for top, bottom in ends)
        cells.append(Row(above.line, " ".join(sides)))
        cells.append(pieces.line(below, pieces.corner, pieces.flat_wall))
    return cells


def doubt_of_doorways(rows: list[Row]) -> str:
    """If walls end in `│`, a doorway between two ends looks like a wall."""
    if not has_half_lines(rows):
        for above, below in zip(rows, rows[1:]):
            if any(map(UPRIGHT.issuperset, zip(above.text, below.text))):
                advice = "draw the end of each wall as a half-line, such as ╵ or ╷"
                return f"line {above.line}: a wall may hide a doorway; {advice}"
    return ""


def has_half_lines(rows: list[Row]) -> bool:
    return any(half in row.text for row in rows for half in HALF_LINES)


def check_arms(rows: list[Row], pitch: int) -> None:
    """Every arm that points up or down must meet another, unless walls end in `│`."""
    may_end = set() if has_half_lines(rows) else UPRIGHT
    posts = [row.text[::pitch] for row in rows]
    outside = " " * len(posts[0])
    for row, above, here, below in zip(rows, [outside, *posts], posts, [*posts[1:], outside]):
        for over, post, under in dict.fromkeys(zip(above, here, below)):
            is_loose = (post in UP and over not in DOWN) or (post in DOWN and under not in UP)
            if (is_loose and post not in may_end) or post in "|+":
                raise Mistake(f"line {row.line}: an arm of {post!r} meets no box character")
