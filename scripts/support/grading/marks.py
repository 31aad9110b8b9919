"""A submission's mark, its feedback, and its row of the CSV."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from .. import regression
from ..judging.account import Account
from ..judging.scoreboard import NOT_RUN, Scoreboard
from ..judging.suite import MOST_TIMEOUTS_IN_A_ROW
from ..terminal import Mistake, printable

COLUMNS = ("submission", "passed", "cases", "tested", "first_fault", "notes")
FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+@-])')
"""Where the decimal mark is a comma, a spreadsheet starts a new cell at each semicolon."""


@dataclass
class Mark:
    path: Path
    board: Scoreboard
    tested: str = ""
    notes: list[str] = field(default_factory=list)
    obstacle: str | None = None
    """Why it could not be judged."""

    def grade(self, plan: regression.Plan, account: Account) -> None:
        try:
            self.tested = regression.test_source(self.path, plan, account, self.board, self.note)
        except (Mistake, OSError) as error:
            self.obstacle = printable(error)
        except Exception as error:  # noqa: BLE001
            # Even a fault of ours must not cost the rest of the class their marks.
            self.obstacle = printable(f"grade.py failed on it, with {error!r}")

    def note(self, line: str) -> None:
        self.notes.append(printable(line))

    def summary(self) -> str:
        """For the student, so it tells nothing of the hidden cases."""
        if self.obstacle:
            return f"not judged: {self.obstacle}"
        totals = self.board.summary()
        if left := sum(not outcome.is_hidden for outcome in self.board.not_run()):
            totals += f", {left} {NOT_RUN} after {MOST_TIMEOUTS_IN_A_ROW} timeouts in a row"
        return "\n".join([*self.notes, totals])

    def in_brief(self) -> str:
        """For the teacher."""
        if self.obstacle:
            return self.summary()
        return f"{self.board.passed()} of {len(self.board.cases)} passed"

    def first_fault(self) -> str:
        if self.obstacle:
            return self.summary()
        for outcome in self.board.outcomes:
            if outcome.verdict == "CE":
                errors = [line for line in outcome.explanation if "error" in line.lower()]
                return f"CE: {(errors or outcome.explanation)[0].strip()}"
            if outcome.verdict != "AC":
                return f"{outcome.verdict} on {outcome.name}: {outcome.explanation[0]}"
        return ""

    def row(self) -> list[str]:
        """With no mark in it, a submission that was not judged cannot pass for a 0."""
        passed = "" if self.obstacle else str(self.board.passed())
        notes = [line for line in self.notes if not line.startswith("testing ")]
        if not self.obstacle and (left := len(self.board.not_run())):
            notes.append(f"{left} cases {NOT_RUN}")
        texts = self.tested, self.first_fault(), "; ".join(notes)
        return [as_text(self.path.name), passed, str(len(self.board.cases)), *map(as_text, texts)]


def as_text(cell: str) -> str:
    """A spreadsheet takes what follows an apostrophe for text, and never for a formula."""
    return FORMULA.sub(r"\1'", printable(cell))
