"""Starts a solver or a compiler, or says why it cannot be started."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO

from ..base.errors import Mistake
from .command import Command


def start(
    command: Command,
    stdin: IO[bytes] | int,
    is_solver: bool = True,
    raise_stack: Callable[[], None] | None = None,
    variables: dict[str, str] | None = None,
    folder: Path | None = None,
) -> subprocess.Popen[bytes]:
    """The child leads a session of its own, so that all that it starts can be stopped."""
    name, sandbox = command.words[0], command.sandbox

    def prepare() -> None:
        """Only system calls, which take no lock that another thread could hold."""
        if raise_stack:
            raise_stack()
        sandbox.enter()

    try:
        return subprocess.Popen(
            sandbox.wrapped(command.words, folder, is_solver),
            bufsize=0,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder or sandbox.home,
            env={**sandbox.environment(), **(variables or {})},
            start_new_session=True,
            preexec_fn=None if sys.platform == "win32" else prepare,  # noqa: PLW1509
        )
    except OSError as error:
        raise Mistake(f"cannot run {name!r}: {cause_of(error, name)}") from None


def cause_of(error: OSError, name: str) -> str:
    """The system blames the file itself for all of these."""
    interpreter = "put its interpreter before it, as in python3 solver.py"
    if error.errno == errno.ENOENT and (line := first_line(name)).startswith("#!"):
        return crlf_script(name) or f"the interpreter in its line {line.strip()!r} does not exist"
    if os.path.isdir(name):
        return "it is a folder"
    if error.errno == errno.EACCES:
        return f"it is not executable; use chmod +x, or {interpreter}"
    if error.errno == errno.ENOEXEC:
        return f"it is not a program for this system; compile it, or {interpreter}"
    if error.errno == errno.ENOENT and os.path.exists(name) and not os.path.dirname(name):
        return f"it is not on the PATH; write {os.path.join('.', name)} for the file here"
    if error.errno == errno.ENOENT and not os.path.exists(name) and len(name.split()) > 1:
        return "no file has this name; if it is a command with arguments, leave the quotes off"
    return str(error.strerror)


def crlf_script(name: str) -> str | None:
    line = first_line(name)
    is_crlf = line.startswith("#!") and line.endswith("\r\n")
    return "its #! line ends in CRLF; save it with LF line ends" if is_crlf else None


def first_line(name: str) -> str:
    with contextlib.suppress(OSError), Path(shutil.which(name) or os.devnull).open("rb") as file:
        return file.readline(256).decode(errors="replace")
    return ""
