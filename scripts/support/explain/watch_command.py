"""Paths and commands that a user can paste."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from pathlib import Path

from ..base.files import ROOT, SCRIPTS
from ..base.terminal import printable
from ..judge.rules import Rules
from ..judge.variants.variant import Variant
from ..maze.model import Maze
from ..steps.reading import MAX_SIDE
from ..steps.searches import SEARCHES

WATCH = SCRIPTS / "watch.py"


def as_typed(path: Path) -> str:
    """A file of the project, by the way that the user took to this script. Others as they are."""
    if path.is_relative_to(ROOT):
        folder = os.path.dirname(sys.argv[0])
        typed = os.path.normpath(os.path.join(folder, os.pardir, path.relative_to(ROOT)))
        if os.path.realpath(typed) == os.path.realpath(path):
            return typed
    return str(path)


def lines(rules: Rules, mistake: Variant | None, maze: Maze, file: Path | None) -> list[str]:
    """They end with the command that shows `maze`, unless it is too large for that. With no
    `file` the command holds the maze, and on Windows it is then for PowerShell."""
    if max(maze.height, maze.width) > MAX_SIDE or rules.problem.name not in SEARCHES:
        return []
    words = [sys.executable] if sys.platform == "win32" or not os.access(WATCH, os.X_OK) else []
    words += [as_typed(WATCH), rules.problem.name]
    if file:
        words.append(as_typed(file))
    of_the_mistake = mistake.watch_options if mistake else ()
    if of_the_mistake:
        words += of_the_mistake
    elif rules.reading and not rules.reading.watch_options:
        return []
    elif rules.reading:
        words += rules.reading.watch_options
    elif rules.problem.options(rules.search):
        words += ["--search", rules.search]

    quoted = [f"'{row}'" for row in maze.rows]
    if sys.platform == "win32":
        command, feed = subprocess.list2cmdline(["python", *words[1:]]), ",".join(quoted)
    else:
        command, feed = shlex.join(words), f"printf '%s\\n' {' '.join(quoted)}"
    what = "that search" if of_the_mistake else "it solved"
    return [
        f"to watch {what}, step by step:",
        printable(command if file else f"{feed} | {command}"),
    ]
