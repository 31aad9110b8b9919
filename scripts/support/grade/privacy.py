"""Keeps the guest out of the grader's files, the cases and the submissions. Unix only."""

from __future__ import annotations

import contextlib
import fcntl
import os
import stat
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import ROOT
from ..base.terminal import progress

assert sys.platform != "win32"


@contextlib.contextmanager
def one_run_at_a_time() -> Iterator[None]:
    """Or the first run to end would open what the other still needs to keep closed."""
    folder = os.open(ROOT, os.O_RDONLY)
    try:
        progress("waiting for another run of grade.py")
        fcntl.flock(folder, fcntl.LOCK_EX)
        progress()
        yield
    finally:
        os.close(folder)


@contextlib.contextmanager
def kept_from(can_reach: Callable[[Path], bool], private: Iterable[Path]) -> Iterator[None]:
    """Takes the rights of "other users" from what the guest can reach, and gives them back."""
    scratch = Path(tempfile.gettempdir()).resolve()
    if not can_reach(scratch):
        raise Mistake(f"only root can use {scratch}; name another folder in TMPDIR")
    with one_run_at_a_time(), contextlib.ExitStack() as undo:
        for path in sorted({path.resolve() for path in private}):
            if scratch.is_relative_to(path):
                raise Mistake(f"{path} holds the temporary files; give a folder of its own")
            if not can_reach(path):
                continue
            mode = stat.S_IMODE(path.stat().st_mode)
            with contextlib.suppress(OSError):
                path.chmod(mode & ~stat.S_IRWXO)
                undo.callback(path.chmod, mode)
            if can_reach(path):
                raise Mistake(f"cannot keep students out of {path}; copy it to another disk")
        check_the_class_path(can_reach)
        yield


def check_the_class_path(can_reach: Callable[[Path], bool]) -> None:
    """A library that the guest cannot read would be a compile error for the whole class."""
    for entry in filter(None, os.environ.get("CLASSPATH", "").split(os.pathsep)):
        path = Path(entry.removesuffix("*"))
        is_a_library = path.suffix == ".jar" or entry.endswith("*")
        if is_a_library and path.exists() and not can_reach(path.resolve()):
            raise Mistake(f"students' code cannot read {entry}; name it by --with, not CLASSPATH")
