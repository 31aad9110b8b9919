"""The searches that can be watched."""

from __future__ import annotations

from collections.abc import Callable

from ..maze.model import Maze
from ..maze.problems import FIND, MIRROR, SHORTEST
from ..maze.problems.find_path import STACK, UNMARK
from . import breadth_first, laser, recursion, stack
from .depth_first import Search
from .steps import Run


def depth_first(maze: Maze, search: str, order: str) -> Run:
    if search == STACK:
        return stack.run(Search(maze, order))
    return recursion.run(Search(maze, order), unmark=search == UNMARK)


SEARCHES: dict[str, Callable[[Maze, str, str], Run]] = {
    MIRROR.name: lambda maze, _search, _order: laser.run(maze),
    FIND.name: depth_first,
    SHORTEST.name: lambda maze, _search, _order: breadth_first.run(maze),
}
