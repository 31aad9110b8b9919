"""Runs the function solve(grid), from the file that is named, on standard input.

The grid is a list of rows, and a row is a list of characters. What the function prints goes to
standard error.
"""

from __future__ import annotations

import io
import os
import re
import reprlib
import sys
from types import ModuleType
from typing import Any

from method_call import drive

SMALL_MAZE = ["*****", "*s  *", "* *f*", "*   *", "*****"]
"""It has one shortest path, and a longer way that is still in the queue when that is found."""


class Muffler(io.RawIOBase):
    """Hides the debugging output on the small maze, unless there is no end to it."""

    bytes_to_drop = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        if self.bytes_to_drop <= 0:
            return os.write(2, data)
        self.bytes_to_drop -= len(data)
        return len(data)


def answer(solver: ModuleType, rows: list[str]) -> str:
    # A course's tests call solve again and again, and a global lasts from call to call.
    muffler.bytes_to_drop = 1 << 16
    first, second = on_the_small_maze(solver), on_the_small_maze(solver)
    muffler.bytes_to_drop = 0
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
    muffler: Any = Muffler()
    sys.stderr = io.TextIOWrapper(muffler, "utf-8", "backslashreplace", write_through=True)
    drive("solve", answer)
