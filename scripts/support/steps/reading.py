"""The maze to watch: any that the program reads, or an answer with its marks rubbed out."""

from __future__ import annotations

import contextlib

from ..base.errors import Mistake
from ..base.files import decode
from ..maze import printed
from ..maze.model import Maze
from ..maze.problem import Problem

MAX_BYTES, MAX_SIDE = 1 << 20, 200


def read(problem: Problem, data: bytes) -> Maze:
    if not decode(data).strip():
        raise Mistake("the input is empty; give a maze in FILE or on standard input")
    maze = maze_in(problem, data)
    if max(maze.height, maze.width) > MAX_SIDE:
        limit = f"{MAX_SIDE} rows and {MAX_SIDE} columns"
        raise Mistake(f"a maze of {maze.height} x {maze.width} is past the limit of {limit}")
    return maze


def maze_in(problem: Problem, data: bytes) -> Maze:
    """Under no line such as FOUND, a `+` or an `x` may be meant as a wall, and so is refused."""
    heading, drawn = printed.parse(decode(data))
    if not drawn.rows:
        raise Mistake("this answer has no maze in it; shortest-path prints one with --draw")
    if problem.headings and not heading:
        return problem.read(data)
    try:
        problem.check(maze := problem.erased(drawn))
    except Mistake:
        if not heading:
            return problem.read(data)
        with contextlib.suppress(Mistake):  # A title may look like a heading.
            return problem.read(data)
        raise
    return maze
