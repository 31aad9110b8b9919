#!/usr/bin/env python3
"""Shows a search step by step: as text, a line a step, or as a page that plays the steps.

  watch.py find-path maze.txt
  watch.py find-path maze.txt --search stack --order WSEN
  watch.py shortest-path maze.txt --html > steps.html

The page is watch.html with your maze in it. There you can change the maze and the search.
A place is ROW,COLUMN, counted from 0. The limits are 200 rows, 200 columns and 1 MiB.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from support.base.arguments import Parser
from support.base.errors import Mistake
from support.base.files import read_input
from support.base.main import run_main
from support.maze.problems import FIND, PROBLEMS
from support.maze.problems.find_path import ORDER, RECURSION
from support.steps import page, reading, text
from support.steps.searches import SEARCHES


def directions(letters: str) -> str:
    if sorted(letters.upper()) != sorted(ORDER):
        raise argparse.ArgumentTypeError(f"{letters!r} is not N, E, S and W, once each, as in WSEN")
    return letters.upper()


def arguments() -> argparse.Namespace:
    parser = Parser(__doc__)
    parser.add_argument("program", metavar="PROGRAM", choices=SEARCHES, help=", ".join(SEARCHES))
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default="-", help="default: -, for standard input"
    )
    parser.add_argument(
        "--search",
        choices=FIND.searches,
        help=f"for {FIND.name}; default: {RECURSION}, which is FIND-PATH",
    )
    parser.add_argument(
        "--order",
        metavar=ORDER,
        type=directions,
        help=f"for {FIND.name}: the order in which the directions are tried, or pushed",
    )
    parser.add_argument("--html", action="store_true", help="print a page that plays the steps")
    options = parser.parse_intermixed_args()
    if options.program != FIND.name and (options.search or options.order):
        raise Mistake(f"--search and --order are for {FIND.name} only")
    return options


def main() -> int:
    options = arguments()
    path = None if options.file == "-" else Path(options.file)
    problem, order = PROBLEMS[options.program], options.order or ORDER
    maze = reading.read(problem, read_input(path, reading.MAX_BYTES))
    if options.html:
        sys.stdout.write(page.html(problem, maze, options.search, order, path.name if path else ""))
    else:
        run = SEARCHES[problem.name](maze, options.search, order)
        sys.stdout.write("\n".join(text.lines(problem.cells, maze, run)) + "\n")
    return 0


if __name__ == "__main__":
    run_main(main)
