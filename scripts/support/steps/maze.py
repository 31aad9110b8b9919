"""The maze to watch: plain rows are read here, and any other form by the program itself."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..base.terminal import Mistake, say
from ..draw import picture
from ..maze import beam
from ..maze.grids import Cell
from ..maze.programs import FIND, MIRROR, SHORTEST, NoBuild, solve

MAX_BYTES, MAX_SIDE = 1 << 20, 200
OUTSIDE = ""
WALLS = picture.ROLES["wall"]
CELLS = {MIRROR: "#./`\\", FIND: "#X*.SG", SHORTEST: "* sf"}
ERASERS = {
    MIRROR: str.maketrans("|-+", "..."),
    FIND: str.maketrans("+x", ".."),
    SHORTEST: str.maketrans("+", " "),
}


class NotPlain(Mistake):
    """The rows are damaged, or else in a form that only the program reads."""


class TooLarge(Mistake):
    """Past the limit in any form."""


@dataclass
class Maze:
    rows: list[str]
    text: str
    """What the rows were taken from."""

    def cell(self, place: Cell) -> str:
        row, column = place
        is_inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return self.rows[row][column] if is_inside else OUTSIDE

    def places(self) -> Iterator[Cell]:
        """Every place, in reading order."""
        for row, cells in enumerate(self.rows):
            yield from ((row, column) for column in range(len(cells)))

    def find(self, cell: str) -> list[Cell]:
        return [place for place in self.places() if self.cell(place) == cell]

    def with_marks(self, marks: Mapping[Cell, str]) -> list[list[str]]:
        return [
            [marks.get((row, column), cell) for column, cell in enumerate(cells)]
            for row, cells in enumerate(self.rows)
        ]

    def grid(self) -> list[bytearray]:
        return [bytearray(row, "ascii") for row in self.rows]


def read(program: str, data: bytes) -> Maze:
    text = picture.decode(data)
    if not text.strip():
        raise Mistake("the input is empty; give a maze in FILE or on standard input")
    try:
        maze = from_text(program, text)
    except TooLarge:
        raise
    except Mistake as mistake:
        fault = mistake
    else:
        if program == SHORTEST and not has_answer_line(text):
            warn_of_lost_spaces(maze)
        return maze
    try:
        answer = solve(program, data, *(["--draw"] if program == SHORTEST else []))
    except Mistake as refusal:
        raise best_reason(text, fault, refusal) from None
    return from_text(program, answer)


def warn_of_lost_spaces(maze: Maze) -> None:
    """The warning that shortest-path gives for plain rows."""
    height, width = len(maze.rows), len(maze.rows[0])
    boundary = maze.rows[0] + maze.rows[-1] + "".join(row[0] + row[-1] for row in maze.rows)
    if height != width and set(boundary) != {"*"}:
        say(
            f"{SHORTEST}: warning: the rows are not a square, so the maze was taken as "
            f"{height} x {width}; a size line (ROWS COLUMNS) above it settles that"
        )


def best_reason(text: str, our_fault: Mistake, refusal: Mistake) -> Mistake:
    """The program's own words, unless it could not run, or was given an answer for a maze."""
    if has_answer_line(text):
        return our_fault
    if not isinstance(refusal, NoBuild):
        # The program may advise an option of its own, which watch.py does not have.
        return Mistake(str(refusal).partition(", or give --")[0])
    if isinstance(our_fault, NotPlain):
        return Mistake(f"{our_fault}. Any form but plain rows needs Rust ({refusal})")
    return our_fault


def has_answer_line(text: str) -> bool:
    """Whether the rows stand under a line such as FOUND, which `rows_of` leaves out."""
    lines = re.split(r"\r\n?|\n", text.strip("\r\n"))
    return picture.rows_of(text) == lines[1:]


def from_text(program: str, text: str) -> Maze:
    """Plain rows, or a drawn answer with its marks rubbed out. Under no answer line, a `+` or an
    `x` may well be meant as a wall, so there it is refused."""
    rows = picture.rows_of(text)
    if not rows:
        raise Mistake("this answer has no maze in it; shortest-path prints one with --draw")
    if program != SHORTEST:
        rows = [row.rstrip(" \t") for row in rows]
    if program == MIRROR or has_answer_line(text):
        rows = [row.translate(ERASERS[program]) for row in rows]
    maze = Maze(rows, text)
    check_rows(program, maze)
    if program == MIRROR:
        check_openings(maze)
    else:
        check_ends(program, maze)
    return maze


def fault_at(place: Cell, cause: str) -> str:
    return f"row {place[0]}, column {place[1]} (from 0): {cause}"


def check_rows(program: str, maze: Maze) -> None:
    for row, cells in enumerate(maze.rows):
        if stray := re.search(f"[^{re.escape(CELLS[program])}]", cells):
            cause = f"{stray[0]!a} is not a cell of {program}"
            raise NotPlain(fault_at((row, stray.start()), cause))
        if not cells:
            raise NotPlain(fault_at((row, 0), "this row is empty"))
    height, width = len(maze.rows), max(map(len, maze.rows))
    for row, cells in enumerate(maze.rows):
        if program != FIND and len(cells) < width:
            raise NotPlain(fault_at((row, len(cells)), "this row is shorter than another"))
    if max(height, width) > MAX_SIDE:
        limit = f"{MAX_SIDE} rows and {MAX_SIDE} columns"
        raise TooLarge(f"a maze of {height} x {width} is past the limit of {limit}")


def check_ends(program: str, maze: Maze) -> None:
    ends = {"start": "S", "goal": "G"} if program == FIND else {"start": "s", "finish": "f"}
    for name, cell in ends.items():
        places = maze.find(cell)
        if not places:
            raise Mistake(f"the maze has no {name} {cell!r}")
        if len(places) > 1 and name != "goal":
            raise Mistake(fault_at(places[1], f"a second {name} {cell!r}"))


def check_openings(maze: Maze) -> None:
    bottom, right = len(maze.rows) - 1, len(maze.rows[0]) - 1
    if min(bottom, right) < 2:
        raise Mistake("the maze is too small; it needs 3 rows and 3 columns")
    openings: list[Cell] = []
    for place in maze.places():
        on_edges = (place[0] in (0, bottom), place[1] in (0, right))
        if not any(on_edges) or maze.cell(place) == "#":
            continue
        if all(on_edges):
            raise Mistake(fault_at(place, "a corner must be a wall"))
        if maze.cell(place) != ".":
            raise Mistake(fault_at(place, "a mirror on the boundary"))
        if len(openings) == 2:
            raise Mistake(fault_at(place, "a third opening; the boundary must have two"))
        openings.append(place)
    if not openings:
        raise Mistake("the maze has no opening; the boundary must have two")
    if len(openings) == 1:
        raise Mistake(fault_at(openings[0], "the only opening; the boundary must have two"))
    *_, end = beam.follow(maze.grid(), openings[0])
    if end != openings[1]:
        raise Mistake(fault_at(end, "the beam ends on this wall, and not at the other opening"))
