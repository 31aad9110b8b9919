"""What regress.py prints about its cases."""

from __future__ import annotations

import math
from typing import NamedTuple

from ..terminal import GREEN, RED, paint, printable, say
from . import system

EXPLAINED_IN_FULL = 3


class Outcome(NamedTuple):
    name: str
    verdict: str
    explanation: list[str]
    """Its first line can stand alone."""
    seconds: float
    peak_bytes: int | None = None


class Scoreboard:
    def __init__(self, verbose: bool) -> None:
        self.verbose = verbose
        self.is_recorded = False
        self.names: list[str] = []
        """All the cases. Those that were run come first."""
        self.outcomes: list[Outcome] = []
        self.failures = 0

    def shows_next_in_full(self) -> bool:
        return self.verbose or self.failures < EXPLAINED_IN_FULL

    def wants_next_in_full(self) -> bool:
        return self.is_recorded or self.shows_next_in_full()

    def add(self, outcome: Outcome) -> None:
        show(outcome, None if self.shows_next_in_full() else 1)
        self.outcomes.append(outcome)
        self.failures += outcome.verdict != "AC"

    def add_compile_error(self, error: Outcome) -> None:
        """It is shown once, and fails every case."""
        show(error, None)
        self.outcomes += [error._replace(name=name) for name in self.names]
        self.failures += len(self.names)

    def summary(self) -> str:
        return f"{len(self.outcomes) - self.failures} passed, {self.failures} failed"

    def finish(self) -> None:
        print(self.summary(), flush=True)
        ran = [outcome for outcome in self.outcomes if outcome.verdict != "CE"]
        if ran and self.failures > EXPLAINED_IN_FULL and not self.verbose:
            say(f"{EXPLAINED_IN_FULL} failures are explained in full; --verbose explains them all")
        if ran:
            say(printable(costs(ran)))


def show(outcome: Outcome, most_lines: int | None) -> None:
    verdict = paint(f"{outcome.verdict:3}", GREEN if outcome.verdict == "AC" else RED)
    line = f"{verdict} {outcome.seconds * 1000:6.0f} ms  {printable(outcome.name)}"
    print("\n    ".join([line, *outcome.explanation[:most_lines]]), flush=True)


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
