"""The lab's FIND-PATH: search depth-first, and mark each cell that is visited."""

from __future__ import annotations

from ...base.files import decode
from ..families import large
from ..model import Cell, Maze
from ..printed import NO_PATH
from ..problem import Cells, Listing, Method, Signature
from .start_to_goal import StartToGoal, check_end

RECURSION, STACK, UNMARK = "recursion", "stack", "unmark"
ORDER = "NESW"
"""The order in which FIND-PATH tries the directions."""
FOUND = "FOUND"


class FindPath(StartToGoal):
    name = "find-path"
    cells = Cells(wall="#", open=".", start="S", goal="G", other_walls="X*", dead_end="x")
    method = Method(
        Signature("boolean", "findPath", ("int", "int")),
        constructor=("char[][]",),
        classes={"MazeSolver": RECURSION, "MazeSolverWithStack": STACK},
        drivers={"Java": "java/FindPathMain.java"},
    )
    listing = Listing(
        uuid="d450bfe8-1995-4bbe-b859-7eb659d2d7c6",
        source="COMP 151, California State University Channel Islands",
        samples=("dead-end-first", "walled-in-goal"),
        seconds=6,
    )
    searches = (RECURSION, STACK, UNMARK)
    takes_uneven_rows = True
    large = large.FOR_DEPTH_FIRST
    trial_maze = Maze.of("#####", "#S..#", "###.#", "#G..#", "#####")
    trial_answers = r"(FOUND|NO PATH)(\s*\n\S+){5}"

    def answer(self, maze: Maze, search: str = "") -> str:
        flat = FlatMaze(maze)
        cells, steps, stack = flat.cells, flat.steps(ORDER), [flat.start]
        marked, unmarked, goal = b"+xG"
        while stack and cells[stack[-1]] != goal:
            at = stack[-1]
            cells[at] = marked
            around = [at + step for step in steps if cells[at + step] in b".G"]
            if search == STACK:
                stack[-1:] = around
            elif around:
                stack.append(around[0])  # A call of FIND-PATH.
            else:
                cells[stack.pop()] = unmarked if search == UNMARK else marked
        return flat.answer(found=bool(stack))

    def parse(self, data: bytes) -> Maze:
        """In a maze with no `.`, a space after a row may be meant as an open cell."""
        if b"." in data:
            lines = decode(data).replace("\r\n", "\n").split("\n")
            data = "\n".join(line.rstrip(" \t") for line in lines).encode()
        return super().parse(data)

    def check_constraints(self, maze: Maze) -> None:
        check_end(maze, "start", "S")
        check_end(maze, "goal", "G", may_repeat=True)

    def comparable(
        self, maze: Maze, output: str, answer: str, search: str
    ) -> tuple[list[str], list[str]]:
        """A literal FIND-PATH marks the start, and unmarks it if it unmarks and finds no path."""
        got, expected = super().comparable(maze, output, answer, search)
        marks = "+x" if search == UNMARK and expected[:1] == [NO_PATH] else "+"
        return with_start(got, maze.find("S"), marks), expected


class FlatMaze:
    """The rows, end to end. The line ends lie outside the maze, and so do the zeros that fill out
    a short row. A last row of zeros is below the maze, and above it too."""

    def __init__(self, maze: Maze) -> None:
        width = maze.width
        self.stride = width + 1
        text = "".join(row.ljust(width, "\0") + "\n" for row in maze.rows)
        self.cells = bytearray(text + "\0" * self.stride, "ascii")
        self.start = text.index("S")

    def steps(self, order: str) -> list[int]:
        compass = {"N": -self.stride, "E": 1, "S": self.stride, "W": -1}
        return [compass[letter] for letter in order]

    def answer(self, found: bool) -> str:
        cells = self.cells[: self.start] + b"S" + self.cells[self.start + 1 :]
        rows = cells.replace(b"\0", b"").decode()
        return f"{FOUND if found else NO_PATH}\n{rows}"


def with_start(answer: list[str], start: Cell, marks: str) -> list[str]:
    """The lines of an answer, with `S` put back if one of `marks` stands on the start."""
    lines, place = Maze(tuple(answer)), (start[0] + 1, start[1])
    return list(lines.with_cells({place: "S"}).rows) if lines.cell(place) in set(marks) else answer
