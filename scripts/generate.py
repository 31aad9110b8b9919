#!/usr/bin/env python3
"""Prints a valid maze, the same for the same seed.

Families for find-path and shortest-path:
  random        walls of any density, and the ends anywhere
  open          no walls
  scattered     30% walls
  across        35% walls, and both ends inside the maze on one row
  rooms         rooms of 31 x 31 cells, a door in each wall
  perfect       corridors, with one way between any two cells
  braided       the same with 5% of the walls between corridors gone
  snake         one corridor, to and fro along the rows
  column-snake  the same along the columns
  split         10% walls, and a diagonal one that leaves no path
  wide-snake    one corridor two cells wide, to and fro along the rows
  stairs        one wide corridor, to and fro between diagonal walls

Families for mirror-path:
  random        mirrors of any density, some inner walls, and the openings anywhere
  empty         no mirrors
  snake         the beam sweeps every row
  column-snake  the beam sweeps every column
  scattered     5% mirrors, inside a rim of mirrors that keeps the beam in for long
  crowded       the same with 60% mirrors
"""

from __future__ import annotations

import re
import sys

from support.base.arguments import Parser, natural
from support.base.main import run_main
from support.maze.problems import PROBLEMS


def main() -> int:
    parser = Parser(__doc__)
    parser.add_argument("program", choices=PROBLEMS)
    parser.add_argument("--family", default="random", metavar="F", help="default: random")
    parser.add_argument("--size", default="21x21", metavar="RxC", help="default: 21x21")
    parser.add_argument("--seed", type=natural, default=1, metavar="N", help="default: 1")
    options = parser.parse_args()
    size = re.fullmatch(r"(\d{1,18})[xX×](\d{1,18})", options.size)
    if not size:
        parser.error(f"--size takes ROWSxCOLUMNS, as in 21x41, not {options.size!r}")
    rows, columns = int(size[1]), int(size[2])
    maze = PROBLEMS[options.program].generate(options.family, rows, columns, options.seed)
    sys.stdout.buffer.writelines(f"{row}\n".encode() for row in maze.rows)
    return 0


if __name__ == "__main__":
    run_main(main)
