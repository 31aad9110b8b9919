"""Runs a solver's file: as a program if this is run itself, or for a driver that calls its method.

The arguments are FILE [PACKAGE [FOLDER...]]. PACKAGE is the one that FILE is in, or is empty. The
FOLDERs are where its imports are found; the default is FILE's own.
"""

from __future__ import annotations

import faulthandler
import os
import sys
from types import ModuleType, TracebackType

HERE = os.path.dirname(os.path.abspath(__file__))
SIGINT = 2  # Importing the signal module would slow every start.


def run_as(module: ModuleType) -> None:
    """Runs the file's own lines, which fill `module`."""
    path, package, *folders = sys.argv[1:] if len(sys.argv) > 2 else [sys.argv[1], ""]
    sys.argv, sys.excepthook = [path], show_without_our_frames
    sys.path[:1] = folders or [os.path.dirname(os.path.abspath(path))]
    if folders and sys.platform != "win32":
        faulthandler.register(SIGINT, file=2)  # On a timeout, the judge asks where each thread is.
    module.__file__, module.__package__ = path, package or None
    sys.modules[module.__name__] = module
    if package:
        __import__(package)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102


def show_without_our_frames(
    kind: type[BaseException], error: BaseException, frames: TracebackType | None
) -> None:
    while frames and os.path.dirname(frames.tb_frame.f_code.co_filename) == HERE:
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


if __name__ == "__main__":
    run_as(ModuleType("__main__"))
