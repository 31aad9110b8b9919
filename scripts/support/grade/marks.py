"""Gives one submission its mark."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from ..base.errors import Mistake
from ..base.terminal import printable
from ..build.solvers import Built, CompileError
from ..explain.report import Outcome, Report
from ..judge.plan import Plan
from .downloads import Submission
from .sandboxes import NewSandbox
from .scheme import Scheme


class OutOfTime(BaseException):
    """The submission's budget is spent."""


class TwoSearches(Mistake):
    """Only the teacher knows which of them count."""


@dataclass
class Mark:
    submission: Submission
    reports: list[Report]
    """One for each search."""
    notes: list[str] = field(default_factory=list)
    obstacle: str | None = None
    """Why it could not be judged."""
    was_built: bool = False
    is_method: bool = False
    folders: list[Path] = field(default_factory=list)
    """Those that lead to its files and the course's, which mean nothing to a reader."""

    def passed(self) -> int:
        return sum(report.passed() for report in self.reports)

    def cases(self) -> int:
        return sum(len(report.cases) for report in self.reports)

    def share_of(self, points: float) -> float:
        return round(points * self.passed() / self.cases(), 2)

    def outcomes(self) -> list[Outcome]:
        return [outcome for report in self.reports for outcome in report.outcomes]

    def shortened(self, text: str) -> str:
        for folder in sorted(self.folders, reverse=True):
            if folder.name:
                text = text.replace(printable(f"{folder}{os.sep}"), "")
        return text

    def in_brief(self) -> str:
        if self.obstacle:
            return f"not judged: {self.shortened(self.obstacle)}"
        return f"{self.passed()} of {self.cases()} passed"


def grade(
    submission: Submission, scheme: Scheme, new_sandbox: NewSandbox, deadline: float | None = None
) -> Mark:
    """`deadline` is by `time.monotonic`."""
    usual = scheme.usual_cases()
    mark = Mark(submission, [Report(cases, search=search) for search, cases in usual.items()])
    try:
        with contextlib.ExitStack() as stack:
            with share_of_the_time(deadline, 1):
                found = build(mark, scheme.plan, new_sandbox, stack)
            run(mark, found, scheme, deadline)
    except TwoSearches:
        raise
    except OutOfTime:
        mark.obstacle = "the time ran out while it was being compiled"
    except (Mistake, OSError) as error:
        mark.obstacle = printable(error)
    except Exception as error:  # noqa: BLE001
        # Even a fault of ours must not cost the rest of the class their marks.
        mark.obstacle = printable(f"grade.py failed on it, with {error!r}")
    return mark


def build(
    mark: Mark, plan: Plan, new_sandbox: NewSandbox, stack: contextlib.ExitStack
) -> list[Built]:
    """All paths are absolute, so that they can be told from other text and left out of it."""
    course = tuple(Path(os.path.abspath(path)) for path in plan.request.course)
    plan = dataclasses.replace(plan, request=dataclasses.replace(plan.request, course=course))
    scratch, home = (Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(2))
    mark.folders = [
        scratch,
        Path.home(),
        *(one.parent for one in (*mark.submission.files, *course)),
    ]
    path = mark.submission.restored(scratch)
    found = stack.enter_context(plan.built(path, [], new_sandbox(home)))
    if len(found) > 1 and not plan.request.searches:
        options = " ".join(f"--search {built.search}" for built in found)
        advice = f"give {options} to mark both, or one of those"
        raise TwoSearches(f"{mark.submission.name} holds both of the lab's classes; {advice}")
    check_the_course(found, course)
    return found


def check_the_course(found: list[Built], course: tuple[Path, ...]) -> None:
    """A fault in the teacher's own source must not give a student 0."""
    errors = (built.command for built in found if isinstance(built.command, CompileError))
    for error in errors:
        place = next((line for line in error.lines if "error" in line), "").partition(":")[0]
        if any(Path(place).is_relative_to(path) for path in course):
            raise Mistake(f"the course's file {Path(place).name} does not compile")


def run(mark: Mark, found: list[Built], scheme: Scheme, deadline: float | None) -> None:
    """All hidden cases come last, so that no output that is shown can tell of them."""
    shown, hidden = [], []
    for built in found:
        cases = scheme.cases(built.search, built.is_method)
        shown.append(Report([c for c in cases if not c.is_hidden], built.tested, built.search))
        hidden.append(Report([c for c in cases if c.is_hidden]))
    mark.was_built, mark.is_method = True, any(built.is_method for built in found)

    left = sum(len(report.cases) for report in shown + hidden)
    for built, report in zip(found * 2, shown + hidden):
        if report.cases:
            share = len(report.cases) / left
            with contextlib.suppress(OutOfTime), share_of_the_time(deadline, share):
                report.fill(built, scheme.plan)
            report.outcomes += report.waiting()
            left -= len(report.cases)

    for built, report, rest in zip(found, shown, hidden):
        report.cases += rest.cases
        report.outcomes += rest.outcomes
        mark.notes += [note for note in built.notes + report.notes if note not in mark.notes]
    mark.reports = shown


@contextlib.contextmanager
def share_of_the_time(deadline: float | None, share: float) -> Iterator[None]:
    """Raises `OutOfTime` in whatever is running once that share of the time left is spent."""

    def stop(*_: object) -> NoReturn:
        raise OutOfTime

    if sys.platform != "win32" and deadline:
        signal.signal(signal.SIGALRM, stop)
        signal.setitimer(signal.ITIMER_REAL, max(0.001, share * (deadline - time.monotonic())))
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
