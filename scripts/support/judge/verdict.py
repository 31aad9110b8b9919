"""Gives a solver's run a verdict."""

from __future__ import annotations

import dataclasses
import re
from dataclasses import dataclass
from typing import NamedTuple

from ..base.files import decode
from ..maze.model import Maze
from ..maze.printed import NO_PATH
from ..run import excerpts, process, system
from ..run.command import Command
from . import stuck
from .rules import Rules
from .variants.variant import Sample

DRIVER_LINE = re.compile(r"driver: (breach|warning): (.*?)\r?\n")
"""How a driver says that a method broke its contract, or bent it."""


class Question(NamedTuple):
    maze: Maze
    stdin: bytes
    answer: str


@dataclass
class Result:
    verdict: str
    reason: str
    maze: Maze
    answer: str
    output: str
    stderr: str
    run: process.Run
    has_answered: bool
    """Whether it ran to the end, and left an output to compare."""
    stuck: stuck.Stuck | None
    warning: str | None

    def sample(self) -> Sample:
        has_ended = self.verdict in ("AC", "WA") and not self.run.flooded
        output = self.output if has_ended else None
        return Sample(self.maze, self.answer, output, self.verdict == "AC")


@dataclass(frozen=True)
class Solver:
    rules: Rules
    command: Command
    timeout: float
    megabytes: int | None = None
    is_method: bool = False

    def within(self, seconds: float) -> Solver:
        return dataclasses.replace(self, timeout=min(self.timeout, seconds))

    def question(self, maze: Maze) -> Question:
        return Question(maze, maze.text().encode(), self.rules.answer(maze))

    def limits(self, question: Question) -> process.Limits:
        memory_bytes = self.megabytes << 20 if self.megabytes else None
        output_bytes = (1 << 20) + 4 * (len(question.stdin) + len(question.answer))
        return process.Limits(self.timeout, output_bytes, memory_bytes)

    def judge(self, question: Question) -> Result:
        run = process.run(self.command, question.stdin, self.limits(question), is_solver=True)
        return self.result_of(run, question)

    def result_of(self, run: process.Run, question: Question) -> Result:
        maze, stdin, answer = question
        if self.rules.is_our_build:
            output = run.stdout.decode("latin-1")
        else:
            output = self.rules.tidied(maze, decode(run.stdout))
        said = {kind: excerpts.safe(text) for kind, text in DRIVER_LINE.findall(run.stderr)}
        stderr = self.command.as_the_user_knows(DRIVER_LINE.sub("", run.stderr))
        place, has_answered = stuck.where(self.command, run.dump), False

        if run.out_of_memory:
            verdict, reason = "MLE", f"ran out of memory: the limit is {self.megabytes} MB"
        elif run.flooded:
            most_output = self.limits(question).output_bytes
            verdict, reason = "WA", f"stopped after printing over {most_output:,} bytes"
        elif run.timed_out:
            verdict, reason = "TLE", how_it_timed_out(run, self.timeout, place)
        elif "breach" in said and not output:
            verdict, reason = "RE" if run.status else "WA", with_hint(said["breach"], answer)
        elif run.status != 0:
            verdict, reason = "RE", f"ended with {system.how_it_ended(run.status, len(stdin))}"
        else:
            reason = self.rules.fault(maze, output, answer) or ""
            verdict, has_answered = "WA" if reason else "AC", True
        warning = said.get("warning")
        return Result(
            verdict, reason, maze, answer, output, stderr, run, has_answered, place, warning
        )


def with_hint(breach: str, answer: str) -> str:
    nothing = re.search(r"nor (null|None)$", breach)
    has_no_path = answer.strip() == NO_PATH
    return (
        f"{breach}; there is no path, so return {nothing[1]}" if nothing and has_no_path else breach
    )


def how_it_timed_out(run: process.Run, timeout: float, place: stuck.Stuck | None) -> str:
    stopped, used = f"stopped after {timeout:g} s", run.processor_seconds
    if place:
        stopped += f", at {place.file}:{place.number}"
    if run.was_printing:
        return f"{stopped}; it was printing all the while"
    if used is None or used >= timeout / 2:
        return stopped
    cause = "the solver waited, or the machine is busy"
    return f"{stopped}, with only {used:.2f} s of processor time: {cause}"
