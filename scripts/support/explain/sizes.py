"""Tells whether a maze cannot be shrunk because its very size is what fails."""

from __future__ import annotations

from ..judge.verdict import Result, Solver

LEAST_SIDE, MOST_CELLS = 12, 250_000
TRIES, MOST_SECONDS = 6, 2


def describe(solver: Solver, failure: Result) -> list[str]:
    """Tries other mazes of the same size, and with each side shorter and longer by one."""
    rows, columns = failure.maze.height, failure.maze.width
    if max(rows, columns) < LEAST_SIDE or rows * columns > MOST_CELLS or failure.verdict == "TLE":
        return []
    # A side that shrinking could cut down is not the one that matters.
    smaller, same, larger = (
        (rows + step * (rows >= LEAST_SIDE), columns + step * (columns >= LEAST_SIDE))
        for step in (-1, 0, 1)
    )
    try:
        count = failures(solver, *same)
        if not count or failures(solver, *smaller):
            return []
        is_this_size_alone = not failures(solver, *larger)
    except TimeoutError:
        return []
    found = f"{count} of {TRIES} other mazes fail at {name(*same)}, and none at {name(*smaller)}"
    if is_this_size_alone:
        return [
            f"only this size fails: {found} or {name(*larger)}",
            "is the side compared with something else, such as a cell?",
        ]
    return [f"it fails from this size up: {found}", "is there a fixed limit, such as an array's?"]


def failures(solver: Solver, rows: int, columns: int) -> int:
    hurried = solver.within(MOST_SECONDS)
    count = 0
    for seed in range(TRIES):
        maze = solver.rules.problem.generate("random", rows, columns, seed)
        verdict = hurried.judge(solver.question(maze)).verdict
        if verdict == "TLE":
            raise TimeoutError
        count += verdict != "AC"
    return count


def name(rows: int, columns: int) -> str:
    return f"{rows}x{columns}"
