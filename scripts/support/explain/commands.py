"""Paths and commands that a user can paste."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from pathlib import Path

from ..base.terminal import printable
from ..judge.searches import Way
from ..maze.programs import ROOT
from ..steps.maze import MAX_SIDE

WATCH = ROOT / "scripts" / "watch.py"


def as_typed(path: Path) -> str:
    """A file of the project, by the way that the user took to this script. Others as they are."""
    if path.is_relative_to(ROOT):
        folder = os.path.dirname(sys.argv[0])
        typed = os.path.normpath(os.path.join(folder, os.pardir, path.relative_to(ROOT)))
        if os.path.realpath(typed) == os.path.realpath(path):
            return typed
    return str(path)


def watch(program: str, way: Way, maze: bytes, file: Path | None) -> list[str]:
    """Lines that end with the command that shows `maze`, unless it is too large for that. With no
    `file` the command holds the maze, and on Windows it is then for PowerShell."""
    rows = maze.decode("utf-8-sig").rstrip("\r\n").splitlines()
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        return []
    words = [sys.executable] if sys.platform == "win32" or not os.access(WATCH, os.X_OK) else []
    words += [as_typed(WATCH), program]
    if file:
        words.append(as_typed(file))
    if way.search:
        words += ["--search", way.search]
    if way.has_another_order():
        words += ["--order", way.order]

    quoted = [f"'{row}'" for row in rows]
    if sys.platform == "win32":
        command, feed = subprocess.list2cmdline(["python", *words[1:]]), ",".join(quoted)
    else:
        command, feed = shlex.join(words), f"printf '%s\\n' {' '.join(quoted)}"
    what = "that order" if way.has_another_order() else "it solved"
    return [
        f"to watch {what}, step by step:",
        printable(command if file else f"{feed} | {command}"),
    ]
