"""Runs a solver that may crash, hang or flood, in one way on every system."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from ..terminal import Mistake
from . import system

STDERR_KEPT = 1 << 20
TICK = 0.05


@dataclass
class Run:
    stdout: bytes
    stderr: str
    status: int
    seconds: float
    timed_out: bool
    flooded: bool
    peak_bytes: int | None
    processor_seconds: float | None
    """Known only for a run that timed out."""


class Watch:
    """Collects what a child prints. It is over when the child ends or floods."""

    def __init__(self, child: subprocess.Popen[bytes], most_output: int) -> None:
        self.child, self.most_output = child, most_output
        self.stdout, self.stderr = bytearray(), bytearray()
        self.peak_bytes: int | None = None
        self.out_of_memory = False
        self.over = threading.Event()
        self.readers = [
            in_background(self.read, child.stdout, self.stdout),
            in_background(self.read, child.stderr, self.stderr),
        ]
        self.waiter = in_background(self.wait)

    def read(self, pipe: IO[bytes], text: bytearray) -> None:
        with pipe:
            try:
                while chunk := pipe.read(1 << 16):
                    text += chunk
                    del self.stdout[self.most_output + 1 :]
                    del self.stderr[:-STDERR_KEPT]
                    if self.is_flooded():
                        self.over.set()
            except MemoryError:
                self.out_of_memory = True
                self.over.set()

    def wait(self) -> None:
        self.peak_bytes = system.wait(self.child)
        self.over.set()

    def is_flooded(self) -> bool:
        return len(self.stdout) > self.most_output

    def finish(self) -> None:
        self.waiter.join()
        for reader in self.readers:
            reader.join(1)  # A child that made itself a daemon may hold the pipe for ever.
        if self.out_of_memory:
            raise MemoryError


def in_background(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    try:
        thread.start()
    except RuntimeError:
        raise Mistake("cannot start a thread: out of memory, or too many processes") from None
    return thread


def run(
    command: Sequence[str], stdin: bytes, timeout: float, most_output: int, deep_stack: bool
) -> Run:
    """Times the command's own process, and then stops all that it left running."""
    prepare = system.stack_raiser(len(stdin)) if deep_stack else None
    with tempfile.TemporaryFile() as file:
        file.write(stdin)
        file.seek(0)
        began = time.perf_counter()
        child = start(command, file, prepare)
    with system.stopping_all_of(child):
        watch = Watch(child, most_output)
        # Counting ticks lets Windows see Ctrl-C, and leaves out time spent suspended by Ctrl-Z.
        while timeout > 0 and not watch.over.wait(min(timeout, TICK)):
            timeout -= TICK
        seconds, timed_out = time.perf_counter() - began, not watch.over.is_set()
        processor_seconds = system.processor_seconds(child) if timed_out else None
    watch.finish()
    if child.returncode == 127 and (cause := crlf_script(command[0])):
        raise Mistake(f"cannot run {command[0]!r}: {cause}")
    return Run(
        stdout=bytes(watch.stdout),
        stderr=bytes(watch.stderr).decode(errors="replace"),
        status=child.returncode,
        seconds=seconds,
        timed_out=timed_out,
        flooded=watch.is_flooded(),
        peak_bytes=watch.peak_bytes,
        processor_seconds=processor_seconds,
    )


def start(
    command: Sequence[str], stdin: IO[bytes], prepare: Callable[[], None] | None
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command,
            bufsize=0,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            # It is one system call, and takes no lock that another thread could hold.
            preexec_fn=prepare,  # noqa: PLW1509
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
