#!/usr/bin/env python3
"""Tests a solver on the stored cases, or on your own. With no solver it tests our build.

The solver is the source in PATH, or else COMMAND, which reads a maze on standard input.
The verdicts are AC accepted, WA wrong answer, TLE time limit exceeded, RE runtime error and
CE compile error. Exits 0 if all cases pass, 1 if one fails, and 2 if nothing could be judged.
"""

from __future__ import annotations

import argparse
import contextlib
from pathlib import Path

from support.building import build
from support.judging import cases, gradescope, suite
from support.judging.scoreboard import Outcome, Scoreboard
from support.programs import FIND, PROGRAMS, SEARCHES, search_options
from support.terminal import Mistake, Parser, note, run_main, seconds, some_of

USAGE = "%(prog)s [PROGRAM] [OPTIONS] [--source PATH | -- COMMAND...]"


def arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = Parser(__doc__, USAGE)
    add = parser.add_argument
    add("program", nargs="?", choices=PROGRAMS, help="default: all three")
    parser.add_source()
    add("--search", choices=SEARCHES, help="the search of find-path that the solver runs")
    add("--s", dest="search", choices=SEARCHES, help=argparse.SUPPRESS)  # Or --source would clash.
    add("--cases", type=Path, metavar="PATH", help="a maze, or a folder of NAME.in and NAME.out")
    add("--large", action="store_true", help="add mazes up to 1000x1000 for the two searches")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--timeout", type=seconds, default=5, metavar="S", help="seconds a case; default: 5")
    add("--verbose", action="store_true", help="explain every failure in full, not just three")
    add("--json", type=Path, metavar="FILE", help="also write the results for Gradescope")
    options, command = parser.parse_with_command()
    options.program = options.program or (FIND if options.search else None)
    if (command or options.source) and not options.program:
        parser.error("name the PROGRAM that the solver is for")
    return options, command


def chosen_cases(options: argparse.Namespace, ours: bool) -> list[cases.Case]:
    root = options.cases or cases.STORED
    search = search_options(options.program or "", options.search)
    found, skipped = cases.find(root, options.program, search, ours)
    left_out = [f"skipped {some_of(names)}: {why}" for why, names in skipped.items()]
    if not found:
        advice = "; ".join(left_out) or "a case is NAME.in and NAME.out"
        raise Mistake(f"no cases to run in {root}; {advice}")
    for line in left_out if options.cases else []:
        note(line)
    for program in PROGRAMS:
        if options.large and options.program in (program, None):
            found += cases.large_cases(program, search)
    return found


def main() -> int:
    options, command = arguments()
    board = Scoreboard(options.verbose)
    with contextlib.ExitStack() as cleanup:
        if options.json:
            cleanup.enter_context(gradescope.recording(board, options.json))
        source = None
        if options.source:
            source = build.find(options.source, options.program, options.search)
            options.search = options.search or source.search
        chosen = chosen_cases(options, ours=not (source or command))
        board.names = [case.name for case in chosen]
        try:
            if source:
                command = cleanup.enter_context(build.compiled(source))
        except build.CompileError as error:
            board.add_compile_error(Outcome(str(error.path), "CE", error.lines, error.seconds))
        else:
            runner = suite.Runner(command, options.search, options.timeout, board)
            runner.run(chosen, options.fail_fast)
        board.finish()
    return 1 if board.failures else 0


if __name__ == "__main__":
    run_main(main)
