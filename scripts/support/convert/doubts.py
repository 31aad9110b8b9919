"""The one rule for doubt: another reader accepts the file too, and gives another maze."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import zip_longest

from ..base.errors import Mistake
from ..maze.problems import SHORTEST
from . import ends, forms, wide, words
from .alphabet import Maze, assign_roles
from .drawn.strokes import STROKE
from .request import Request

WIDTHS = range(8, 1, -1)
LARGE = 1 << 20
ONE_ROOM = 3, 3  # Any frame is a drawing of that.


def of_maze(program: str, data: bytes, request: Request, ours: Maze) -> str | None:
    """Why `ours` may be the wrong maze, and how to settle that."""
    if doubt := by_itself(request, ours):
        return doubt
    if doubt := by_an_option(program, data, request, ours):
        return f"{doubt}, or else --cell-width 1"
    return by_shortest_path(data, request, ours)


def of_refusal(program: str, data: bytes, request: Request, ours: Maze | None) -> str | None:
    """A maze that was taken for the wrong form is often refused for some other reason."""
    doubt = by_itself(request, ours) if ours else None
    return doubt or by_an_option(program, data, request, ours)


def by_itself(request: Request, ours: Maze) -> str | None:
    opens = {c for c in request.named.get("open", "") if any(c in row.text for row in ours.rows)}
    return words.table(ours.rows, opens) or words.label(ours.rows, opens) or ours.doubt


def by_an_option(program: str, data: bytes, request: Request, ours: Maze | None) -> str | None:
    """Advises the options that give another maze. `ours` is None if no reader gave one."""
    if request.is_drawn or request.cell_width:
        return None
    as_drawn = request._replace(is_drawn=True)
    drawn = another(data, as_drawn, ours)
    if drawn and drawn.size != ONE_ROOM:
        rest = what_else(program, [drawn], as_drawn)
        return f"the file may be a drawing, with walls between rooms; if so, give --drawn{rest}"
    tried = {width: another(data, request._replace(cell_width=width), ours) for width in WIDTHS}
    fitting = {width: maze for width, maze in tried.items() if maze}
    if any(map(has_enough_walls, fitting.values())):
        widths, rest = " or ".join(map(str, fitting)), what_else(program, fitting.values(), request)
        return f"a cell may be {widths} columns wide; if so, give --cell-width {widths}{rest}"
    return None


def another(data: bytes, request: Request, ours: Maze | None) -> Maze | None:
    """What `request` makes of the file, unless that is a refusal or a maze of our size."""
    with suppress(Mistake, MemoryError):
        if len(data) > LARGE and not begins_well(data, request, ours):
            return None
        theirs = forms.read(data, request)
        if not request.is_drawn:  # Strokes show a drawing well enough, whatever its marks.
            assign_roles(theirs.rows, theirs.alphabet)
        if ours is None or ours.size != theirs.size:
            return theirs
    return None


def begins_well(data: bytes, request: Request, ours: Maze | None) -> bool:
    """A reader takes seconds on a large file, and the first rows rule most of them out."""
    if request.is_drawn:
        return bool(STROKE.search(data[:LARGE].decode(errors="ignore")))
    return bool(ours and wide.read(ours.rows[:100], request.cell_width, ours.alphabet))


def has_enough_walls(maze: Maze) -> bool:
    """Walls in one row, or in two columns, often fit wide cells by chance."""
    walls = set(maze.alphabet.walls)
    rows = [row.text for row in maze.rows if not walls.isdisjoint(row.text)]
    columns = sum(not walls.isdisjoint(column) for column in zip_longest(*rows))
    return len(rows) > 1 and columns > 2


def what_else(program: str, mazes: Iterable[Maze], request: Request) -> str:
    """What the option that gives `mazes` needs beside it."""
    unit = "rooms" if request.is_drawn else "such cells"
    places = f" and count ROW,COLUMN in {unit}" if request.places else ""
    try:
        for maze in mazes:
            ends.make_grid(program, maze, request)
    except Mistake:
        return f" with options for its ends and any other marks{places}"
    return places


def by_shortest_path(data: bytes, request: Request, ours: Maze) -> str | None:
    """shortest-path has rules of its own for short rows and empty lines."""
    if request.named or request.has_wide_cells:
        return None
    # It fills rows out to a square, which can be far larger than the file.
    with suppress(Mistake, MemoryError):
        theirs = list(SHORTEST.parse(data).rows)
        if theirs != [row.text.lower().ljust(ours.width) for row in ours.rows]:
            other = f"another maze, of {len(theirs)} x {len(theirs[0])}"
            remedy = "write every row in full under a size line, with no empty line"
            return f"shortest-path reads this file as {other}; {remedy}"
    return None
