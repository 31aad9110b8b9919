"""What regress.py and grade.py share: their options, and the way from a source to its verdicts."""

from __future__ import annotations

import argparse
import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..base.terminal import Mistake, Parser, count, seconds, some_of
from ..build import choice, request, workshop
from ..build.request import Request
from ..judge import cases
from ..judge.cases import Case
from ..maze.programs import PROGRAMS, search_options
from ..run.sandbox import Sandbox
from .scoreboard import Outcome, Scoreboard
from .suite import Conditions, Runner

Note = Callable[[str], None]


def add_options(parser: Parser, megabytes: int | None) -> None:
    request.add_options(parser)
    add = parser.add_argument
    add("--cases", type=Path, metavar="PATH", help="a maze, or a folder of NAME.in and NAME.out")
    add("--large", action="store_true", help="add mazes up to 1000x1000 for the two searches")
    add("--timeout", type=seconds, default=5, metavar="S", help="seconds a case; default: 5")
    about = f"the most memory that the solver may hold; default: {megabytes or 'no limit'}"
    add("--memory", type=count, default=megabytes, metavar="MB", help=about)


@dataclass(frozen=True)
class Plan:
    request: Request
    conditions: Conditions
    own_cases: Path | None
    large: bool
    hidden: tuple[Path, ...] = ()

    def cases(self, search: str | None, note: Note, ours: bool = False) -> list[Case]:
        """The hidden ones come last, so a solver has not seen them while its output is shown."""
        found = self.cases_in(self.own_cases, search, note, ours)
        for program in PROGRAMS:
            if self.large and self.request.program in (program, ""):
                found += cases.large_cases(program, search_options(self.request.program, search))
        for root in self.hidden:
            found += [
                dataclasses.replace(case, name=f"hidden/{case.name}", is_hidden=True)
                for case in self.cases_in(root, search, note, ours)
            ]
        if self.conditions.is_for_marks and search != self.request.search_for(None):
            # The teacher's answers were checked for another search than this student's.
            return [
                one if one.is_generated else dataclasses.replace(one, saved=[]) for one in found
            ]
        return found

    def cases_in(self, own: Path | None, search: str | None, note: Note, ours: bool) -> list[Case]:
        root, program = own or cases.STORED, self.request.program
        found, skipped = cases.find(root, program or None, search_options(program, search), ours)
        left_out = [f"skipped {some_of(names)}: {why}" for why, names in skipped.items()]
        if not found:
            advice = "; ".join(left_out) or "a case is NAME.in and NAME.out"
            raise Mistake(f"no cases to run in {root}; {advice}")
        for line in left_out if own else []:
            note(line)
        return found


def test_source(path: Path, plan: Plan, sandbox: Sandbox, board: Scoreboard, note: Note) -> str:
    """Returns what was tested."""
    with workshop.opened(path, plan.request, sandbox) as shop:
        chosen = choice.choose(shop)
        # A class is told of files that were left out once, and not in each report.
        board.expect(plan.cases(chosen.search, ignore if plan.conditions.is_for_marks else note))
        try:
            launch = shop.build(chosen.candidate)
        except workshop.CompileError as error:
            board.add_compile_error(Outcome(str(error.path), "CE", error.lines, error.seconds))
        else:
            for line in chosen.notes():
                note(line)
            Runner(launch, chosen.search, plan.conditions, board, note).run()
    return chosen.tested


def ignore(_line: str) -> None:
    pass


def plan_from(options: argparse.Namespace, conditions: Conditions, has_source: bool) -> Plan:
    asked = request.from_options(options, has_source)
    return Plan(asked, conditions, options.cases, options.large)
