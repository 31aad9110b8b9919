"""Gives a solver's run a verdict."""

from __future__ import annotations

import re
from dataclasses import dataclass

import check_path

from ..run import excerpts, process, system
from ..run.command import Command
from . import stuck
from .rules import Rules

DRIVER_LINE = re.compile(r"driver: (breach|warning): (.*?)\r?\n")
"""How a driver says that a method broke its contract, or bent it."""


@dataclass
class Result:
    verdict: str
    reason: str
    maze: bytes
    answer: str
    output: str
    run: process.Run
    has_answered: bool
    """Whether it ran to the end, and left an output to compare."""
    stuck: stuck.Stuck | None
    warning: str | None


@dataclass(frozen=True)
class Solver:
    rules: Rules
    launch: Command
    timeout: float
    megabytes: int | None = None

    def limits(self, maze: bytes, answer: str) -> process.Limits:
        memory_bytes = self.megabytes << 20 if self.megabytes else None
        return process.Limits(self.timeout, check_path.most_output(maze, answer), memory_bytes)

    def judge(self, maze: bytes, answer: str) -> Result:
        run = process.run(self.launch, maze, self.limits(maze, answer), is_solver=True)
        return self.result_of(run, maze, answer)

    def result_of(self, run: process.Run, maze: bytes, answer: str) -> Result:
        if self.rules.exact:
            output = run.stdout.decode(errors="replace")
        else:
            output = check_path.decode(run.stdout)
        said = {kind: excerpts.safe(text) for kind, text in DRIVER_LINE.findall(run.stderr)}
        run.stderr = self.launch.as_the_user_knows(DRIVER_LINE.sub("", run.stderr))
        place, has_answered = stuck.where(self.launch, run.dump), False

        if run.out_of_memory:
            verdict, reason = "MLE", f"ran out of memory: the limit is {self.megabytes} MB"
        elif run.flooded:
            most_output = self.limits(maze, answer).output_bytes
            verdict, reason = "WA", f"stopped after printing over {most_output:,} bytes"
        elif run.timed_out:
            verdict, reason = "TLE", how_it_timed_out(run, self.timeout, place)
        elif "breach" in said and not output:
            verdict, reason = "RE" if run.status else "WA", with_hint(said["breach"], answer)
        elif run.status != 0:
            verdict, reason = "RE", f"ended with {system.how_it_ended(run.status, len(maze))}"
        else:
            reason = self.rules.fault(maze, output, answer) or ""
            verdict, has_answered = "WA" if reason else "AC", True
        warning = said.get("warning")
        return Result(verdict, reason, maze, answer, output, run, has_answered, place, warning)


def with_hint(breach: str, answer: str) -> str:
    nothing = re.search(r"nor (null|None)$", breach)
    has_no_path = answer.strip() == check_path.NO_PATH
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
