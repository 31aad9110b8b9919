"""What the two problems with a start and a goal share."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random

from ...base.errors import Mistake
from .. import shrink
from ..families import walls
from ..model import Grid, Maze
from ..problem import Problem, flaw_at


class StartToGoal(Problem):
    families = walls.FAMILIES
    stress_families = (
        *("random", "open", "scattered", "across", "rooms"),
        *("perfect", "braided", "snake", "column-snake", "split"),
    )

    def make(self, family: str, rows: int, columns: int, random: Random) -> Maze:
        if rows * columns < 2:
            raise Mistake(f"{self.name} needs two cells or more")
        return self.from_grid(walls.make(family, rows, columns, random))

    def from_grid(self, grid: Grid) -> Maze:
        table = bytes.maketrans(walls.CELLS, self.cells.of_the_statement().encode())
        return Maze(tuple(row.translate(table).decode() for row in grid))

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        cells = self.cells.of_the_statement().encode()
        return map(Maze.from_grid, shrink.with_ends(maze.grid(), cells, self.is_square))


def check_end(maze: Maze, name: str, cell: str, may_repeat: bool = False) -> None:
    places = list(islice(maze.places(cell), 2))
    if not places:
        raise Mistake(f"the maze has no {name} {cell!r}")
    if len(places) > 1 and not may_repeat:
        raise flaw_at(places[1], f"a second {name} {cell!r}")
