"""Reads a maze or a drawn answer, and tells whose it is."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..base.errors import Mistake
from ..base.files import decode, read_input
from ..maze import printed
from ..maze.model import MAX_BYTES, MAX_CELLS, MAX_SIDE, Maze, place_name
from ..maze.problem import Problem, check_size
from ..maze.problems import PROBLEMS

ALL_CELLS = [problem.cells for problem in PROBLEMS.values()]
ROLES = {
    "wall": "".join(cells.walls() for cells in ALL_CELLS),
    "open": "".join(cells.open for cells in ALL_CELLS),
    "mirror": "".join(cells.mirrors + cells.other_mirrors for cells in ALL_CELLS),
    "dead end": "".join(cells.dead_end for cells in ALL_CELLS),
    "path": "".join(cells.path for cells in ALL_CELLS),
    "start": "".join(cells.start for cells in ALL_CELLS),
    "goal": "".join(cells.goal for cells in ALL_CELLS),
}
ROLES = {role: "".join(dict.fromkeys(cells)) for role, cells in ROLES.items()}


class Picture(NamedTuple):
    problem: Problem
    maze: Maze

    def filled(self) -> Iterator[str]:
        """The rows, with wall past the end of a short one."""
        width = self.maze.width
        return (row.ljust(width, self.problem.cells.wall) for row in self.maze.rows)


def read_all(paths: list[Path | None]) -> list[Picture]:
    pictures, rows, cells = [], 0, 0
    for path in paths:
        # An answer of shortest-path has its moves as well as its maze.
        data = read_input(path, 2 * MAX_BYTES)
        try:
            pictures.append(last := read(data))
        except Mistake as mistake:
            raise Mistake(f"{path}: {mistake}" if path else mistake) from None
        rows, cells = rows + last.maze.height, cells + last.maze.area
        if rows > MAX_SIDE or cells > MAX_CELLS:
            raise Mistake(f"the files are past the limit of {MAX_SIDE} rows and {MAX_CELLS} cells")
    return pictures


def read(data: bytes) -> Picture:
    """An answer is shown as it is, right or wrong, and so are rows that lack an end or an opening.
    A maze is read as its program reads it."""
    if not data or data.isspace():
        raise Mistake("the input is empty; give a maze on standard input")
    heading, maze = printed.parse(decode(data))
    if not maze.rows:
        raise Mistake("this answer has no maze in it; shortest-path prints one with --draw")
    if picture := as_printed(maze):
        if heading or not is_a_maze(picture):
            return picture
        return Picture(picture.problem, picture.problem.read(data))
    # The problem that knows most of the characters has the most useful thing to say.
    problems = sorted(PROBLEMS.values(), key=lambda one: -sum(map(data.count, known(one).encode())))
    refusals = []
    for problem in problems:
        try:
            return Picture(problem, problem.read(data))
        except Mistake as refusal:
            refusals.append(refusal)
    if b"|" in data or b"+" in data:
        raise Mistake(flaw_in_answer(problems[0], maze))
    raise refusals[0]


def known(problem: Problem) -> str:
    return problem.cells.of_a_maze() + problem.cells.marks()


def as_printed(maze: Maze) -> Picture | None:
    for problem in PROBLEMS.values():
        rows = maze.rows if problem.cells.open == " " else [row.rstrip() for row in maze.rows]
        fits = problem.takes_uneven_rows or len(set(map(len, rows))) == 1
        row_of_cells = re.compile(f"[{re.escape(known(problem))}]+").fullmatch
        if fits and all(map(row_of_cells, rows)) and not all(map(str.isspace, rows)):
            check_size(shown := Maze.of(*rows))
            return Picture(problem, shown)
    return None


def is_a_maze(picture: Picture) -> bool:
    with contextlib.suppress(Mistake):
        picture.problem.check(picture.maze)
        return True
    return False


def flaw_in_answer(problem: Problem, maze: Maze) -> str:
    for number, row in enumerate(maze.rows):
        if stray := re.search(f"[^{re.escape(known(problem))}]", row):
            place = place_name((number, stray.start()))
            return f"{place}: {stray[0]!a} is not in an answer of {problem.name}"
    return f"the rows of this answer of {problem.name} differ in length"
