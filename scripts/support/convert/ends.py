"""Makes a grid of find-path's cells, and puts the start and the goal into it."""

from __future__ import annotations

from itertools import islice

from ..base.errors import Mistake
from ..maze.model import Cell, Grid
from ..maze.problems import SHORTEST
from .alphabet import ENDS, Maze, assign_roles
from .request import Request
from .rows import Row

OWN = {"wall": "#", "open": ".", "start": "S", "goal": "G"}
OPEN = ord(OWN["open"])
PAIRS = ("SG", "SF", "SE", "AB")


def make_grid(program: str, maze: Maze, request: Request) -> tuple[Grid, dict[str, str]]:
    """The grid, and the file's characters for each role."""
    rows, width, alphabet = maze.rows, maze.width, maze.alphabet
    roles = assign_roles(rows, alphabet)
    unplaced = [end for end in ENDS if end not in request.places]
    is_unmarked = alphabet.is_unmarked(rows)
    if not is_unmarked:
        check_marks(roles, unplaced, request)
    for end in ENDS if program == SHORTEST.name else ["start"]:
        check_single(rows, end, roles[end], is_placed=end in request.places)

    # A place takes over from the maze's own marks, as it does in find-path.
    own = OWN | {end: OWN["open"] for end in request.places}
    table = {ord(cell): own[role] for role, cells in roles.items() for cell in cells}
    filling = OWN["open" if alphabet.space_is_open else "wall"]
    grid = [bytearray(row.text.translate(table).ljust(width, filling), "ascii") for row in rows]
    put_places(grid, request.places, counts_rooms=request.is_drawn)
    if is_unmarked and unplaced and not put_in_gaps(grid, unplaced):
        fault = f"the maze has no {unplaced[0]}, nor just two one-cell gaps to serve as its ends"
        options = " and ".join(f"--{end} ROW,COLUMN" for end in unplaced)
        raise Mistake(f"{fault}; give {options}")
    return grid, roles


def check_marks(roles: dict[str, str], unplaced: list[str], request: Request) -> None:
    for end in unplaced:
        if not roles[end]:
            raise Mistake(f"the maze has no {end}; give --{end} CHAR or --{end} ROW,COLUMN")
    pair = roles["start"] + roles["goal"]
    are_both_guessed = all(end in unplaced and end not in request.named for end in ENDS)
    if are_both_guessed and pair.upper() not in PAIRS:
        fault = f"{pair[0]!r} and {pair[1]!r} are no usual pair of ends"
        raise Mistake(f"{fault}; give --start CHAR and --goal CHAR")


def check_single(rows: list[Row], role: str, cell: str, is_placed: bool) -> None:
    """A place chooses among several marks, but with an empty line they show a second maze."""
    lines = [row.line for row in rows for _ in range(min(2, row.text.count(cell)))]
    if not cell or len(lines) < 2:
        return
    fault = f"line {lines[1]}: a second {role}, {cell!r}; the first is on line {lines[0]}"
    if any(not row.text and lines[0] < row.line < lines[-1] for row in rows):
        raise Mistake(f"{fault}; give one maze with one {role}")
    if not is_placed:
        raise Mistake(f"{fault}; if this is one maze, choose its {role} with --{role} ROW,COLUMN")


def put_places(grid: Grid, places: dict[str, Cell], counts_rooms: bool) -> None:
    """A negative number counts from the end, as an index does in Python."""
    rows, columns = range(len(grid)), range(len(grid[0]) if grid else 0)
    if counts_rooms:
        rows, columns = rows[1::2], columns[1::2]
    for role, (row, column) in places.items():
        option = f"--{role} {row},{column}"
        hint = "rows and columns count from 0"
        try:
            row, column = rows[row], columns[column]
        except IndexError:
            size = f"{len(rows)} x {len(columns)}{' rooms' if counts_rooms else ''}"
            raise Mistake(f"{option} is outside the maze of {size}; {hint}") from None
        if grid[row][column] != OPEN:
            other = {"#": "a wall", "S": "the start", "G": "the goal"}[chr(grid[row][column])]
            raise Mistake(f"{option} is on {other}; {hint}")
        grid[row][column] = ord(OWN[role])


def put_in_gaps(grid: Grid, wanted: list[str]) -> bool:
    """If the outer wall has just two gaps, makes them the ends that are `wanted`, and says so.

    An end that is in place already must stand in one of them.
    """
    height, width = len(grid), len(grid[0]) if grid else 0
    if min(height, width) < 3:
        return False
    edge = (
        (row, column)
        for row in range(height)
        for column in (range(width) if row in (0, height - 1) else (0, width - 1))
    )
    gaps = list(islice(((r, c) for r, c in edge if grid[r][c] != ord(OWN["wall"])), 3))
    if len(gaps) != 2:
        return False
    (row, column), (next_row, next_column) = gaps
    is_one_wide_gap = abs(row - next_row) + abs(column - next_column) == 1
    is_at_a_corner = any(r in (0, height - 1) and c in (0, width - 1) for r, c in gaps)
    free = [(row, column) for row, column in gaps if grid[row][column] == OPEN]
    if is_one_wide_gap or is_at_a_corner or len(free) != len(wanted):
        return False
    for role, (row, column) in zip(wanted, free):
        grid[row][column] = ord(OWN[role])
    return True
