"""The table of the variants. A solver is told of one only if it fits every output."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...maze.model import Maze
from ...maze.problem import Problem
from ...maze.problems import FIND, MIRROR, SHORTEST
from . import find_path, mirror_path, shortest_path
from .variant import Variant


class Row(NamedTuple):
    variants: Callable[[str, bool], Iterable[Variant]]
    """For a search, and for whether the solver is held only to its handout."""
    telling_mazes: tuple[Maze, ...]
    """They tell apart the variants that random mazes seldom do."""


TABLE = {
    MIRROR.name: Row(lambda _search, _by_handout: mirror_path.MISTAKES, mirror_path.TELLING),
    FIND.name: Row(find_path.variants, find_path.TELLING),
    SHORTEST.name: Row(lambda _search, _by_handout: shortest_path.MISTAKES, shortest_path.TELLING),
}


def of(problem: Problem) -> Row:
    return TABLE.get(problem.name, Row(lambda _search, _by_handout: [], ()))
