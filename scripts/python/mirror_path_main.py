"""Runs TopCoder's MirrorPath.path, from the file that is named, on standard input.

The first 32 KiB that the method prints go to standard error.
"""

from __future__ import annotations

from types import ModuleType

from method_call import drive


def answer(solver: ModuleType, lines: list[str]) -> str:
    maze = tuple(" ".join(lines).split())
    return "\n".join(solver.MirrorPath().path(maze)) + "\n"


if __name__ == "__main__":
    drive("MirrorPath", answer)
