"""Finishes a reading: writes it in shortest-path's cells, and puts in the start and the goal."""

from __future__ import annotations

from ..base.errors import Mistake
from ..maze.model import Cell, Maze
from ..maze.problem import Problem
from ..maze.problems import SHORTEST
from . import edge
from .alphabet import ENDS, PAIRS
from .reading import Doubt, Reading
from .request import Request
from .rows import Row, longest, stripped, without_empty_ends

OURS = SHORTEST.cells
CELL_OF = {"wall": OURS.wall, "open": OURS.open, "start": OURS.start, "goal": OURS.goal}


def finish(reading: Reading, request: Request, problem: Problem) -> Maze:
    if reading.doubt:
        raise Doubt(reading.doubt)
    rows, alphabet, places = reading.rows, reading.alphabet, request.places
    if reading.has_rooms:
        alphabet.check(rows)
    roles = alphabet.roles(rows)
    unplaced = [end for end in ENDS if end not in places]
    is_unmarked = alphabet.is_unmarked(rows)
    if not is_unmarked:
        check_marks(roles, unplaced, request)
    for end in ENDS if problem is SHORTEST else ["start"]:
        check_single(rows, end, roles[end], is_placed=end in places)

    # A place takes over from the maze's own marks, as it does in find-path.
    cell_of = CELL_OF | dict.fromkeys(places, OURS.open)
    ours = {cell: cell_of[role] for role, cells in alphabet.cells.items() for cell in cells}
    maze = reading.maze.translated("".join(ours), "".join(ours.values()))
    width = maze.width
    maze = Maze(tuple(row.ljust(width, OURS.wall) for row in maze.rows))

    edge.check_places(maze, reading.edge, places.values())
    for end, place in places.items():
        maze = with_end(maze, end, place, reading.has_rooms)
    if is_unmarked and unplaced:
        has_margins = " " in alphabet.opens and not reading.has_size and not places
        return with_ends_in_gaps(without_margins(maze) if has_margins else maze, unplaced)
    if " " in alphabet.opens:
        edge.check_answer(maze, reading.edge)
    return maze


def check_marks(roles: dict[str, str], unplaced: list[str], request: Request) -> None:
    for end in unplaced:
        if not roles[end]:
            raise Mistake(f"the maze has no {end}; give --{end} CHAR or --{end} ROW,COLUMN")
    pair = roles["start"] + roles["goal"]
    are_both_guessed = all(end in unplaced and end not in request.named for end in ENDS)
    if are_both_guessed and pair.upper() not in PAIRS:
        fault = f"{pair[0]!r} and {pair[1]!r} are no usual pair of ends"
        raise Mistake(f"{fault}; give --start CHAR and --goal CHAR")


def check_single(rows: list[Row], end: str, cell: str, is_placed: bool) -> None:
    """A place chooses among several marks."""
    lines = [row.line for row in rows for _ in range(min(2, row.text.count(cell)))]
    if cell and len(lines) > 1 and not is_placed:
        fault = f"line {lines[1]}: a second {end}, {cell!r}; the first is on line {lines[0]}"
        raise Mistake(f"{fault}; if this is one maze, choose its {end} with --{end} ROW,COLUMN")


def with_end(maze: Maze, end: str, place: Cell, counts_rooms: bool) -> Maze:
    """A negative number counts from the end, as an index does in Python."""
    rows, columns = range(maze.height), range(maze.width)
    if counts_rooms:
        rows, columns = rows[1::2], columns[1::2]
    option, hint = f"--{end} {place[0]},{place[1]}", "rows and columns count from 0"
    try:
        place = rows[place[0]], columns[place[1]]
    except IndexError:
        size = f"{len(rows)} x {len(columns)}{' rooms' if counts_rooms else ''}"
        raise Mistake(f"{option} is outside the maze of {size}; {hint}") from None
    if (cell := maze.cell(place)) != OURS.open:
        other = {OURS.wall: "a wall", OURS.start: "the start", OURS.goal: "the goal"}[cell]
        raise Mistake(f"{option} is on {other}; {hint}")
    return maze.with_cells({place: CELL_OF[end]})


def without_margins(maze: Maze) -> Maze:
    """If gaps in the outer wall are the ends, then no open cell lies outside that wall."""
    rows = without_empty_ends(stripped([Row(0, row) for row in maze.rows], OURS.open))
    width = longest(rows)
    return Maze(tuple(row.text.ljust(width) for row in rows))


def with_ends_in_gaps(maze: Maze, wanted: list[str]) -> Maze:
    """An end that is in place already must stand in one of the two gaps."""
    gaps = edge.openings(maze) if maze.height > 2 and maze.width > 2 else []
    free = [gap for gap in gaps if maze.cell(gap) == OURS.open]
    if len(gaps) != 2 or len(free) != len(wanted) or not are_doors(maze, *gaps):
        fault = f"the maze has no {wanted[0]}, nor just two one-cell gaps to serve as its ends"
        options = " and ".join(f"--{end} ROW,COLUMN" for end in wanted)
        raise Mistake(f"{fault}; give {options}")
    return maze.with_cells({gap: CELL_OF[end] for gap, end in zip(free, wanted)})


def are_doors(maze: Maze, one: Cell, other: Cell) -> bool:
    corners = {(row, column) for row in (0, maze.height - 1) for column in (0, maze.width - 1)}
    are_side_by_side = abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
    return not are_side_by_side and corners.isdisjoint([one, other])
