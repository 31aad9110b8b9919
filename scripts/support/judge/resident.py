"""Java is slow to start, so one JVM is kept for many mazes. It may pass a maze, but never fails
one: whatever it does not pass is run again in a process of its own."""

from __future__ import annotations

import contextlib
import dataclasses
import subprocess
import threading
from collections.abc import Iterator
from typing import IO

from ..run import process, starting
from .verdict import Result, Solver

MOST_SECONDS = 1
MOST_ERROR_BYTES = 1 << 16


class Resident:
    """The other side is ManyMazes.java. Once that has ended, or hung, it passes nothing more."""

    def __init__(self, child: subprocess.Popen[bytes] | None) -> None:
        self.child = child
        self.mazes = 0

    def judge(self, solver: Solver, maze: bytes, answer: str) -> Result:
        self.mazes += 1
        # The first maze shows what only a process of its own can, such as a fault as it exits.
        if self.mazes > 1 and (run := self.run(maze, solver.limits(maze, answer))):
            result = solver.result_of(run, maze, answer)
            if result.verdict == "AC":
                return result
        return solver.judge(maze, answer)

    def run(self, maze: bytes, limits: process.Limits) -> process.Run | None:
        child = self.child
        if not (child and child.stdin and child.stdout):
            return None
        # Half of the time limit is left for what a process of its own would spend on starting.
        timer = threading.Timer(min(MOST_SECONDS, limits.seconds / 2), child.kill)
        timer.start()
        try:
            request = memoryview(len(maze).to_bytes(4, "big") + maze)
            while request:
                request = request[child.stdin.write(request) :]
            stdout = receive(child.stdout, limits.output_bytes)
            stderr = receive(child.stdout, MOST_ERROR_BYTES)
        except (OSError, EOFError):
            child.kill()
            self.child = None
            return None
        finally:
            timer.cancel()
        return process.Run(stdout, stderr.decode(errors="replace"))


def receive(pipe: IO[bytes], most: int) -> bytes:
    length = int.from_bytes(read_exactly(pipe, 4), "big")
    if length > most:  # Perhaps the solver wrote to the pipe itself.
        raise EOFError
    return read_exactly(pipe, length)


def read_exactly(pipe: IO[bytes], length: int) -> bytes:
    data = bytearray()
    while len(data) < length:
        if not (more := pipe.read(length - len(data))):
            raise EOFError
        data += more
    return bytes(data)


@contextlib.contextmanager
def kept_for(solver: Solver) -> Iterator[Resident]:
    """For a solver that is not Java from --source, every maze gets a process of its own."""
    if not (java := solver.launch.java):
        yield Resident(None)
        return
    command = java.command("mazescripts.ManyMazes", *java.entry())
    launch = dataclasses.replace(solver.launch, words=command)
    with starting.start(launch, subprocess.PIPE) as child, process.stopping_all_of(child, launch):
        yield Resident(child)
