"""Explains a failure, for regress.py and stress.py alike."""

from __future__ import annotations

import check_path
from check_path import BLANKS, MOVES, NO_PATH, place

from ..drawing.comparison import Panel, side_by_side
from ..mazes import reference
from ..mazes.grids import Cell
from ..programs import FIND, SEARCHES, SHORTEST, search_options
from ..terminal import printable
from .verdict import Result, Solver, first_difference


def explain(solver: Solver, maze: bytes, answer: str, result: Result, colour: bool) -> list[str]:
    """The lines to show below the verdict and its reason."""
    output, shown = result.run.stdout, []
    if result.verdict != "WA" or result.run.flooded:
        shown += [f"stdout: {line}" for line in excerpt(output)]
    elif solver.program == SHORTEST and not solver.exact:
        shown += two_paths(check_path.read_rows(maze)[0], answer, output, colour)
    else:
        shown += two_answers(solver, answer, output, colour)
    return shown + [f"stderr: {line}" for line in excerpt(result.run.stderr)]


def two_answers(solver: Solver, answer: str, output: str, colour: bool) -> list[str]:
    got, expected = solver.comparable(output, answer)
    above = solver.headings()
    panels = [Panel("".join(lines[:above]), lines[above:]) for lines in (expected, got)]
    return side_by_side(panels, first_difference(got[above:], expected[above:]), colour)


def two_paths(rows: list[str], answer: str, output: str, colour: bool) -> list[str]:
    """Draws both paths, and marks where the solver's first leaves every shortest one."""
    best, moves = answer.strip(BLANKS), output.strip(BLANKS)
    away, cells = reference.distances(rows), walk(rows, moves)
    distance = [away[row][column] for row, column in cells]
    astray = next((n for n, left in enumerate(distance) if left != distance[0] - n), None)
    panels = [Panel(best, drawn(rows, walk(rows, best))), Panel(moves, drawn(rows, cells))]
    row, column = cells[-1]
    if astray is None or best == NO_PATH or rows[row][column] == "*":
        return side_by_side(panels, cells[-1], colour)
    step = f"move {astray} ({moves[astray - 1]}), to {place(*cells[astray])}"
    return [
        f"{step}, is the first on no shortest path",
        *side_by_side(panels, cells[astray], colour),
    ]


def walk(rows: list[str], moves: str) -> list[Cell]:
    """The cells from the start on, up to the maze's edge or into the first wall."""
    cells = [reference.locate(rows, "s")]
    for move in moves:
        row, column = cells[-1]
        if move not in MOVES or rows[row][column] == "*":
            break
        row, column = row + MOVES[move][0], column + MOVES[move][1]
        if not (0 <= row < len(rows) and 0 <= column < len(rows[0])):
            break
        cells.append((row, column))
    return cells


def drawn(rows: list[str], cells: list[Cell]) -> list[str]:
    grid = [list(row) for row in rows]
    for row, column in cells:
        grid[row][column] = {" ": "+", "*": "X"}.get(grid[row][column], grid[row][column])
    return ["".join(row) for row in grid]


def fitting_search(solver: Solver, maze: bytes, text: str) -> str | None:
    """How to ask for the search of find-path whose answer to a bare maze is `text`, if any."""
    if solver.program != FIND:
        return None
    fits = [
        f"--search {search}" if search else "no --search"
        for search in (None, *SEARCHES)
        if not solver.fault(maze, text, reference.find_path(maze, *search_options(FIND, search)))
    ]
    return f"that of another search, and fits with {' or with '.join(fits)}" if fits else None


def excerpt(text: str, most_lines: int = 12, most_columns: int = 200) -> list[str]:
    """As much of `text` as is worth showing, safe for a terminal. It keeps both ends, because
    Java names an error first and Python last."""
    rows = text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []
    half = most_lines // 2
    if len(rows) > most_lines + 1:
        rows[half:-half] = [f"... {len(rows) - 2 * half:,} more lines"]
    cut = (row[:most_columns].expandtabs() + " ..." * (len(row) > most_columns) for row in rows)
    return [printable(row) for row in cut]
