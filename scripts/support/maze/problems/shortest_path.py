"""The homework on breadth-first search: print a shortest path as U, D, L and R.

Its reader, reference and checker are those of check_path.py, which must work alone on a judge.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from pathlib import Path

import check_path

from ...base.errors import Mistake
from ..families import large
from ..model import Cell, Maze
from ..problem import MOST_FOR_PYTHON, Cells, Listing, Method, Signature
from ..programs import NoBuild
from .start_to_goal import StartToGoal, check_end

MOVES = check_path.MOVES
"""In alphabetical order."""
LONGEST_SIDE = 1000
"""Of the statement."""


class ShortestPath(StartToGoal):
    name = "shortest-path"
    cells = Cells(wall="*", open=" ", start="s", goal="f")
    method = Method(
        Signature("String", "solve", ("char[][]",), is_static=True),
        classes={"Solver": ""},
        drivers={"Java": "java/ShortestPathMain.java", "Python": "python/shortest_path_main.py"},
    )
    listing = Listing(
        uuid="0a3cf16e-0ffe-468c-93dc-834ec7f5a233",
        source="CSC 301 homework",
        samples=("walled-room", "no-path"),
        seconds=4,
        checker=Path(check_path.__file__),
    )
    draw_options = ("--draw",)
    is_square = True
    least_side = 2
    large = large.FOR_BREADTH_FIRST
    trial_maze = Maze.of("*****", "*s  *", "* * *", "* *f*", "*****")
    trial_answers = r"[UDLR]+|NO PATH"

    def answer(self, maze: Maze, search: str = "") -> str:
        return check_path.solve(list(maze.rows)) + "\n"

    def fault(self, maze: Maze, output: str, answer: str, search: str = "") -> str | None:
        wrong = check_path.fault(list(maze.rows), output, answer.strip())
        return wrong.detail if wrong else None

    def read(self, data: bytes) -> Maze:
        """Reading a maze can take a search."""
        if len(data) > MOST_FOR_PYTHON:
            with contextlib.suppress(NoBuild):
                return self.read_by_our_program(data)
        return super().read(data)

    def parse(self, data: bytes) -> Maze:
        """Every form that our program reads. It refuses if stripped spaces leave it in doubt."""
        return Maze.of(*reading_of(data).rows)

    def check_constraints(self, maze: Maze) -> None:
        check_end(maze, "start", "s")
        check_end(maze, "finish", "f")

    def read_case(self, data: bytes) -> Maze:
        """What may be a square with spaces lost or added is made one, if that changes no answer."""
        maze = self.read(data)
        if maze.height == maze.width or max(maze.height, maze.width) > LONGEST_SIDE:
            return maze
        squares = (one for one in squares_for(maze, data) if self.answer(one) == self.answer(maze))
        return next(squares, maze)


def squares_for(maze: Maze, data: bytes) -> Iterator[Maze]:
    if max(len(row.rstrip()) for row in maze.rows) == maze.height:
        yield Maze.of(*(row[: maze.height] for row in maze.rows))
    if may_be_stripped(maze, data):
        side = max(maze.height, maze.width)
        missing = [""] * (side - maze.height)
        for rows in [*maze.rows, *missing], [*missing, *maze.rows]:
            yield Maze.of(*(row.ljust(side) for row in rows))


def may_be_stripped(maze: Maze, data: bytes) -> bool:
    """A rectangle with a wall all round it is taken to be whole."""
    edge = maze.rows[0] + maze.rows[-1] + "".join(row[0] + row[-1] for row in maze.rows)
    return bool(edge.strip("*")) and reading_of(data).widened is not None


def reading_of(data: bytes) -> check_path.Reading:
    try:
        return check_path.read_maze(data)
    except check_path.Trouble as trouble:
        raise Mistake(str(trouble)) from None


def shape_of(lines: list[str], size: list[int]) -> check_path.Reading:
    """Which of `lines` are the maze, and what stripping may have lost. Any cells will do."""
    try:
        return check_path.with_a_size(lines, size) if size else check_path.with_no_size(lines)
    except check_path.Trouble as trouble:
        raise Mistake(str(trouble)) from None


def walk(maze: Maze, moves: str) -> list[Cell]:
    """The cells from the start on, up to the maze's edge or into the first wall."""
    return list(check_path.walk(list(maze.rows), moves))


def leads_to_the_finish(maze: Maze, moves: str) -> bool:
    return check_path.replay(list(maze.rows), moves) is None


def distances(maze: Maze) -> list[list[int]]:
    """From the finish, or below 0 for a cell that has none."""
    return check_path.distances(list(maze.rows))
