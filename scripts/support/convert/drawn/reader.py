"""Chooses the style of a drawing and the size of its rooms.

A straight wall of underscores or box characters shows no corners, so a small drawing can fit
several sizes of room. It is read in each, and the readings are compared.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ...base.errors import Mistake
from ..rows import Row, characters
from . import outline, styles
from .pieces import WALL, Pieces
from .strokes import BOX, DOWN, UP, UPRIGHT

# The walls of a maze with smaller rooms would not all keep to so many corners by chance.
CONVINCING_CORNERS = 4
LARGEST_GUESS = 8

Cells = list[Row]


def read(lines: list[Row], opens: str, room_width: int) -> tuple[Cells, str | None]:
    """The cells, in which a wall is `WALL` and an open cell a space, and any doubt about them."""
    rows = outline.cut_out(lines)
    others = readings(rows, opens, room_width)
    first = next(others)
    down, across = rooms(first)
    fitting = [first] if (down - 1) * (across - 1) >= CONVINCING_CORNERS else [first, *others]
    likely = list(filter(is_perfect, fitting)) or fitting
    # With no inner corner to go by, rooms are more often small than large.
    cells = next((cells for cells in likely if min(rooms(cells)) > 1), likely[-1])
    check_is_one_maze(cells)
    if has_box_characters(rows) and not styles.has_half_lines(rows):
        return cells, doubt_of_size(cells, fitting) or doubt_of_uprights(cells, rows)
    return cells, doubt_of_size(cells, likely)


def doubt_of_size(cells: Cells, rivals: list[Cells]) -> str | None:
    if len(rivals) == 1:
        return None
    down, across = rooms(cells)
    doubt = f"the drawing was taken for {down} x {across} rooms, but other sizes fit too"
    has_other_widths = any(rooms(rival)[1] != across for rival in rivals)
    return f"{doubt}; --cell-width gives a room's width" if has_other_widths else doubt


def doubt_of_uprights(cells: Cells, rows: list[Row]) -> str | None:
    """With no half-lines, `│` is both a wall and a wall's end."""
    down, across = rooms(cells)
    inner = [row.text[1:-1] for row in rows]
    stacked = {pair for above, below in zip(inner, inner[1:]) for pair in zip(above, below)}
    with_uprights = [pair for pair in stacked if set(pair) <= set(BOX) and set(pair) & UPRIGHT]
    if down < len(rows) - 1:
        # Some lines were taken for rooms, but a room's side would be joined at both ends.
        is_doubtful = any(top not in DOWN or bottom not in UP for top, bottom in with_uprights)
    else:
        may_hide_a_doorway = not is_perfect(cells) and any(map(UPRIGHT.issuperset, with_uprights))
        is_doubtful = may_hide_a_doorway or outline.lines_of_corners(rows) == [0, 2]
    taken = f"the drawing was taken for {down} x {across} rooms"
    return (
        f"{taken}, but with no half-lines its rooms or doorways may differ" if is_doubtful else None
    )


def readings(rows: list[Row], opens: str, room_width: int) -> Iterator[Cells]:
    """The cells in each way that fits, largest rooms first. If none does, the first fault."""
    faults, any_fits = [], False
    for pitch in [room_width + 1] if room_width else possible_pitches(rows):
        for style in possible_styles(rows, pitch):
            try:
                check_top(rows[0], pitch)
                cells = style(rows, Pieces(pitch, opens))
                check_doorways(cells)
            except Mistake as fault:
                faults.append(fault)
            else:
                any_fits = True
                yield cells
    if not any_fits:
        raise faults[0]


def possible_pitches(rows: list[Row]) -> list[int]:
    if not has_underscores(rows) and not has_box_characters(rows):
        return [outline.widest_pitch([rows[at] for at in outline.lines_of_corners(rows)])]
    return with_divisors(outline.widest_pitch(rows))


def with_divisors(largest: int) -> list[int]:
    smaller = range(min(largest - 1, LARGEST_GUESS), 1, -1)
    return [largest, *(size for size in smaller if largest % size == 0)]


def possible_styles(rows: list[Row], pitch: int) -> list[Callable[[list[Row], Pieces], Cells]]:
    if has_underscores(rows):
        return [styles.on_floor_lines]
    tallest, settling = outline.tallest_step(rows)
    if not has_box_characters(rows):
        if tallest == 1:
            fault = "the corners are out of step; rooms must be of one height"
            raise Mistake(f"line {settling.line}: {fault}")
        return [partial(styles.on_own_lines, step=tallest)]
    # In `┌─┬─┐`, `│   │`, `└───┘`, nothing shows the middle line to be one of rooms.
    has_one_unmarked_line = len(rows) == 3 and characters(rows) <= {" ", *BOX}
    if pitch == 2 and has_one_unmarked_line:
        return [styles.between_lines]
    # A line of corners that are all `│` looks like a line of rooms, so rooms may be lower.
    # A character is higher than it is wide, so no step is drawn much longer than the pitch.
    steps = [step for step in with_divisors(tallest) if 1 < step <= pitch + 1]
    return [*(partial(styles.on_own_lines, step=step) for step in steps), styles.between_lines]


def has_underscores(rows: list[Row]) -> bool:
    return "_" in rows[0].text or "_" in rows[-1].text


def has_box_characters(rows: list[Row]) -> bool:
    return not set(rows[0].text).isdisjoint(BOX)


def rooms(cells: Cells) -> tuple[int, int]:
    return len(cells) // 2, len(cells[0].text) // 2


def is_perfect(cells: Cells) -> bool:
    """Whether there are just enough doorways to join the rooms, as most generators leave."""
    down, across = rooms(cells)
    doorways = sum(text.count(" ") for _, text in doorways_of(cells))
    return min(down, across) > 1 and doorways == down * across - 1


def check_top(top: Row, pitch: int) -> None:
    if (len(top.text) - 1) % pitch:
        raise Mistake(f"line {top.line}: this wall is no whole number of rooms {pitch - 1} wide")


def check_doorways(cells: Cells) -> None:
    for line, doorways in doorways_of(cells):
        if marks := doorways.replace(WALL, "").strip(" "):
            fault = f"line {line}: {marks[0]!r} stands between two rooms"
            raise Mistake(f"{fault}; take it out, and give --start and --goal as ROW,COLUMN")


def doorways_of(cells: Cells) -> list[Row]:
    """The cells that lie between two rooms."""
    inner = enumerate(cells[1:-1])
    return [Row(line, text[1::2] if at % 2 else text[2:-1:2]) for at, (line, text) in inner]


def check_is_one_maze(cells: Cells) -> None:
    """What lies between two drawings looks like a row of rooms with no side walls."""
    walls = [row.text.count(WALL) for row in cells]
    for at in range(3, len(cells) - 2, 2):
        is_between_outer_walls = (walls[at - 1], walls[at + 1]) == (walls[-1], walls[0])
        if walls[at] == 0 and is_between_outer_walls:
            raise Mistake(f"line {cells[at + 1].line} begins a second drawing; give one maze")
