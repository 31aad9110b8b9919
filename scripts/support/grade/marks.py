"""A submission's mark, its feedback, and its row of the CSV."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..base.errors import Mistake
from ..base.terminal import printable
from ..explain.report import NOT_RUN, Report, totals
from ..judge.plan import Plan, ignore
from ..run.sandbox import Sandbox

COLUMNS = ("submission", "passed", "cases", "tested", "first_fault", "notes")
ERROR = re.compile(r"\berror\b|\w(Error|Exception)(:|$)")
FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+@-])')
"""Where the decimal mark is a comma, a spreadsheet starts a new cell at each semicolon."""


@dataclass
class Mark:
    path: Path
    board: Report
    tested: str = ""
    notes: list[str] = field(default_factory=list)
    obstacle: str | None = None
    """Why it could not be judged."""

    def grade(self, plan: Plan, sandbox: Sandbox) -> None:
        try:
            with plan.built(self.path, [], sandbox) as (built, *_):
                self.tested, self.notes = built.tested, list(built.notes)
                self.board = Report(plan.cases(built.search, ignore), built.tested, built.search)
                self.board.fill(built, plan)
                self.notes += self.board.notes
        except (Mistake, OSError) as error:
            self.obstacle = printable(error)
        except Exception as error:  # noqa: BLE001
            # Even a fault of ours must not cost the rest of the class their marks.
            self.obstacle = printable(f"grade.py failed on it, with {error!r}")

    def summary(self) -> str:
        """For the student, so it tells nothing of the hidden cases."""
        if not self.obstacle:
            return "\n".join([*self.notes, totals([self.board])])
        is_in_a_hidden_case = any(outcome.is_hidden for outcome in self.board.waiting()[:1])
        return "not judged: ask your teacher why" if is_in_a_hidden_case else self.in_brief()

    def in_brief(self) -> str:
        if self.obstacle:
            return f"not judged: {self.obstacle}"
        return f"{self.board.passed()} of {len(self.board.cases)} passed"

    def first_fault(self) -> str:
        if self.obstacle:
            return self.in_brief()
        failures = [outcome for outcome in self.board.outcomes if outcome.verdict != "AC"]
        if not failures:
            return ""
        name, verdict, lines = failures[0][:3]
        errors = [line.removeprefix("stderr: ").strip() for line in lines if ERROR.search(line)]
        if verdict == "CE":
            return f"CE: {(errors or lines)[0]}"
        return f"{verdict} on {name}: {errors[0] if errors and verdict == 'RE' else lines[0]}"

    def row(self) -> list[str]:
        """With no mark in it, a submission that was not judged cannot pass for a 0."""
        passed = "" if self.obstacle else str(self.board.passed())
        notes = [line for line in self.notes if not line.startswith("testing ")]
        if skipped := sum(outcome.verdict == NOT_RUN for outcome in self.board.outcomes):
            notes.append(f"{skipped} cases {NOT_RUN}")
        texts = self.tested, self.first_fault(), "; ".join(notes)
        return [as_text(self.path.name), passed, str(len(self.board.cases)), *map(as_text, texts)]


def as_text(cell: str) -> str:
    """A spreadsheet takes what follows an apostrophe for text, and never for a formula."""
    return FORMULA.sub(r"\1'", printable(cell))
