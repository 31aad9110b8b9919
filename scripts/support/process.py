"""Runs a solver that may crash, hang or flood."""

from __future__ import annotations

import contextlib
import os
import selectors
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass

from .console import Mistake

STDERR_KEPT = 1 << 16


@dataclass
class Run:
    stdout: str
    stderr: str
    status: int
    seconds: float
    timed_out: bool
    flooded: bool


def run(command: list[str], stdin: bytes, timeout: float, most_output: int) -> Run:
    """Nothing that the command started in its process group outlives the call."""
    with tempfile.TemporaryFile() as file:
        file.write(stdin)
        file.seek(0)
        began, pipe = time.monotonic(), subprocess.PIPE
        try:
            child = subprocess.Popen(
                command, stdin=file, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise Mistake(f"cannot run {command[0]!r}: {error.strerror}") from None
    with child:
        try:
            stdout, stderr = collect(child, began + timeout, most_output)
            flooded = len(stdout) > most_output
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(0 if flooded else began + timeout - time.monotonic())
            took, timed_out = time.monotonic() - began, child.returncode is None and not flooded
        finally:
            stop(child)
    out, err = stdout.decode(errors="replace"), stderr.decode(errors="replace")
    return Run(out, err, child.returncode, took, timed_out, flooded)


def collect(child: subprocess.Popen[bytes], deadline: float, most: int) -> tuple[bytes, bytes]:
    """Reads until the pipes close, time is up, or standard output has more than `most` bytes."""
    stdout, stderr = bytearray(), bytearray()
    with selectors.DefaultSelector() as pipes:
        for pipe, text in ((child.stdout, stdout), (child.stderr, stderr)):
            assert pipe
            pipes.register(pipe, selectors.EVENT_READ, text)
        while pipes.get_map() and time.monotonic() < deadline and len(stdout) <= most:
            if child.poll() is not None:
                stop(child)  # Its children may be holding the pipes open.
            for key, _ in pipes.select(0.05):
                if chunk := os.read(key.fd, 1 << 16):
                    key.data.extend(chunk)
                else:
                    pipes.unregister(key.fileobj)
            del stderr[:-STDERR_KEPT]
    return bytes(stdout), bytes(stderr)


def stop(child: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
