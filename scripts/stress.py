#!/usr/bin/env python3
"""Tests a solver against a reference solver, and finds a tiny maze on which it is wrong.

The solver is the source in PATH, or else COMMAND, which reads a maze on standard input.
Tries generated mazes, small ones first. If the solver is wrong, crashes or hangs, shrinks the maze,
prints it alone on standard output and the failure on standard error, and exits 1.
Ctrl-C while it shrinks prints the smallest maze so far.
"""

from __future__ import annotations

from support.base.arguments import HOW_TO_GIVE_A_SOLVER, Parser, count, natural, seconds
from support.base.main import run_main
from support.explain.stress_report import Stress
from support.judge import plan
from support.judge.stress import least_side
from support.maze.problems import PROBLEMS


def seconds_or_0(text: str) -> float:
    return seconds(text) if float(text) else 0


def main() -> int:
    parser = Parser(__doc__, "%(prog)s PROGRAM [OPTIONS] (--source PATH | -- COMMAND...)")
    add = parser.add_argument
    add("program", choices=PROBLEMS)
    parser.add_source()
    plan.add_solver_options(parser)
    add("--count", type=count, default=300, metavar="N", help="mazes to try; default: 300")
    add("--max-size", type=count, default=50, metavar="N", help="longest side; default: 50")
    add("--seed", type=natural, default=1, metavar="N", help="default: 1")
    add("--shrink-time", type=seconds_or_0, default=20, metavar="S", help="seconds; default: 20")
    options, words = parser.parse_with_command()
    if not (words or options.source):
        parser.error(HOW_TO_GIVE_A_SOLVER)
    if options.max_size < (least := least_side(PROBLEMS[options.program])):
        parser.error(f"--max-size must be {least} or more for {options.program}")

    asked = plan.from_options(options, has_source=not words)
    stress = Stress(options.count, options.max_size, options.seed, options.shrink_time)
    return 0 if stress.passes(asked, options.source, words) else 1


if __name__ == "__main__":
    run_main(main)
