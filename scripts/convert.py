#!/usr/bin/env python3
"""Prints a maze file in PROGRAM's own cells, under a ROWS COLUMNS line.

  convert.py shortest-path maze.txt | shortest-path --length
  convert.py find-path --wall 1 --open 0 --start 0,0 --goal -1,-1 < grid.txt | find-path

With no options, a wall is the one of # * X x and the full block that the maze uses, and an open
cell the one of . and space. The ends are S and G, S and F, S and E, or A and B, in either case.
With no such marks, they are the two gaps in the outer wall, in reading order. It reads separators,
a size line and arrays in source code too. A file that can be two different mazes is refused.

--drawn reads walls between rooms, made of +---+, of |_ _| or of box-drawing characters. R x C rooms
become (2R+1) x (2C+1) cells, so a move between rooms is two moves. ROW,COLUMN then counts rooms.

The limits are 64 MiB, 1,000,000 lines or columns and 2^24 cells.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path

from support.base.arguments import Parser, count, natural
from support.base.files import read_input
from support.base.main import run_main
from support.convert import request
from support.convert.alphabet import USUAL
from support.convert.choice import convert
from support.convert.rows import MAX_BYTES
from support.maze.problems import FIND, PROBLEMS, SHORTEST


def with_negative_places_joined(words: list[str]) -> list[str]:
    """argparse takes the -1,-1 of `--goal -1,-1` for an option, but not that of `--goal=-1,-1`."""
    joined: list[str] = []
    for word in words:
        if joined and re.fullmatch("--[a-z]+", joined[-1]) and re.match("-[0-9]+ *,", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def main() -> int:
    parser = Parser(__doc__)
    add = parser.add_argument
    add("program", choices=(FIND.name, SHORTEST.name))
    add("file", nargs="?", type=Path, help="default: standard input")
    add("--wall", metavar="CHARS", help="the walls; write --wall=CHARS if they start with -")
    add("--open", metavar="CHARS", help="the characters that are open cells")
    for end in ("--start", "--goal"):
        add(end, metavar="END", help="a character, or ROW,COLUMN from 0; -1 is the last")
    add("--drawn", action="store_true", help="the walls are drawn between rooms")
    add("--cell-width", type=count, metavar="N", help="a cell or room is N columns wide")
    add("--cell-height", type=natural, metavar="N", help="a room is N lines high, walls aside")
    options = parser.parse_intermixed_args(with_negative_places_joined(sys.argv[1:]))
    given = {role: text for role in USUAL if (text := getattr(options, role)) is not None}
    asked = request.parse(given, options.drawn, options.cell_width, options.cell_height)
    maze = convert(PROBLEMS[options.program], read_input(options.file, MAX_BYTES), asked)
    sys.stdout.buffer.write(f"{maze.height} {maze.width}\n{maze.text()}".encode())
    return 0


if __name__ == "__main__":
    run_main(main)
