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
from random import Random

from support import mirror_families, wall_families
from support.console import Mistake, Parser, natural, run_main
from support.programs import MIRROR, PROGRAMS, SHORTEST

MAX_BYTES, MAX_SIDE = 128 << 20, 4_000_000


def families(program: str) -> list[str]:
    return list(mirror_families.FAMILIES if program == MIRROR else wall_families.FAMILIES)


def generate(program: str, family: str, rows: int, columns: int, seed: int) -> bytes:
    if family not in families(program):
        raise Mistake(f"{program} has no family {family!r}; it has {', '.join(families(program))}")
    if program == MIRROR and min(rows, columns) < 3:
        raise Mistake(f"{program} needs a size of 3x3 or more")
    if rows * columns < 2:
        raise Mistake(f"{program} needs two cells or more")
    if max(rows, columns) > MAX_SIDE or rows * (columns + 1) > MAX_BYTES:
        raise Mistake(f"{rows}x{columns} is past the limit of {MAX_SIDE} a side and 128 MiB")
    make = mirror_families.make if program == MIRROR else wall_families.make
    maze = b"\n".join(make(family, rows, columns, Random(seed))) + b"\n"
    return maze.translate(bytes.maketrans(b"#.SG", b"* sf")) if program == SHORTEST else maze


def main() -> int:
    parser = Parser(__doc__)
    parser.add_argument("program", choices=PROGRAMS)
    parser.add_argument("--family", default="random", metavar="F", help="default: random")
    parser.add_argument("--size", default="21x21", metavar="RxC", help="default: 21x21")
    parser.add_argument("--seed", type=natural, default=1, metavar="N", help="default: 1")
    options = parser.parse_args()
    size = re.fullmatch(r"(\d{1,18})[xX×](\d{1,18})", options.size)
    if not size:
        parser.error(f"--size takes ROWSxCOLUMNS, as in 21x41, not {options.size!r}")
    rows, columns = int(size[1]), int(size[2])
    sys.stdout.buffer.write(generate(options.program, options.family, rows, columns, options.seed))
    return 0


if __name__ == "__main__":
    run_main(main)
