"""What the drivers share: the maze goes in, and nothing but the method's answer comes out."""

from __future__ import annotations

import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import NoReturn

import solver_file


def drive(name: str, answer: Callable[[ModuleType, list[str]], str]) -> NoReturn:
    """Prints what `answer` makes of the file that defines `name`, and of the maze's rows."""
    maze, out, err = sys.stdin.buffer.read(), sys.__stdout__, sys.__stderr__
    sys.stdout, status = sys.stderr, 0
    try:
        print(answer(load(name, maze), maze.decode().splitlines()), end="", file=out, flush=True)
    except SystemExit as stop:
        frames = traceback.extract_tb(stop.__traceback__)
        last = next(frame for frame in reversed(frames) if os.path.isfile(frame.filename))
        line = f"{os.path.basename(last.filename)}:{last.lineno}"
        print(f"driver: breach: {line} calls exit, but the method must return its answer", file=err)
        status = 1 if stop.code else 0
    except Exception as error:  # noqa: BLE001
        sys.stderr = err
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    print(end="", file=err, flush=True)
    os._exit(status)  # A thread that the method left behind must not keep Python running.


def load(name: str, maze: bytes) -> ModuleType:
    """The file may hold a program too, with no `if __name__ == "__main__"` above it. That program
    gets the maze to read. How it then ends, or that it misses a file, is no fault of the method."""
    module = ModuleType("solver_under_test")
    with tempfile.TemporaryFile(buffering=0) as file:
        file.write(maze)
        file.seek(0)
        os.dup2(file.fileno(), 0)
        try:
            solver_file.run_as(module)
        except (Exception, SystemExit) as error:
            is_from_its_input = file.tell() > 0 or isinstance(error, OSError)
            if not (is_from_its_input and hasattr(module, name)):
                raise
    return module
