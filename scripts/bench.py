#!/usr/bin/env python3
"""Times our programs beside two solvers in C++, a plain one and a tuned one.

Compares the answers first. Then runs whole processes in turn, a file on standard input and the
output thrown away, and keeps each one's best time. A ratio above 1 means that ours is faster.
Prints Markdown tables. Exits 1 if the answers differ.
"""

from __future__ import annotations

from support.base.arguments import Parser, count, natural
from support.base.main import run_main
from support.bench import race
from support.maze.problems import PROBLEMS


def main() -> int:
    parser = Parser(__doc__)
    add = parser.add_argument
    add("program", nargs="?", choices=PROBLEMS, help="default: all three")
    add("--side", type=count, nargs="+", default=[4001, 1000, 50], help="default: 4001 1000 50")
    add("--rounds", type=count, default=10, metavar="N", help="default: 10")
    add("--seed", type=natural, default=1, metavar="N", help="default: 1")
    options = parser.parse_args()
    problems = [PROBLEMS[options.program]] if options.program else list(PROBLEMS.values())
    race.print_tables(problems, options.side, options.rounds, options.seed)
    return 0


if __name__ == "__main__":
    run_main(main)
