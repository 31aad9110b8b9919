"""One way to read a file."""

from __future__ import annotations

from typing import NamedTuple

from ..base.errors import Mistake
from ..maze.model import Maze
from .alphabet import Alphabet
from .rows import Row


class Doubt(Mistake):
    """A reading may well be the right one, but the file does not tell all of its maze."""


class Edge(NamedTuple):
    """Where spaces leave a maze's edge in doubt."""

    indent: int = 0
    """So many columns on the left may be no cells."""
    above: bool = False
    """Spaces may have been stripped from this side, and so for the other two."""
    below: bool = False
    right: bool = False


class Reading(NamedTuple):
    option: str
    """The option that chooses this reading, and when to give it."""
    rows: list[Row]
    """With one character a cell, and the lines that they came from."""
    alphabet: Alphabet
    maze: Maze
    """The rows that are the maze, still in the file's characters."""
    edge: Edge = Edge()
    has_size: bool = False
    has_rooms: bool = False
    doubt: str = ""
