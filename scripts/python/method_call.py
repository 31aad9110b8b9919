"""What the drivers share: the maze goes in, and nothing but the method's answer comes out."""

from __future__ import annotations

import io
import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

import solver_file

KEPT = 1 << 15


class Muffler(io.RawIOBase):
    """Passes the start of the method's debugging output on, and makes the rest cost little."""

    def __init__(self) -> None:
        self.printed = 0
        self.text = io.TextIOWrapper(self, "utf-8", "backslashreplace", write_through=True)  # type: ignore[type-var]

    def count_from(self, printed: int) -> None:
        """The bytes before 0 are dropped too."""
        self.printed = printed
        vars(self.text).pop("write", None)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        if self.printed < KEPT:
            self.printed += len(data)
            if self.printed > 0:
                os.write(2, data)
            if self.printed >= KEPT:
                os.write(2, b"... the rest of what it printed is left out\n")
                vars(self.text)["write"] = len  # Now `print` runs no line of Python.
        return len(data)


muffler = Muffler()


def drive(name: str, answer: Callable[[ModuleType, list[str]], str]) -> NoReturn:
    """Prints what `answer` makes of the file that defines `name`, and of the maze's rows."""
    maze, out, err = sys.stdin.buffer.read(), sys.__stdout__, sys.__stderr__
    sys.stdout = sys.stderr = muffler.text
    status = 0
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
