"""Where a maze ends. If a space is a cell, shortest-path's rule for stripped spaces decides."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from ..base.errors import Mistake
from ..maze.model import Cell, Maze
from ..maze.printed import NO_PATH
from ..maze.problems import SHORTEST
from ..maze.problems.shortest_path import leads_to_the_finish, shape_of
from .alphabet import Alphabet
from .reading import Doubt, Edge
from .rows import CUT, Row, check_limits, is_even, longest, margin, without_empty_ends
from .size_line import ADVICE, Size


def cut_out(lines: list[Row], size: Size, alphabet: Alphabet) -> tuple[Maze, Edge]:
    rows = without_empty_ends(lines)
    if not any(row.text.strip(" ") for row in rows):
        raise Mistake("the maze has no cells")
    height, width = len(rows), longest(rows)
    check_limits(height, width)
    must_fit_exactly = size.is_on_two_lines or (size.numbers and not alphabet.space_is_cell)
    if must_fit_exactly and not size.is_exactly(height, width):
        raise size.misfit(height, width)
    if not alphabet.space_is_cell:
        check_are_all_rows(rows)
        return Maze(tuple(row.text for row in rows)), Edge()
    try:
        sure, widened = shape_of([line.text for line in lines], size.numbers)
    except Mistake:
        raise size.misfit(height, width) from None
    maze = Maze(tuple(sure))
    check_limits(maze.height, maze.width)
    if size.has_columns():
        return maze, Edge()
    if not widened:
        return maze, Edge(margin(rows))
    above = len(widened) > maze.height and not widened[0].strip()
    return maze, Edge(margin(rows), above, len(widened) > maze.height + above, right=True)


def check_are_all_rows(rows: list[Row]) -> None:
    if empty := [row.line for row in rows if not row.text]:
        raise Mistake(f"line {empty[0]} is empty; give one maze, with no empty line in it")
    # A count above rows of digits, or coordinates below them, would pass for a short row.
    if not is_even(rows) and any(row.text.isdigit() for row in rows):
        line = next(row.line for row in rows if len(row.text) != len(rows[0].text))
        raise Mistake(f"the rows of digits change length at line {line}; {CUT}")


def doubt_of_empty_lines(lines: list[Row], has_marks: bool) -> str:
    """An empty line can be an open row that was stripped. But the other lines may be a whole maze,
    or double-spaced, or two mazes, which only their marks would give away."""
    width = longest(lines)
    rows = [
        row if row.text.strip() or len(row.text) == width else Row(row.line, "") for row in lines
    ]
    rows = without_empty_ends(rows)
    empty = [row.line for row in rows if not row.text]
    is_double_spaced = not any(row.text for row in rows[1::2])
    if empty and (is_even(rows) or is_double_spaced or not has_marks):
        return f"line {empty[0]} is empty; delete it, or if it is a row, {ADVICE}"
    return ""


def check_places(maze: Maze, edge: Edge, places: Iterable[Cell]) -> None:
    """A place cannot be counted from a side that is in doubt, or lie past one."""
    for row, column in places:
        is_row_in_doubt = edge.below and row not in range(maze.height)
        is_column_in_doubt = edge.right and column not in range(maze.width)
        is_shifted = (edge.above and row >= 0) or (edge.indent and column >= 0)
        if is_row_in_doubt or is_column_in_doubt or is_shifted:
            raise Doubt(f"the place {row},{column} depends on the spaces round the maze; {ADVICE}")


def check_answer(maze: Maze, edge: Edge) -> None:
    """Solves the maze with every cell that it may have. If the path keeps to the cells that it must
    have, or there is none, then all agree. `maze` is in shortest-path's cells."""
    sure = Maze(tuple(row[edge.indent :] for row in maze.rows))
    is_whole_square = not edge.right and maze.height == maze.width
    if edge == Edge() or is_whole_square or len(openings(sure)) < 2:
        return
    rows = [""] * edge.above + list(maze.rows) + [""] * edge.below
    width = maze.width + edge.right
    widest = Maze(tuple(row.ljust(width) for row in rows))
    has_one_goal = sum(row.count(SHORTEST.cells.goal) for row in rows) == 1
    if has_one_goal:
        answer = SHORTEST.quick_answer(widest, "").strip()
        if answer == NO_PATH or leads_to_the_finish(sure, answer):
            return
    fault = "the answer depends on spaces that may be an indent, or may have been stripped"
    raise Doubt(f"{fault}; {ADVICE}")


def openings(maze: Maze) -> list[Cell]:
    """The first three cells on the edge that are no walls, in reading order."""
    height, width = maze.height, maze.width
    on_the_edge = (
        (row, column)
        for row in range(height)
        for column in (range(width) if row in (0, height - 1) else sorted({0, width - 1}))
    )
    return list(islice((at for at in on_the_edge if maze.cell(at) != SHORTEST.cells.wall), 3))
