"""The options that regress.py, stress.py and grade.py share, and the solvers that they lead to."""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..base.arguments import Parser, count, seconds
from ..build import request, solvers
from ..build.request import Request
from ..build.solvers import Built
from ..run.command import Command
from ..run.sandbox import NO_SANDBOX, Sandbox
from . import cases
from .cases import Case
from .rules import Rules
from .verdict import Solver

Note = Callable[[str], None]


def add_solver_options(parser: Parser) -> None:
    request.add_options(parser)
    add = parser.add_argument
    add("--exact", action="store_true", help="hold a method to our statement, not to its handout")
    add("--timeout", type=seconds, default=5, metavar="S", help="seconds a maze; default: 5")


def add_case_options(parser: Parser, megabytes: int | None) -> None:
    add = parser.add_argument
    add("--cases", type=Path, metavar="PATH", help="a maze, or a folder of NAME.in and NAME.out")
    add("--large", action="store_true", help="add mazes up to 1000x1000 for the two searches")
    about = f"the most memory that the solver may hold; default: {megabytes or 'no limit'}"
    add("--memory", type=count, default=megabytes, metavar="MB", help=about)


@dataclass(frozen=True)
class Plan:
    request: Request
    timeout: float
    is_exact: bool = False
    megabytes: int | None = None
    own_cases: Path | None = None
    large: bool = False
    hidden: tuple[Path, ...] = ()
    fail_fast: bool = False
    is_for_marks: bool = False
    """Then the reader has neither the case's file nor our scripts, and others wait their turn."""

    @contextlib.contextmanager
    def built(
        self, source: Path | None, words: list[str], sandbox: Sandbox = NO_SANDBOX
    ) -> Iterator[list[Built]]:
        """What there is to test: the solvers in `source`, or else the command for each search."""
        if source:
            with solvers.built(source, self.request, sandbox) as found:
                yield found
        else:
            searches = self.request.searches or self.request.problem.searches[:1]
            yield [Built("", search, Command(words)) for search in searches]

    def solver(self, built: Built, command: Command) -> Solver:
        by_handout = built.is_method and not self.is_exact
        rules = Rules(self.request.problem, built.search, by_handout)
        return Solver(rules, command, self.timeout, self.megabytes, built.is_method)

    def cases(self, search: str, note: Note) -> list[Case]:
        """The hidden ones come last, so a solver has not seen them while its output is shown."""
        found = self.cases_in(self.own_cases, search, note)
        if self.large:
            found += cases.large_cases(self.request.problem, search)
        for root in self.hidden:
            found += [
                dataclasses.replace(case, name=f"hidden/{case.name}", is_hidden=True)
                for case in self.cases_in(root, search, note)
            ]
        return found

    def cases_in(self, own: Path | None, search: str, note: Note) -> list[Case]:
        return cases.needed(own, self.request.problem, search, note)


def ignore(_line: str) -> None:
    pass


def from_options(options: argparse.Namespace, has_source: bool) -> Plan:
    plan = Plan(request.from_options(options, has_source), options.timeout, options.exact)
    if "cases" not in options:
        return plan
    return dataclasses.replace(
        plan, megabytes=options.memory, own_cases=options.cases, large=options.large
    )
