"""What a solver and its compiler may reach. Here that is all that the user may."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

from ..base.errors import Mistake


class Sandbox:
    def __init__(self, home: Path | None = None) -> None:
        self.home = home
        """The folder that they run in, if not the current one."""

    def tool(self, name: str, language: str) -> str:
        if not (path := shutil.which(name)):
            raise Mistake(f"{name} is not on the PATH; install it to compile {language}")
        return os.path.abspath(path)

    def python(self) -> str:
        return sys.executable

    def environment(self) -> dict[str, str]:
        return dict(os.environ)

    def let_read(self, folder: Path) -> None:
        """Opens the folder, and all that is now in it, to this sandbox."""

    def let_write(self, folder: Path) -> None:
        """Hands an empty folder over to this sandbox."""

    def wrapped(self, words: list[str], folder: Path | None, is_solver: bool) -> list[str]:
        """The command that runs `words` in this sandbox."""
        return words

    def status(self, status: int, stderr: str) -> int:
        """How the command inside ended, given how the wrapped one did."""
        return status

    def enter(self) -> None:
        """Runs in a new process, just before that becomes the solver."""

    def stop_all(self) -> None:
        """Stops what the last run left behind, even outside its own session."""


NO_SANDBOX = Sandbox()
