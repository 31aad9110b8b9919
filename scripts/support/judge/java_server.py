"""Java is slow to start, so one JVM is kept for many mazes. It may pass a maze, but never fails
one: whatever it does not pass is run again in a process of its own."""

from __future__ import annotations

import contextlib
import dataclasses
import subprocess
import threading
from typing import IO

from ..base.files import decode
from ..maze.model import Maze
from ..run import memory, process, starting
from .verdict import Question, Result, Solver

MOST_SECONDS = 1
MOST_ERROR_BYTES = 1 << 16


class JavaServer(contextlib.ExitStack):
    """The other side is ManyMazes.java. Once that has ended, or hung, it passes nothing more.
    For a solver that is not Java from --source, every maze gets a process of its own."""

    def __init__(self) -> None:
        super().__init__()
        self.child: subprocess.Popen[bytes] | None = None
        self.has_started = False

    def judge(self, solver: Solver, maze: Maze) -> Result:
        question, run = self.run(solver, maze)
        result = solver.result_of(run, question) if run else None
        return result if result and result.verdict == "AC" else solver.judge(question)

    def output(self, solver: Solver, maze: Maze) -> Result:
        """For what the output shows, and not for a verdict."""
        question, run = self.run(solver, maze)
        return solver.result_of(run, question) if run and run.stdout else solver.judge(question)

    def start(self, solver: Solver) -> None:
        if (java := solver.command.java) and not self.has_started:
            self.has_started = True
            words = java.command("mazescripts.ManyMazes", *java.entry())
            command = dataclasses.replace(solver.command, words=words)
            variables = memory.java_variables(solver.megabytes << 20) if solver.megabytes else None
            child = starting.start(command, subprocess.PIPE, variables=variables)
            self.child = self.enter_context(child)
            self.enter_context(process.stopping_all_of(child, command))

    def run(self, solver: Solver, maze: Maze) -> tuple[Question, process.Run | None]:
        """The reference works while the solver does."""
        self.start(solver)
        self.send(maze.text().encode())
        question = solver.question(maze)
        return question, self.reply(solver.limits(question))

    def send(self, maze: bytes) -> None:
        request = memoryview(len(maze).to_bytes(4, "big") + maze)
        with contextlib.suppress(OSError):  # Then no reply comes either.
            while request and self.child and self.child.stdin:
                request = request[self.child.stdin.write(request) :]

    def reply(self, limits: process.Limits) -> process.Run | None:
        if not ((child := self.child) and child.stdout):
            return None
        # Half of the time limit is left for what a process of its own would spend on starting.
        timer = threading.Timer(min(MOST_SECONDS, limits.seconds / 2), child.kill)
        timer.start()
        try:
            stdout = receive(child.stdout, limits.output_bytes)
            stderr = receive(child.stdout, MOST_ERROR_BYTES)
        except (OSError, EOFError):
            child.kill()
            self.child = None
            return None
        finally:
            timer.cancel()
        return process.Run(stdout, decode(stderr))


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
