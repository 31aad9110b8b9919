"""A run as lines of text."""

from __future__ import annotations

from collections.abc import Iterator

from ..maze.model import Cell, Maze
from ..maze.problem import Cells
from .steps import Run, Step

MAX_INDENT = 16
"""In levels. A deeper line is indented no further, and starts with its depth."""


def lines(cells: Cells, maze: Maze, run: Run) -> Iterator[str]:
    yield from map(line, run.steps)
    numbers = {step.at: str(step.number) for step in run.steps if step.action.marks}
    yield ""
    yield f"{run.numbers}:"
    yield from numbered(cells, maze, numbers)
    yield f"Cells visited: {len(numbers)}"
    yield ""
    yield "Answer:"
    yield from run.answer.splitlines()


def line(step: Step) -> str:
    words = step.action.text.format(at=place(step.at), way=step.way, number=step.number)
    if step.depth > MAX_INDENT:
        return f"{'  ' * MAX_INDENT}[{step.depth}] {words}"
    return "  " * step.depth + words


def place(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def numbered(cells: Cells, maze: Maze, numbers: dict[Cell, str]) -> Iterator[str]:
    width = max(map(len, numbers.values()))
    wide = {" ": ".", **{wall: wall * width for wall in cells.walls()}}
    for row, text in enumerate(maze.rows):
        shown = (numbers.get((row, n)) or wide.get(cell, cell) for n, cell in enumerate(text))
        yield " ".join(cell.rjust(width) for cell in shown)
