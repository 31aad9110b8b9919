"""The options that say what to test in a submission."""

from __future__ import annotations

import argparse
from dataclasses import dataclass
from pathlib import Path

from ..base.arguments import Parser
from ..base.errors import Mistake
from ..maze.problem import Problem
from ..maze.problems import FIND, PROBLEMS

METHOD, PROGRAM = "method", "program"


@dataclass(frozen=True)
class Request:
    problem: Problem
    searches: tuple[str, ...] = ()
    """Those that the user gave."""
    kind: str | None = None
    course: tuple[Path, ...] = ()


def add_options(parser: Parser) -> None:
    add = parser.add_argument
    about = "the search of find-path that is tested; may be repeated"
    add("--search", choices=FIND.searches, action="append", default=[], help=about)
    add("--as", dest="kind", choices=(METHOD, PROGRAM), help="test the method, or the main")
    about = "the course's own sources or jars; may be repeated"
    add("--with", dest="course", type=Path, action="append", default=[], metavar="PATH", help=about)


def from_options(options: argparse.Namespace, has_source: bool) -> Request:
    """With no PROGRAM, the options are find-path's."""
    problem = PROBLEMS.get(options.program, FIND)
    if not set(options.search) <= set(problem.searches):
        raise Mistake(f"--search is for {FIND.name} only")
    if (options.kind or options.course) and not has_source:
        raise Mistake("--as and --with go with --source")
    searches = tuple(dict.fromkeys(options.search))
    return Request(problem, searches, options.kind, tuple(options.course))
