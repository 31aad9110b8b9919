"""Shows one failure: the output beside the answer, or the maze and what the solver printed."""

from __future__ import annotations

from ..draw.comparison import Panel, alone, side_by_side
from ..judge.rules import Rules
from ..judge.verdict import Result
from ..maze.compare import BLANKS, first_difference, lines
from ..maze.model import Maze, place_name
from ..maze.printed import NO_PATH
from ..maze.problems import SHORTEST, shortest_path
from ..run import excerpts

DEBUGGING = "the answer is there, among other lines: debugging belongs on standard error"


def explain(rules: Rules, result: Result, colour: bool) -> list[str]:
    """The lines to show below the verdict and its reason."""
    if not result.has_answered:
        stuck = result.stuck.lines if result.stuck else []
        maze = alone(list(result.maze.rows), colour)
        return stuck + excerpts.of_run(result.output, result.stderr) + maze
    if not rules.is_our_build and is_among_other_lines(rules, result):
        return [DEBUGGING, *excerpts.of_run(result.output, result.stderr)]
    if rules.problem is SHORTEST and not rules.is_our_build:
        picture = two_paths(result, colour)
    else:
        picture = two_answers(rules, result, colour)
    return picture + excerpts.of_run("", result.stderr)


def is_among_other_lines(rules: Rules, result: Result) -> bool:
    """Whether some of the output's lines, in their order, are a right answer."""
    got, expected = lines(result.output), lines(result.answer)
    if len(expected) == 1:
        as_long = {line for line in got if len(line.lstrip(BLANKS)) == len(expected[0])}
        return any(not rules.fault(result.maze, line, result.answer) for line in as_long)
    remaining = iter(got)
    for row in expected:
        forms = {row.replace("S", mark) for mark in "S+x"}
        if not any(line in forms for line in remaining):
            return False
    return len(got) > len(expected)


def two_answers(rules: Rules, result: Result, colour: bool) -> list[str]:
    got, expected = rules.comparable(result.maze, result.output, result.answer)
    above = rules.problem.headings
    panels = [Panel("".join(text[:above]), text[above:]) for text in (expected, got)]
    return side_by_side(panels, first_difference(got[above:], expected[above:]), colour)


def two_paths(result: Result, colour: bool) -> list[str]:
    """Draws both paths, and marks where the solver's first leaves every shortest one."""
    maze = result.maze
    best, moves = result.answer.strip(BLANKS), result.output.strip(BLANKS)
    away, cells = shortest_path.distances(maze), shortest_path.walk(maze, moves)
    distance = [away[row][column] for row, column in cells]
    astray = next((n for n, left in enumerate(distance) if left != distance[0] - n), None)
    panels = [Panel(path, drawn(maze, path)) for path in (best, moves)]
    if astray is None or best == NO_PATH or maze.cell(cells[-1]) == "*":
        return side_by_side(panels, cells[-1], colour)
    step = f"move {astray} ({moves[astray - 1]}), to {place_name(cells[astray])}"
    return [
        f"{step}, is the first on no shortest path",
        *side_by_side(panels, cells[astray], colour),
    ]


def drawn(maze: Maze, moves: str) -> list[str]:
    grid = [list(row) for row in maze.rows]
    for row, column in shortest_path.walk(maze, moves):
        grid[row][column] = {" ": "+", "*": "X"}.get(grid[row][column], grid[row][column])
    return ["".join(row) for row in grid]
