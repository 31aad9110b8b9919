"""Runs a solver on its cases, and puts their outcomes on the scoreboard."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from ..base.terminal import Mistake, printable, some_of
from ..judge import audit, cases, searches
from ..judge.cases import Case
from ..judge.rules import Rules
from ..judge.verdict import Result, Solver
from ..maze.programs import binary
from ..run.command import Command
from . import commands, report, wording
from .scoreboard import Outcome, Scoreboard

MOST_TIMEOUTS_IN_A_ROW = 3


@dataclass(frozen=True)
class Conditions:
    timeout: float
    megabytes: int | None
    fail_fast: bool = False
    is_for_marks: bool = False
    """Then the reader has neither the case's file nor our scripts, and others wait their turn."""


@dataclass
class Runner:
    launch: Command | None
    """None for our own build."""
    search: str | None
    conditions: Conditions
    board: Scoreboard
    note: Callable[[str], None]
    doubted: list[str] = field(default_factory=list)
    """The cases that passed on a wrong saved answer."""
    has_warned: bool = False
    has_traced: bool = False
    timeouts_in_a_row: Counter[bool] = field(default_factory=Counter)
    """On the large cases, and on the others. Being too slow for the first forfeits only those."""

    def run(self) -> None:
        for case in self.board.cases:
            audit.check_saved_answers(case, self.search)
        for case in self.board.cases:
            if self.is_forfeited(case):
                self.board.skip(case)
                continue
            solver = self.solver_for(cases.generate(case))
            try:
                self.judge(case, solver)
            except Mistake as mistake:
                raise Mistake(f"{case.name}: {mistake}") from None
            if self.conditions.fail_fast and self.board.failures:
                break
        if self.doubted:
            names = some_of(self.doubted)
            self.note(f"{names} passed on the saved answer, but the statement gives another answer")

    def is_forfeited(self, case: Case) -> bool:
        timeouts = max(self.timeouts_in_a_row[False], self.timeouts_in_a_row[case.is_generated])
        return self.conditions.is_for_marks and timeouts >= MOST_TIMEOUTS_IN_A_ROW

    def solver_for(self, case: Case) -> Solver:
        rules = Rules(case.program, self.search, exact=not self.launch)
        launch = self.launch or Command([binary(case.program), *case.options])
        return Solver(rules, launch, self.conditions.timeout, self.conditions.megabytes)

    def judge(self, case: Case, solver: Solver) -> None:
        maze = case.maze_for_others() if self.launch else case.maze()
        result = solver.judge(maze, audit.expected(case, solver.rules, maze))
        if result.verdict == "TLE":
            self.timeouts_in_a_row[case.is_generated] += 1
        else:
            self.timeouts_in_a_row[case.is_generated] = 0
        if not case.is_hidden:
            self.take_note(case, solver, result)
        is_traced = not (self.has_traced or case.is_hidden) and wording.can_trace(solver, result)
        trace = wording.trace(solver, result) if is_traced else []
        self.has_traced |= is_traced
        lines = [] if result.verdict == "AC" else self.explanation(case, solver, result, trace)
        costs = result.run.seconds, result.run.peak_bytes
        self.board.add(
            Outcome(case.name, result.verdict, lines, *costs, case.is_hidden), bool(trace)
        )

    def take_note(self, case: Case, solver: Solver, result: Result) -> None:
        if audit.passed_on_a_wrong_answer(case, solver.rules, result):
            self.doubted.append(case.name)
        if result.warning and not self.has_warned:
            self.has_warned = True
            self.note(f"warning: {result.warning}")

    def explanation(
        self, case: Case, solver: Solver, result: Result, trace: list[str]
    ) -> list[str]:
        """Before the solver is blamed, the case itself is checked."""
        notes = audit.notes_on_failure(case, solver.rules, result)
        reason, has_our_files = result.reason, not self.conditions.is_for_marks
        if has_our_files and (result.verdict != "WA" or case.is_generated):
            reason += f"; the maze is {printable(commands.as_typed(case.input))}"
        if not (trace or self.board.wants_next_in_full()):
            return [reason]
        lines = [reason, *report.explain(solver.rules, result, self.board.colour), *notes, *trace]
        if way := searches.way_of(solver, result):
            lines += searches.describe(way, self.search)
        if has_our_files and way and way.has_another_order():
            lines += commands.watch(case.program, way, result.maze, case.input)
        return lines
