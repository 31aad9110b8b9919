"""Runs the function solve(grid), from the file that is named, on standard input.

The grid is a list of rows, and a row is a list of characters. The first 32 KiB that the function
prints go to standard error.
"""

from __future__ import annotations

import re
import reprlib
import sys
from types import ModuleType

from method_call import KEPT, drive, muffler

SMALL_MAZE = ["*****", "*s  *", "* *f*", "*   *", "*****"]
"""It has one shortest path, and a longer way that is still in the queue when that is found."""


def answer(solver: ModuleType, rows: list[str]) -> str:
    # A course's tests call solve again and again, and a global lasts from call to call.
    muffler.count_from(-2 * KEPT)  # What it prints here is hidden, unless there is no end to it.
    first, second = on_the_small_maze(solver), on_the_small_maze(solver)
    muffler.count_from(0)
    if first != second:
        tell(f"solve was called twice on one small maze, and gave {first}, then {second}")
        tell("does a global or a default argument keep something from the call before?")

    grid = grid_of(rows)
    moves = solver.solve(grid)
    if grid != grid_of(rows):
        tell(
            "driver: warning: solve changes the grid that it is given, "
            "which some courses' tests reject"
        )
    are_moves = isinstance(moves, str) and re.fullmatch("[UDLR]+", moves)
    if moves is not None and not are_moves:
        shown = reprlib.repr(moves)
        tell(
            f"driver: breach: solve returned {shown}, which is neither moves (U, D, L, R) nor None"
        )
        return ""
    return f"{moves or 'NO PATH'}\n"


def on_the_small_maze(solver: ModuleType) -> str:
    """An exception here is no fault on the maze that is being judged."""
    try:
        return reprlib.repr(solver.solve(grid_of(SMALL_MAZE)))
    except Exception as error:  # noqa: BLE001
        return type(error).__name__


def grid_of(rows: list[str]) -> list[list[str]]:
    return [list(row) for row in rows]


def tell(message: str) -> None:
    print(message, file=sys.__stderr__, flush=True)


if __name__ == "__main__":
    drive("solve", answer)
