#!/usr/bin/env python3
"""Tests a solver on the stored cases, or on your own. With no solver it tests our build.

The solver is the source in PATH, or else COMMAND, which reads a maze on standard input.
The verdicts are AC accepted, WA wrong answer, TLE time limit exceeded, MLE memory limit exceeded,
RE runtime error and CE compile error.
Exits 0 if all cases pass, 1 if one fails, and 2 if nothing could be judged.
"""

from __future__ import annotations

import dataclasses
from pathlib import Path

from support.base.arguments import Parser
from support.base.main import run_main
from support.explain.regress_report import Regress
from support.judge import plan
from support.maze.problems import FIND, PROBLEMS


def main() -> int:
    parser = Parser(__doc__, "%(prog)s [PROGRAM] [OPTIONS] [--source PATH | -- COMMAND...]")
    add = parser.add_argument
    add("program", nargs="?", choices=PROBLEMS, help="default: all three")
    parser.add_source()
    plan.add_solver_options(parser)
    plan.add_case_options(parser, megabytes=None)
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--verbose", action="store_true", help="explain every failure in full, not just three")
    add("--json", type=Path, metavar="FILE", help="also write the results for Gradescope")
    options, words = parser.parse_with_command()
    options.program = options.program or (FIND.name if options.search else None)
    if (words or options.source) and not options.program:
        parser.error("name the PROGRAM that the solver is for")

    asked = plan.from_options(options, has_source=bool(options.source))
    asked = dataclasses.replace(asked, fail_fast=options.fail_fast)
    regress = Regress(options.verbose, options.json)
    if words or options.source:
        regress.test_solver(asked, options.source, words)
    else:
        regress.test_our_build(asked, PROBLEMS.get(options.program))
    return 1 if regress.has_failed() else 0


if __name__ == "__main__":
    run_main(main)
