"""What stress.py runs and prints."""

from __future__ import annotations

import contextlib
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from ..base.terminal import has_colour, note, printable, progress, say
from ..build.solvers import Built, CompileError
from ..judge import probes, stress
from ..judge.java_server import JavaServer
from ..judge.plan import Plan
from ..judge.variants.variant import Variant
from ..judge.verdict import Result, Solver
from ..maze.model import Maze
from . import pattern, pictures, sizes, watch_command
from .trace import wording


@dataclass
class Stress:
    count: int
    max_size: int
    seed: int
    shrink_time: float
    has_printed_a_maze: bool = False

    def passes(self, plan: Plan, source: Path | None, words: list[str]) -> bool:
        with plan.built(source, words) as found:
            verdicts = [self.test(built, plan) for built in found]
        return all(verdicts)

    def test(self, built: Built, plan: Plan) -> bool:
        if isinstance(command := built.command, CompileError):
            say("\n    ".join([f"CE: {printable(command.path)} does not compile", *command.lines]))
            return False
        for line in built.notes:
            note(line)
        with JavaServer() as jvm:
            solver = probes.with_its_reading(plan.solver(built, command), jvm)
            for line in solver.rules.reading_notes():
                note(line)
            if not (found := self.first_failure(solver, jvm)):
                progress()
                say(f"no difference on {self.count} mazes")
                return True
            self.shrink_and_report(Failure(solver, jvm, found[1]), found[0])
        return False

    def first_failure(self, solver: Solver, jvm: JavaServer) -> tuple[int, Result] | None:
        mazes = stress.mazes(solver.rules.problem, self.count, self.max_size, Random(self.seed))
        has_warned = False
        jvm.start(solver)  # It gets ready while the first maze runs.
        for number, maze in enumerate(mazes, 1):
            progress(f"maze {number} of {self.count}: {maze.size}")
            # The first maze shows what only a process of its own can, such as a fault as it exits.
            result = jvm.judge(solver, maze) if number > 1 else solver.judge(solver.question(maze))
            if result.warning and not has_warned:
                has_warned = True
                note(f"warning: {result.warning}")
            if result.verdict != "AC":
                return number, result
        return None

    def shrink_and_report(self, failure: Failure, number: int) -> None:
        """Reports the smallest failure so far, however the shrinking ends."""
        first, solver, findings = failure.smallest, failure.solver, []
        name = f"maze {number} ({first.maze.size})"
        try:
            progress()
            say(f"{name} gets {first.verdict}: {first.reason}")
            failure.find_the_pattern()
            if self.shrink_time:
                failure.shrink(self.shrink_time)
                findings = sizes.describe(solver, failure.smallest)
            findings += wording.trace(solver, failure.smallest)
        finally:
            progress()
            say(f"{name} fails; shrunk to {failure.smallest.maze.size}")
            if not self.has_printed_a_maze:
                self.has_printed_a_maze = True
                sys.stdout.buffer.write(failure.smallest.maze.text().encode())
                sys.stdout.flush()
            say(failure.report(findings))


@dataclass
class Failure:
    solver: Solver
    jvm: JavaServer
    smallest: Result
    mistake: Variant | None = None
    tried: set[Maze] = field(default_factory=set)

    def find_the_pattern(self) -> None:
        """If the failure does not show it, one that does takes its place."""
        if not (found := pattern.find(self.solver, self.jvm, [self.smallest.sample()])):
            return
        shown = self.smallest
        if not found.mistake.fits(shown.sample()):
            shown = self.jvm.judge(self.solver, found.example)
        if shown.verdict != "AC":
            self.smallest, self.mistake = shown, found.mistake

    def shrink(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        with contextlib.suppress(TimeoutError):
            problem = self.solver.rules.problem
            stress.shrink(problem, self.smallest.maze, lambda maze: self.fails(maze, deadline))

    def fails(self, maze: Maze, deadline: float) -> bool:
        """If there is a pattern, the maze must show it."""
        if maze in self.tried:
            return False
        self.tried.add(maze)
        progress(f"shrinking: fails at {self.smallest.maze.size}, trying {maze.size}")
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        hurried = self.solver.within(left)
        result = self.jvm.judge(hurried, maze)
        if result.verdict == "TLE" and hurried.timeout < self.solver.timeout:
            raise TimeoutError
        fits = self.mistake.fits(result.sample()) if self.mistake else True
        if fits is False:
            self.mistake = None
        if result.verdict == "AC" or fits is None:
            return False
        self.smallest = result
        return True

    def report(self, findings: list[str]) -> str:
        result, rules = self.smallest, self.solver.rules
        lines = pictures.explain(rules, result, has_colour(sys.stderr)) + findings
        lines += watch_command.lines(rules, self.mistake, result.maze, None)
        sentence = f"{self.mistake.sentence}\n" if self.mistake else ""
        return sentence + "\n    ".join([f"{result.verdict}: {result.reason}", *lines])
