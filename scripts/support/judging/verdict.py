"""Gives a solver's run a verdict."""

from __future__ import annotations

from dataclasses import dataclass

import check_path

from . import process, system
from .rules import Rules


@dataclass
class Result:
    verdict: str
    reason: str
    maze: bytes
    answer: str
    output: str
    run: process.Run


@dataclass(frozen=True)
class Solver:
    rules: Rules
    command: tuple[str, ...]
    timeout: float

    def judge(self, maze: bytes, answer: str) -> Result:
        most_output = check_path.most_output(maze, answer)
        run = process.run(self.command, maze, self.timeout, most_output, deep_stack=True)
        if self.rules.exact:
            output = run.stdout.decode(errors="replace")
        else:
            output = check_path.decode(run.stdout)

        if run.flooded:
            verdict, reason = "WA", f"stopped after printing over {most_output:,} bytes"
        elif run.timed_out:
            verdict, reason = "TLE", how_it_timed_out(run, self.timeout)
        elif run.status != 0:
            verdict, reason = "RE", f"ended with {system.how_it_ended(run.status, len(maze))}"
        else:
            reason = self.rules.fault(maze, output, answer) or ""
            verdict = "WA" if reason else "AC"
        return Result(verdict, reason, maze, answer, output, run)


def how_it_timed_out(run: process.Run, timeout: float) -> str:
    stopped, used = f"stopped after {timeout:g} s", run.processor_seconds
    if used is None or used >= timeout / 2:
        return stopped
    cause = "the solver waited, or the machine is busy"
    return f"{stopped}, with only {used:.2f} s of processor time: {cause}"
