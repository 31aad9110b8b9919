#!/usr/bin/env python3
"""Tests a solver on the stored cases, or on your own. With no solver it tests our build.

The solver is the source in PATH, or else COMMAND, which reads a maze on standard input.
The verdicts are AC accepted, WA wrong answer, TLE time limit exceeded, MLE memory limit exceeded,
RE runtime error and CE compile error.
Exits 0 if all cases pass, 1 if one fails, and 2 if nothing could be judged.
"""

from __future__ import annotations

import argparse
import contextlib
import sys
from pathlib import Path

from support.base.terminal import Parser, note, run_main
from support.explain import gradescope, regression
from support.explain.scoreboard import Scoreboard
from support.explain.suite import Conditions, Runner
from support.maze.programs import FIND, PROGRAMS, RECURSION, SEARCHES
from support.run.command import Command
from support.run.sandbox import NO_SANDBOX

USAGE = "%(prog)s [PROGRAM] [OPTIONS] [--source PATH | -- COMMAND...]"


def arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = Parser(__doc__, USAGE)
    add = parser.add_argument
    add("program", nargs="?", choices=PROGRAMS, help="default: all three")
    parser.add_source()
    regression.add_options(parser, megabytes=None)
    # Or --source would clash with this abbreviation.
    add("--s", dest="search", choices=(RECURSION, *SEARCHES), help=argparse.SUPPRESS)
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--verbose", action="store_true", help="explain every failure in full, not just three")
    add("--json", type=Path, metavar="FILE", help="also write the results for Gradescope")
    options, command = parser.parse_with_command()
    options.program = options.program or (FIND if options.search else None)
    if (command or options.source) and not options.program:
        parser.error("name the PROGRAM that the solver is for")
    return options, command


def main() -> int:
    with gradescope.recording_bad_arguments():
        options, command = arguments()
        conditions = Conditions(options.timeout, options.memory, options.fail_fast)
        plan = regression.plan_from(options, conditions, has_source=bool(options.source))
    board = Scoreboard(sys.stdout, options.verbose)
    with contextlib.ExitStack() as cleanup:
        if options.json:
            cleanup.enter_context(gradescope.recording(board, options.json, board.summary))
        if options.source:
            regression.test_source(options.source, plan, NO_SANDBOX, board, note)
        else:
            search = plan.request.search_for(None)
            board.expect(plan.cases(search, note, ours=not command))
            Runner(Command(command) if command else None, search, conditions, board, note).run()
        board.finish()
    return 1 if board.failures else 0


if __name__ == "__main__":
    run_main(main)
