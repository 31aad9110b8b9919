"""All that differs between the problems."""

from __future__ import annotations

import contextlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from ..base.errors import Mistake
from ..base.files import decode
from . import compare, printed, programs
from .model import MAX_BYTES, MAX_CELLS, MAX_SIDE, PLAIN_ROWS, Cell, Grid, Maze, place_name

MOST_FOR_PYTHON = 250_000
"""Past this many cells the reference is slow, so our program stands in if there is Rust."""


class Cells(NamedTuple):
    wall: str
    open: str
    start: str = ""
    goal: str = ""
    mirrors: str = ""
    other_walls: str = ""
    other_mirrors: str = ""
    """Our program reads these others too, though the statement does not have them."""
    path: str = "+"
    dead_end: str = ""

    def of_the_statement(self) -> str:
        return self.wall + self.open + self.start + self.goal + self.mirrors

    def of_a_maze(self) -> str:
        return self.of_the_statement() + self.other_walls + self.other_mirrors

    def walls(self) -> str:
        return self.wall + self.other_walls

    def marks(self) -> str:
        return self.path + self.dead_end


class Signature(NamedTuple):
    """The types are Java's. In Python, a static method is a function."""

    returns: str
    name: str
    parameters: tuple[str, ...]
    is_static: bool = False

    def __str__(self) -> str:
        static = "static " if self.is_static else ""
        return f"{static}{self.returns} {self.name}({', '.join(self.parameters)})".lstrip()


class Method(NamedTuple):
    """What the statement asks a student to write."""

    signature: Signature
    classes: Mapping[str, str]
    """The name of each class, with the search that it runs."""
    drivers: Mapping[str, str]
    """For each language, the file in scripts/ that calls the method."""
    constructor: tuple[str, ...] | None = None
    """Its parameters, if the statement has one."""

    @property
    def name(self) -> str:
        return self.signature.name

    def class_for(self, search: str) -> str:
        """A search with no class of its own is a form of the first class's."""
        by_search = {its_search: name for name, its_search in self.classes.items()}
        return by_search.get(search) or next(iter(self.classes), "")


class Listing(NamedTuple):
    """What a judge is told of the problem."""

    uuid: str
    source: str
    samples: tuple[str, ...]
    seconds: int
    """DOMjudge's time limit: room for the right solver in Python, and none for the slow ones."""
    checker: Path | None = None


class Problem(ABC):
    """A `search` is one of `searches`, and is empty for a problem that has no choice of them."""

    name: str
    cells: Cells
    method: Method
    listing: Listing
    searches: tuple[str, ...] = ("",)
    """The first is what our program runs with no option."""
    headings = 1
    """How many lines of an answer stand above its maze."""
    draw_options: tuple[str, ...] = ()
    """With these our program prints the maze."""
    reads_lists = False
    takes_uneven_rows = False
    is_square = False
    least_side = 1
    families: Collection[str]
    stress_families: tuple[str, ...]
    """Any change to these would change the mazes that a seed of stress.py gives."""
    large: Mapping[str, Callable[[], Grid]] = MappingProxyType({})
    trial_maze: Maze
    trial_answers: str
    """A pattern for any answer to `trial_maze` in our format, right or wrong."""

    @abstractmethod
    def answer(self, maze: Maze, search: str = "") -> str:
        """The reference: the statement in plain Python, so that judging needs no Rust."""

    @abstractmethod
    def check_constraints(self, maze: Maze) -> None:
        """Refuses rows of cells that our program would refuse."""

    @abstractmethod
    def make(self, family: str, rows: int, columns: int, random: Random) -> Maze:
        """A maze of the family."""

    @abstractmethod
    def smaller(self, maze: Maze) -> Iterator[Maze]:
        """Valid mazes with fewer cells, or fewer walls and mirrors. The smallest come first."""

    def from_grid(self, grid: Grid) -> Maze:
        """One of a family, or one of `large`."""
        return Maze.from_grid(grid)

    def quick_answer(self, maze: Maze, search: str) -> str:
        if maze.area > MOST_FOR_PYTHON:
            sized = f"{maze.height} {maze.width}\n" if maze.form == PLAIN_ROWS else ""
            with contextlib.suppress(programs.NoBuild):
                data = (sized + maze.text()).encode()
                return programs.solve(self.name, data, *self.options(search))
        return self.answer(maze, search)

    def fault(self, maze: Maze, output: str, answer: str, search: str = "") -> str | None:
        """The checker: what is wrong with `output`, if anything. `answer` is right."""
        return compare.describe(*self.comparable(maze, output, answer, search), self.headings)

    def comparable(
        self, maze: Maze, output: str, answer: str, search: str
    ) -> tuple[list[str], list[str]]:
        """The lines of both, with every difference that does not count taken out."""
        return compare.lines(output), compare.lines(answer)

    def options(self, search: str) -> list[str]:
        """Those with which our program runs the search."""
        return [] if search in ("", self.searches[0]) else [f"--{search}"]

    def generate(self, family: str, rows: int, columns: int, seed: int) -> Maze:
        if family not in self.families:
            known = ", ".join(self.families)
            raise Mistake(f"{self.name} has no family {family!r}; it has {known}")
        if max(rows, columns) > MAX_SIDE or rows * (columns + 1) > MAX_BYTES:
            raise Mistake(f"{rows}x{columns} is past the limit of {MAX_SIDE} a side and 128 MiB")
        return self.make(family, rows, columns, Random(seed))

    def read(self, data: bytes) -> Maze:
        """The maze, just as our program reads it. What `parse` refuses is left to the program."""
        try:
            return self.parse(data)
        except Mistake as mistake:
            flaw = str(mistake)
        try:
            return self.read_by_our_program(data)
        except programs.NoBuild as error:
            raise Mistake(f"{flaw}. Any form but plain rows needs Rust ({error})") from None

    def read_by_our_program(self, data: bytes) -> Maze:
        answer = programs.solve(self.name, data, *self.draw_options)
        return self.erased(printed.parse(answer).maze)

    def read_case(self, data: bytes) -> Maze:
        """The maze to give to a solver, which knows only the statement."""
        return self.read(data)

    def parse(self, data: bytes) -> Maze:
        """Plain rows, perhaps under their size."""
        heading, maze = printed.parse(decode(data))
        if heading or (maze.form != PLAIN_ROWS and not self.reads_lists):
            raise Mistake(f"this is not a maze of {self.name}")
        first, *rows = maze.rows
        if rows and first in (f"{len(rows)}", f"{len(rows)} {max(map(len, rows))}"):
            maze = Maze.of(*rows) if maze.form == PLAIN_ROWS else maze
        self.check(maze)
        return maze

    def check(self, maze: Maze) -> None:
        check_size(maze)
        stray_cell = re.compile(f"[^{re.escape(self.cells.of_a_maze())}]")
        for row, cells in enumerate(maze.rows):
            if stray := stray_cell.search(cells):
                raise flaw_at((row, stray.start()), f"{stray[0]!a} is not a cell of {self.name}")
            if not cells:
                raise flaw_at((row, 0), "this row is empty")
        if not self.takes_uneven_rows:
            check_rectangle(maze)
        self.check_constraints(maze)

    def erased(self, drawn: Maze) -> Maze:
        marks = self.cells.marks()
        return drawn.translated(marks, self.cells.open * len(marks))

    def beyond_the_statement(self, maze: Maze) -> str | None:
        """What our program takes, but a right solver need not."""
        text = "".join(maze.rows)
        if others := set(text) - set(self.cells.of_the_statement()):
            return f"it has the cell {min(others)!a}"
        if len(text) != maze.area:
            return "its rows differ in length"
        if self.is_square and maze.height != maze.width:
            return "it is not a square"
        if self.cells.goal and text.count(self.cells.goal) > 1:
            return "it has more than one goal"
        return None


def check_size(maze: Maze) -> None:
    if max(maze.height, maze.width) > MAX_SIDE or maze.area > MAX_CELLS:
        limit = f"{MAX_SIDE} rows or columns and {MAX_CELLS} cells (rows x longest row)"
        raise Mistake(f"a maze of {maze.height} x {maze.width} is past the limit of {limit}")


def check_rectangle(maze: Maze) -> None:
    width = maze.width
    for row, cells in enumerate(maze.rows):
        if len(cells) < width:
            raise flaw_at((row, len(cells)), "this row is shorter than another")


def flaw_at(place: Cell, cause: str) -> Mistake:
    return Mistake(f"{place_name(place)} (from 0): {cause}")
