"""As whom a solver and its compiler run. Here that is the user; see also grading/guest.py."""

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

    def enter(self) -> None:
        """Runs in a new process, just before that becomes the solver."""

    def stop_all(self) -> None:
        """Stops what the last run left behind, even outside its own session."""


NO_SANDBOX = Sandbox()
