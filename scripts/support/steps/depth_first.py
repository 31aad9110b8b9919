"""What the searches of find-path share: the directions, the marks and the answer."""

from __future__ import annotations

from collections.abc import Iterator

from ..maze.model import Cell, Maze
from ..maze.printed import NO_PATH
from ..maze.problems.find_path import FOUND
from .steps import moved

COMPASS = {
    "N": ("north", (-1, 0)),
    "E": ("east", (0, 1)),
    "S": ("south", (1, 0)),
    "W": ("west", (0, -1)),
}


class Search:
    """A maze, and the marks made on it so far."""

    def __init__(self, maze: Maze, order: str) -> None:
        self.maze = maze
        self.start = maze.find("S")
        self.ways = dict(COMPASS[letter] for letter in order)
        self.marks: dict[Cell, str] = {}

    def around(self, at: Cell) -> Iterator[tuple[str, Cell]]:
        return ((way, moved(at, by)) for way, by in self.ways.items())

    def is_open(self, at: Cell) -> bool:
        return self.maze.cell(at) in (".", "G") and at not in self.marks

    def mark(self, at: Cell) -> int:
        """Returns the number of this visit."""
        self.marks[at] = "+"
        return len(self.marks)

    def answer(self, found: bool) -> str:
        marked = self.maze.with_cells({**self.marks, self.start: "S"})
        return f"{FOUND if found else NO_PATH}\n{marked.text()}"
