"""Runs the cases of regress.py, and puts their outcomes on the scoreboard."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field

from ..programs import binary
from ..terminal import Mistake, has_colour, note, printable, some_of
from . import audit, cases, commands, report, searches
from .cases import Case
from .rules import Rules
from .scoreboard import Outcome, Scoreboard
from .verdict import Result, Solver


@dataclass
class Runner:
    command: list[str]
    """Empty for our own build."""
    search: str | None
    timeout: float
    board: Scoreboard
    doubted: list[str] = field(default_factory=list)
    """The cases that passed on a wrong saved answer."""

    def run(self, chosen: list[Case], fail_fast: bool) -> None:
        for case in chosen:
            audit.check_saved_answers(case, self.search)
        for case in map(cases.generate, chosen):
            solver = self.solver_for(case)
            try:
                self.board.add(self.outcome(case, solver))
            except Mistake as mistake:
                raise Mistake(f"{case.name}: {mistake}") from None
            if fail_fast and self.board.failures:
                break
        if self.doubted:
            names = some_of(self.doubted)
            note(f"{names} passed on the saved answer, but the statement gives another answer")

    def solver_for(self, case: Case) -> Solver:
        rules = Rules(case.program, self.search, exact=not self.command)
        command = self.command or [binary(case.program), *case.options]
        return Solver(rules, tuple(command), self.timeout)

    def outcome(self, case: Case, solver: Solver) -> Outcome:
        maze = case.maze()
        result = solver.judge(maze, audit.expected(case, solver.rules, maze))
        if audit.passed_on_a_wrong_answer(case, solver.rules, result):
            self.doubted.append(case.name)
        lines = [] if result.verdict == "AC" else self.explanation(case, solver, result)
        return Outcome(case.name, result.verdict, lines, result.run.seconds, result.run.peak_bytes)

    def explanation(self, case: Case, solver: Solver, result: Result) -> list[str]:
        """Before the solver is blamed, the case itself is checked."""
        notes = audit.notes_on_failure(case, solver.rules, result)
        reason = result.reason
        if result.verdict != "WA" or case.is_generated:
            reason += f"; the maze is {printable(commands.as_typed(case.input))}"
        if not self.board.wants_next_in_full():
            return [reason]
        lines = [reason, *report.explain(solver.rules, result, has_colour(sys.stdout)), *notes]
        if way := searches.way_of(solver, result):
            lines += searches.describe(way, self.search)
        if way and way.has_another_order():
            lines += commands.watch(case.program, way, result.maze, case.input)
        return lines
