"""TopCoder's MirrorPath: draw a laser's way through a maze of mirrors."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from ...base.errors import Mistake
from .. import beam, shrink
from ..families import mirrors
from ..model import Cell, Maze
from ..problem import Cells, Listing, Method, Problem, Signature, flaw_at


class MirrorPath(Problem):
    name = "mirror-path"
    cells = Cells(wall="#", open=".", mirrors="/`", other_mirrors="\\", path="|-+")
    method = Method(
        Signature("String[]", "path", ("String[]",)),
        classes={"MirrorPath": ""},
        drivers={
            "Java": "java/MirrorPathMain.java",
            "C++": "cpp/MirrorPathMain.cpp",
            "Python": "python/mirror_path_main.py",
        },
    )
    listing = Listing(
        uuid="3ee39630-b3a8-4a21-898e-105c67ae2aa8",
        source="TopCoder Single Round Match 237",
        samples=("example-1-smallest", "example-3-crossing", "example-5-many-crossings"),
        seconds=3,
    )
    headings = 0
    reads_lists = True
    least_side = 3
    families = mirrors.FAMILIES
    stress_families = ("random", "empty", "snake", "column-snake", "scattered", "crowded")
    trial_maze = Maze.of("#####", "..`.#", "#...#", "#.`..", "#####")
    trial_answers = r"[#./`\\|+-]+(\s*\n[#./`\\|+-]+){4}"

    def answer(self, maze: Maze, search: str = "") -> str:
        grid = maze.grid()
        beam.draw(grid, beam.openings(grid)[0])
        return Maze(Maze.from_grid(grid).rows, maze.form).text()

    def check_constraints(self, maze: Maze) -> None:
        if min(maze.height, maze.width) < self.least_side:
            raise Mistake("the maze is too small; it needs 3 rows and 3 columns")
        first, second = two_openings(maze)
        *_, end = beam.follow(maze.grid(), first)
        if end != second:
            raise flaw_at(end, "the beam ends on this wall, and not at the other opening")

    def make(self, family: str, rows: int, columns: int, random: Random) -> Maze:
        if min(rows, columns) < self.least_side:
            raise Mistake(f"{self.name} needs a size of 3x3 or more")
        return self.from_grid(mirrors.make(family, rows, columns, random))

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        return map(Maze.from_grid, shrink.with_mirrors(maze.grid()))


def two_openings(maze: Maze) -> list[Cell]:
    bottom, right = maze.height - 1, maze.width - 1
    for corner in (0, 0), (0, right), (bottom, 0), (bottom, right):
        if maze.cell(corner) != "#":
            raise flaw_at(corner, "a corner must be a wall")
    gaps = sorted(place for place in beam.boundary(maze.grid()) if maze.cell(place) != "#")
    for gap in gaps:
        if maze.cell(gap) != ".":
            raise flaw_at(gap, "a mirror on the boundary")
    if not gaps:
        raise Mistake("the maze has no opening; the boundary must have two")
    if len(gaps) == 1:
        raise flaw_at(gaps[0], "the only opening; the boundary must have two")
    if len(gaps) > 2:
        raise flaw_at(gaps[2], "a third opening; the boundary must have two")
    return gaps
