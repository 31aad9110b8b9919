"""Explains a failure, for regress.py and stress.py alike."""

from __future__ import annotations

import check_path
from check_path import BLANKS, NO_PATH, place

from ..draw.comparison import Panel, alone, side_by_side
from ..judge.rules import Rules, first_difference, lines
from ..judge.verdict import Result
from ..maze import reference
from ..maze.programs import FIND, SHORTEST
from ..run import excerpts

DEBUGGING = "the answer is there, among other lines: debugging belongs on standard error"


def explain(rules: Rules, result: Result, colour: bool) -> list[str]:
    """The lines to show below the verdict and its reason."""
    if not result.has_answered:
        maze = alone(check_path.decode(result.maze).rstrip("\r\n").splitlines(), colour)
        stuck = result.stuck.lines() if result.stuck else []
        return stuck + excerpts.of_run(result.output, result.run.stderr) + maze
    if not rules.exact and is_among_other_lines(rules, result):
        return [DEBUGGING, *excerpts.of_run(result.output, result.run.stderr)]
    if rules.program == SHORTEST and not rules.exact:
        picture = two_paths(result, colour)
    else:
        picture = two_answers(rules, result, colour)
    return picture + excerpts.of_run("", result.run.stderr)


def is_among_other_lines(rules: Rules, result: Result) -> bool:
    """Whether some of the output's lines, in their order, are a right answer."""
    got, expected = lines(result.output), lines(result.answer)
    if rules.program == SHORTEST:
        rows, best = check_path.read_rows(result.maze)[0], result.answer.strip(BLANKS)
        stripped = (line.lstrip(BLANKS) for line in got)
        as_long = {line for line in stripped if len(line) == len(best)}
        return best in as_long or any(not check_path.replay(rows, line) for line in as_long)
    remaining = iter(got)
    for row in expected:
        forms = {row.replace("S", mark) for mark in "S+x"} if rules.program == FIND else {row}
        if not any(line in forms for line in remaining):
            return False
    return len(got) > len(expected)


def two_answers(rules: Rules, result: Result, colour: bool) -> list[str]:
    got, expected = rules.comparable(result.maze, result.output, result.answer)
    above = rules.headings()
    panels = [Panel("".join(text[:above]), text[above:]) for text in (expected, got)]
    return side_by_side(panels, first_difference(got[above:], expected[above:]), colour)


def two_paths(result: Result, colour: bool) -> list[str]:
    """Draws both paths, and marks where the solver's first leaves every shortest one."""
    rows = check_path.read_rows(result.maze)[0]
    best, moves = result.answer.strip(BLANKS), result.output.strip(BLANKS)
    away, cells = reference.distances(rows), list(check_path.walk(rows, moves))
    distance = [away[row][column] for row, column in cells]
    astray = next((n for n, left in enumerate(distance) if left != distance[0] - n), None)
    panels = [Panel(path, drawn(rows, path)) for path in (best, moves)]
    row, column = cells[-1]
    if astray is None or best == NO_PATH or rows[row][column] == "*":
        return side_by_side(panels, cells[-1], colour)
    step = f"move {astray} ({moves[astray - 1]}), to {place(*cells[astray])}"
    return [
        f"{step}, is the first on no shortest path",
        *side_by_side(panels, cells[astray], colour),
    ]


def drawn(rows: list[str], moves: str) -> list[str]:
    grid = [list(row) for row in rows]
    for row, column in check_path.walk(rows, moves):
        grid[row][column] = {" ": "+", "*": "X"}.get(grid[row][column], grid[row][column])
    return ["".join(row) for row in grid]
