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

from support.base.terminal import Mistake, Parser, read_input, run_main
from support.maze.programs import FIND, MIRROR, PROGRAMS, RECURSION, SEARCHES, SHORTEST
from support.steps import breadth_first, laser, page, recursion, stack, text
from support.steps.depth_first import Search
from support.steps.maze import MAX_BYTES, Maze, read
from support.steps.steps import Run

LAB_ORDER = "NESW"


def directions(letters: str) -> str:
    if sorted(letters.upper()) != sorted(LAB_ORDER):
        raise argparse.ArgumentTypeError(f"{letters!r} is not N, E, S and W, once each, as in WSEN")
    return letters.upper()


def arguments() -> argparse.Namespace:
    parser = Parser(__doc__)
    parser.add_argument("program", metavar="PROGRAM", choices=PROGRAMS, help=", ".join(PROGRAMS))
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default="-", help="default: -, for standard input"
    )
    parser.add_argument(
        "--search",
        choices=(RECURSION, *SEARCHES),
        help=f"for {FIND}; default: {RECURSION}, which is FIND-PATH",
    )
    parser.add_argument(
        "--order",
        metavar=LAB_ORDER,
        type=directions,
        help=f"for {FIND}: the order in which the directions are tried, or pushed",
    )
    parser.add_argument("--html", action="store_true", help="print a page that plays the steps")
    options = parser.parse_intermixed_args()
    if options.program != FIND and (options.search or options.order):
        raise Mistake(f"--search and --order are for {FIND} only")
    return options


def solve(maze: Maze, options: argparse.Namespace) -> Run:
    if options.program == MIRROR:
        return laser.run(maze)
    if options.program == SHORTEST:
        return breadth_first.run(maze)
    search = Search(maze, options.order or LAB_ORDER)
    if options.search == "stack":
        return stack.run(search)
    return recursion.run(search, unmark=options.search == "unmark")


def main() -> int:
    options = arguments()
    path = None if options.file == "-" else Path(options.file)
    maze = read(options.program, read_input(path, MAX_BYTES))
    if options.html:
        order, name = options.order or LAB_ORDER, path.name if path else ""
        sys.stdout.write(page.html(options.program, maze, options.search, order, name))
    else:
        sys.stdout.write("\n".join(text.lines(maze, solve(maze, options))) + "\n")
    return 0


if __name__ == "__main__":
    run_main(main)
