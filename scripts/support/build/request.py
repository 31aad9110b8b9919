"""The options that say what to test in a submission."""

from __future__ import annotations

import argparse
from dataclasses import dataclass
from pathlib import Path

from ..base.terminal import Mistake, Parser
from ..maze.programs import RECURSION, SEARCHES, search_options

METHOD, PROGRAM = "method", "program"


@dataclass(frozen=True)
class Request:
    program: str
    search: str | None = None
    """As the user gave it."""
    kind: str | None = None
    course: tuple[Path, ...] = ()

    def search_for(self, usual: str | None) -> str | None:
        """The search to judge by, given the one that the solver's name stands for."""
        return None if self.search == RECURSION else self.search or usual


def add_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--search", choices=(RECURSION, *SEARCHES), help="the search of find-path that is tested")
    add("--as", dest="kind", choices=(METHOD, PROGRAM), help="test the method, or the main")
    about = "the course's own sources or jars; may be repeated"
    add("--with", dest="course", type=Path, action="append", default=[], metavar="PATH", help=about)


def from_options(options: argparse.Namespace, has_source: bool) -> Request:
    search_options(options.program, options.search)
    if (options.kind or options.course) and not has_source:
        raise Mistake("--as and --with go with --source")
    return Request(options.program or "", options.search, options.kind, tuple(options.course))
