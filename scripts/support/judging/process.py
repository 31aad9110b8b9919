"""Runs a solver that may crash, hang or flood, in one way on every system."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread
from typing import IO

from ..terminal import Mistake
from . import system

STDERR_KEPT = 1 << 16
TICK = 0.05


@dataclass
class Run:
    stdout: str
    stderr: str
    status: int
    seconds: float
    timed_out: bool
    flooded: bool


def run(command: list[str], stdin: bytes, timeout: float, most_output: int) -> Run:
    """Times the command's own process, and then stops all that it left running."""
    stdout, stderr, over = bytearray(), bytearray(), Event()

    def read(pipe: IO[bytes], text: bytearray) -> None:
        with pipe:
            while chunk := pipe.read(1 << 16):
                text += chunk
                del stdout[most_output + 1 :], stderr[:-STDERR_KEPT]
                if len(stdout) > most_output:
                    over.set()

    def wait() -> None:
        child.wait()
        over.set()

    system.raise_stack_limit()
    with tempfile.TemporaryFile() as file:
        file.write(stdin)
        file.seek(0)
        began, child = time.perf_counter(), start(command, file)
    with system.stopping_all_of(child):
        pipes = (child.stdout, stdout), (child.stderr, stderr)
        readers = [Thread(target=read, args=pipe, daemon=True) for pipe in pipes]
        for thread in *readers, Thread(target=wait, daemon=True):
            thread.start()
        # Counting ticks lets Windows see Ctrl-C, and leaves out time spent suspended by Ctrl-Z.
        while timeout > 0 and not over.wait(min(timeout, TICK)):
            timeout -= TICK
        took, timed_out = time.perf_counter() - began, not over.is_set()
    for reader in readers:
        reader.join(1)  # A child that made itself a daemon may hold the pipe for ever.
    if child.wait() == 127 and (cause := crlf_script(command[0])):
        raise Mistake(f"cannot run {command[0]!r}: {cause}")
    out, err = (bytes(text).decode(errors="replace") for text in (stdout, stderr))
    return Run(out, err, child.returncode, took, timed_out, len(stdout) > most_output)


def start(command: list[str], stdin: IO[bytes]) -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            command, 0, stdin=stdin, stdout=pipe, stderr=pipe, start_new_session=True
        )
    except OSError as error:
        raise Mistake(f"cannot run {command[0]!r}: {cause_of(error, command[0])}") from None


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
