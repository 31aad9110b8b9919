"""A solver's verdicts on its cases, and what explains them."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..base.terminal import GREEN, RED, paint, printable, progress
from ..build.solvers import Built, CompileError
from ..judge import probes, suite
from ..judge.cases import Case
from ..judge.java_server import JavaServer
from ..judge.plan import Plan
from ..judge.variants.variant import Sample
from ..judge.verdict import Result, Solver
from ..run import system
from . import pattern, pictures, watch_command
from .trace import wording

EXPLAINED_IN_FULL = 3
NOT_RUN = "not run"
SMALL = 50 * 50
"""A larger maze that passes adds nothing to a pattern but time."""


class Outcome(NamedTuple):
    name: str
    verdict: str
    explanation: list[str]
    """Its first line can stand alone."""
    seconds: float = 0
    peak_bytes: int | None = None
    is_hidden: bool = False

    def has_failed(self) -> bool:
        return self.verdict not in ("AC", NOT_RUN)

    def lines(self, colour: bool = False, most: int | None = None) -> list[str]:
        verdict = f"{self.verdict:3}"
        if colour:
            verdict = paint(verdict, GREEN if self.verdict == "AC" else RED)
        heading = f"{verdict} {self.seconds * 1000:6.0f} ms  {printable(self.name)}"
        return [heading, *(f"    {line}" for line in self.explanation[:most])]


@dataclass
class Report:
    cases: list[Case]
    tested: str = ""
    search: str = ""
    colour: bool = False
    outcomes: list[Outcome] = field(default_factory=list)
    """Of the cases so far."""
    notes: list[str] = field(default_factory=list)
    pattern: str = ""
    """The mistake that fits every output."""
    lead: Outcome | None = None
    """The smallest failure that is not hidden, or the compile error."""

    def fill(self, built: Built, plan: Plan, after_each: Callable[[], None] = lambda: None) -> None:
        """Runs the cases."""
        if isinstance(built.command, CompileError):
            error = built.command
            self.lead = Outcome(str(error.path), "CE", error.lines, error.seconds)
            self.outcomes = [
                self.lead._replace(name=case.name, is_hidden=case.is_hidden) for case in self.cases
            ]
            return
        with JavaServer() as jvm:
            solver = probes.with_its_reading(plan.solver(built, built.command), jvm)
        self.notes += solver.rules.reading_notes()
        failures: dict[int, Result] = {}
        seen: list[Sample] = []
        for case, result in suite.run(solver, self.cases, plan):
            self.add(case, solver, result, plan.is_for_marks)
            after_each()
            if not case.is_hidden and result.verdict != "AC":
                failures[len(self.outcomes) - 1] = result
                seen.append(result.sample())
            elif not case.is_hidden and result.maze.area <= SMALL:
                seen.append(result.sample())
            if failures and plan.fail_fast:
                break
        if failures:
            self.explain(solver, failures, seen, plan.is_for_marks)

    def add(self, case: Case, solver: Solver, result: Result, is_for_marks: bool) -> None:
        lines = []
        if result.verdict != "AC":
            lines = [result.reason, *pictures.explain(solver.rules, result, self.colour)]
            if not is_for_marks and (result.verdict != "WA" or case.is_generated):
                lines[0] += f"; the maze is {printable(watch_command.as_typed(case.input))}"
            beyond = case.problem.beyond_the_statement(result.maze)
            if beyond and not solver.rules.is_our_build:
                lines.append(f"this case asks more than the statement does: {beyond}")
        if result.warning and not case.is_hidden and f"warning: {result.warning}" not in self.notes:
            self.notes.append(f"warning: {result.warning}")
        costs = result.run.seconds, result.run.peak_bytes
        self.outcomes.append(Outcome(case.name, result.verdict, lines, *costs, case.is_hidden))
        failed = sum(outcome.has_failed() for outcome in self.outcomes)
        progress(f"{len(self.outcomes)} of {len(self.cases)} cases, {failed} failed")

    def explain(
        self, solver: Solver, failures: dict[int, Result], seen: list[Sample], is_for_marks: bool
    ) -> None:
        """`failures` are by the number of their outcome. The one that leads shows the pattern."""
        with JavaServer() as jvm:
            found = pattern.find(solver, jvm, seen)
        by_size = sorted(failures, key=lambda number: failures[number].maze.area)
        showing = [n for n in by_size if found and found.mistake.fits(failures[n].sample())]
        mistake, smallest = (found.mistake, showing[0]) if found and showing else (None, by_size[0])
        self.pattern, self.lead = mistake.sentence if mistake else "", self.outcomes[smallest]
        self.lead.explanation.extend(wording.trace(solver, failures[smallest]))
        if mistake and mistake.watch_options and not is_for_marks:
            maze, file = failures[smallest].maze, self.cases[smallest].input
            self.lead.explanation.extend(watch_command.lines(solver.rules, mistake, maze, file))

    def passed(self) -> int:
        return sum(outcome.verdict == "AC" for outcome in self.outcomes)

    def waiting(self) -> list[Outcome]:
        left = self.cases[len(self.outcomes) :]
        return [Outcome(case.name, NOT_RUN, [], is_hidden=case.is_hidden) for case in left]

    def opening(self) -> list[str]:
        """The pattern, and the smallest failure."""
        sentence = [self.pattern] if self.pattern else []
        return sentence + (self.lead.lines(self.colour) if self.lead else [])

    def lines(self, verbose: bool) -> list[str]:
        """The opening, and then every other case that is not hidden."""
        lines, explained = self.opening(), int(bool(self.lead))
        for outcome in self.outcomes:
            if outcome is self.lead or outcome.is_hidden or outcome.verdict in ("CE", NOT_RUN):
                continue
            is_in_full = verbose or explained < EXPLAINED_IN_FULL
            lines += outcome.lines(self.colour, None if is_in_full else 1)
            explained += outcome.has_failed()
        return lines


def totals(reports: list[Report]) -> str:
    """It tells nothing of the hidden cases."""
    verdicts = [one.verdict for report in reports for one in report.outcomes if not one.is_hidden]
    passed = verdicts.count("AC")
    return f"{passed} passed, {len(verdicts) - passed} failed"


def costs(outcomes: list[Outcome]) -> str:
    slowest = max(outcomes, key=lambda outcome: outcome.seconds)
    largest = max(outcomes, key=lambda outcome: outcome.peak_bytes or 0)
    time = f"slowest: {slowest.seconds * 1000:.0f} ms, {slowest.name}"
    if not largest.peak_bytes:
        return time
    mebibytes = math.ceil(largest.peak_bytes / (1 << 20))
    if largest.peak_bytes <= system.own_peak_bytes():
        return f"{time}; most memory: {mebibytes} MiB or less"
    return f"{time}; most memory: {mebibytes} MiB, {largest.name}"
