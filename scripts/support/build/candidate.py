"""What each language offers: things that could be the solver, and how to build them."""

from __future__ import annotations

import enum
import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ..base.files import ROOT
from ..run.command import Java, Source
from ..run.sandbox import Sandbox

EXECUTABLE = "solver.exe" if sys.platform == "win32" else "solver"
LINKED_STACK = 256 << 20
"""Where a script cannot raise a program's stack, the linker is told its size."""


class Standing(enum.IntEnum):
    """How good a candidate's claim is, best first. A main rises from MAIN by a trial run."""

    OWN_METHOD = enum.auto()
    """The statement's method, in the statement's class."""
    MAIN_THAT_ANSWERS = enum.auto()
    METHOD = enum.auto()
    NEAR_MISS = enum.auto()
    """It has the name of the statement's class or method, and does not fit."""
    MAIN_THAT_READS = enum.auto()
    BROKEN_MAIN = enum.auto()
    MAIN = enum.auto()
    MERE_FILE = enum.auto()
    """Nothing was found in it, so the compiler may have something to say."""


@dataclass
class Site:
    """The temporary folder in which one candidate is built."""

    folder: Path
    sandbox: Sandbox
    originals: dict[Path, Path] = field(default_factory=dict)
    """Of the files and folders that were copied here."""

    @property
    def out(self) -> Path:
        """The only folder that a compiler may write to."""
        return self.folder / "out"

    def write(self, name: Path, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def ours(self, name: str) -> str:
        """A copy of a file in scripts/, which the solver's sandbox may be unable to read."""
        (self.folder / "ours").mkdir(exist_ok=True)
        return str(shutil.copyfile(ROOT / "scripts" / name, self.folder / "ours" / Path(name).name))


@dataclass
class Recipe:
    attempts: list[list[str]]
    """Commands that compile. One must succeed, and else the errors of the first are shown."""
    command: list[str]
    advice: dict[str, str] = field(default_factory=dict)
    """What to add if the errors match a pattern."""
    sources: dict[str, Source] = field(default_factory=dict)
    java: Java | None = None


@dataclass(eq=False)
class Candidate:
    name: str
    standing: Standing
    parts: list[Path]
    """Its own file, and then those that it uses."""
    recipe: Callable[[Site], Recipe]
    own_class: str = ""
    """The name of the statement's class, if this is it or stands for it."""
    lack: str | None = None
    """Why it cannot be run, even if it compiles."""
    search: str | None = None
    """The search of find-path that its name stands for."""
    remark: str | None = None

    @property
    def path(self) -> Path:
        return self.parts[0]

    def is_helper_of(self, other: Candidate) -> bool:
        return self.path in other.parts and other.path not in self.parts


def argument(path: Path) -> str:
    """`path`, so written that no compiler takes it for an option."""
    return os.path.join(os.curdir, path) if str(path).startswith(("-", "@")) else str(path)
