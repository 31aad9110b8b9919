"""The report on a solver's cases."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple, TextIO

from ..base.terminal import GREEN, RED, has_colour, paint, printable, say
from ..judge.cases import Case
from ..run import system

EXPLAINED_IN_FULL = 3
NOT_RUN = "not run"


class Outcome(NamedTuple):
    name: str
    verdict: str
    explanation: list[str]
    """Its first line can stand alone."""
    seconds: float = 0
    peak_bytes: int | None = None
    is_hidden: bool = False


class Scoreboard:
    def __init__(self, out: TextIO, verbose: bool) -> None:
        self.out, self.verbose, self.colour = out, verbose, has_colour(out)
        self.record: Callable[[], None] | None = None
        """Called after each change, if the results are also kept elsewhere."""
        self.cases: list[Case] = []
        self.outcomes: list[Outcome] = []
        """Of the cases so far."""
        self.failures = 0

    def shows_next_in_full(self) -> bool:
        return self.verbose or self.failures < EXPLAINED_IN_FULL

    def wants_next_in_full(self) -> bool:
        return bool(self.record) or self.shows_next_in_full()

    def expect(self, cases: list[Case]) -> None:
        self.cases = cases
        self.count([])

    def add(self, outcome: Outcome, must_show: bool = False) -> None:
        if not outcome.is_hidden:
            self.show(outcome, None if must_show or self.shows_next_in_full() else 1)
        self.count([outcome])

    def skip(self, case: Case) -> None:
        self.count([not_run(case)])

    def add_compile_error(self, error: Outcome) -> None:
        """It is shown once, and fails every case."""
        self.show(error, None)
        self.count([error._replace(name=one.name, is_hidden=one.is_hidden) for one in self.cases])

    def count(self, outcomes: list[Outcome]) -> None:
        self.outcomes += outcomes
        self.failures += sum(outcome.verdict not in ("AC", NOT_RUN) for outcome in outcomes)
        if self.record:
            self.record()

    def passed(self) -> int:
        return sum(outcome.verdict == "AC" for outcome in self.outcomes)

    def waiting(self) -> list[Outcome]:
        return [not_run(case) for case in self.cases[len(self.outcomes) :]]

    def summary(self) -> str:
        """It tells nothing of the hidden cases."""
        verdicts = [outcome.verdict for outcome in self.outcomes if not outcome.is_hidden]
        passed, skipped = verdicts.count("AC"), verdicts.count(NOT_RUN)
        totals = f"{passed} passed, {len(verdicts) - passed - skipped} failed"
        return f"{totals}, {skipped} {NOT_RUN} after too many timeouts" if skipped else totals

    def finish(self) -> None:
        print(self.summary(), file=self.out, flush=True)
        ran = [outcome for outcome in self.outcomes if outcome.verdict != "CE"]
        if ran and self.failures > EXPLAINED_IN_FULL and not self.verbose:
            say(f"{EXPLAINED_IN_FULL} failures are explained in full; --verbose explains them all")
        if ran:
            say(printable(costs(ran)))

    def show(self, outcome: Outcome, most_lines: int | None) -> None:
        verdict = f"{outcome.verdict:3}"
        if self.colour:
            verdict = paint(verdict, GREEN if outcome.verdict == "AC" else RED)
        line = f"{verdict} {outcome.seconds * 1000:6.0f} ms  {printable(outcome.name)}"
        print("\n    ".join([line, *outcome.explanation[:most_lines]]), file=self.out, flush=True)


def not_run(case: Case) -> Outcome:
    return Outcome(case.name, NOT_RUN, [], is_hidden=case.is_hidden)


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
