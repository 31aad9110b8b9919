"""What regress.py runs and prints."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..base.main import Stopped
from ..base.terminal import has_colour, note, printable, progress, say
from ..judge import audit, cases, suite
from ..judge.plan import Plan
from ..maze.problem import Problem
from ..maze.problems import PROBLEMS
from . import results_file
from .report import EXPLAINED_IN_FULL, Report, costs, totals


@dataclass
class Regress:
    verbose: bool
    json: Path | None
    reports: list[Report] = field(default_factory=list)

    def test_solver(self, plan: Plan, source: Path | None, words: list[str]) -> None:
        with self.reporting(), plan.built(source, words) as found:
            searches, notes = [built.search for built in found], list[str]()
            for built in found:
                its_cases = plan.cases(built.search, notes.append)
                for case in its_cases:
                    audit.check(case, searches)
                self.reports.append(Report(its_cases, built.tested, built.search, self.colour()))
                notes += built.notes
            for line in dict.fromkeys(notes):
                note(line)
            for built, report in zip(found, self.reports):
                report.fill(built, plan, self.record)
                for line in report.notes:
                    note(line)
                if plan.fail_fast and self.has_failed():
                    break

    def test_our_build(self, plan: Plan, problem: Problem | None) -> None:
        """With no `problem`, all of them."""
        with self.reporting():
            found = []
            for search in plan.request.searches or [""]:
                found += cases.needed(plan.own_cases, problem, search, note, ours=True)
                for one in [problem] if problem else PROBLEMS.values():
                    found += cases.large_cases(one, search) if plan.large else []
            for case in found:
                audit.check(case, list(plan.request.searches), ours=True)
            self.reports.append(report := Report(found, colour=self.colour()))
            for case in found:
                solver, result = suite.judge_our_build(case, plan.timeout, plan.megabytes)
                report.add(case, solver, result, is_for_marks=False)
                self.record()
                if plan.fail_fast and result.verdict != "AC":
                    break

    @contextlib.contextmanager
    def reporting(self) -> Iterator[None]:
        """The report comes at the end, since it opens with what all the outputs show. The results
        file is left alone until a case has its verdict."""
        if self.json:
            results_file.check_replaceable(self.json)
        try:
            yield
        except Stopped:
            self.show()
            raise
        if self.json:
            patterns = [report.pattern for report in self.reports if report.pattern]
            message = "\n".join([*patterns, totals(self.reports)])
            results_file.write(self.json, self.reports, message)
        self.show()

    def record(self) -> None:
        if self.json:
            results_file.update(self.json, self.reports)

    def colour(self) -> bool:
        return has_colour(sys.stdout)

    def has_failed(self) -> bool:
        return any(one.has_failed() for report in self.reports for one in report.outcomes)

    def show(self) -> None:
        """Of two solvers, one that failed comes first."""
        progress()
        for report in sorted(self.reports, key=lambda report: not report.lead):
            if len(self.reports) > 1 and report.outcomes:
                print(printable(f"{report.tested} ({report.search}): {totals([report])}".lstrip()))
            sys.stdout.writelines(f"{line}\n" for line in report.lines(self.verbose))
        print(totals(self.reports), flush=True)
        ran = [one for report in self.reports for one in report.outcomes if one.verdict != "CE"]
        if sum(one.has_failed() for one in ran) > EXPLAINED_IN_FULL and not self.verbose:
            say(f"{EXPLAINED_IN_FULL} failures are explained in full; --verbose explains them all")
        if ran:
            say(printable(costs(ran)))
