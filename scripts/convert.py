#!/usr/bin/env python3
"""Prints a maze file in PROGRAM's own cells, under a ROWS COLUMNS line.

  convert.py shortest-path maze.txt | shortest-path --length
  convert.py find-path --wall 1 --open 0 --start 0,0 --goal -1,-1 < grid.txt | find-path

With no options, a wall is the one of # * X x and the full block that the maze uses, and an open
cell the one of . and space. The ends are S and G, S and F, S and E, or A and B, in either case.
With no such marks, they are the two gaps in the outer wall, in reading order. It reads separators,
a size line and arrays in source code too. What is in doubt gets a warning or is refused.

--drawn reads walls between rooms, made of +---+, of |_ _| or of box-drawing characters. R x C rooms
become (2R+1) x (2C+1) cells, so a move between rooms is two moves. ROW,COLUMN then counts rooms.

The limits are 64 MiB, 1,000,000 lines or columns and 2^24 cells.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path

from support.base.arguments import Parser, count
from support.base.errors import Mistake
from support.base.files import read_input
from support.base.main import run_main
from support.base.terminal import note
from support.convert import doubts, ends, forms, request
from support.convert.alphabet import ENDS, USUAL, Maze
from support.convert.rows import MAX_BYTES
from support.maze.model import Grid
from support.maze.problems import FIND, PROBLEMS, SHORTEST


def convert(
    program: str, data: bytes, given: dict[str, str], is_drawn: bool = False, cell_width: int = 0
) -> bytes:
    """`given` holds the text of --wall, --open, --start and --goal."""
    asked = request.parse(given, is_drawn, cell_width)
    maze = None
    try:
        maze = forms.read(data, asked)
        grid, roles = ends.make_grid(program, maze, asked)
    except Mistake as mistake:
        doubt = doubts.of_refusal(program, data, asked, maze)
        raise Mistake(f"{doubt}; as it stands, {mistake}" if doubt else mistake) from None
    if sys.stderr.isatty():
        note(summary(maze, grid, roles, is_drawn))
    if doubt := doubts.of_maze(program, data, asked, maze):
        note(f"warning: {doubt}")
    return b"%d %d\n" % maze.size + PROBLEMS[program].from_grid(grid).text().encode()


def summary(maze: Maze, grid: Grid, roles: dict[str, str], is_drawn: bool) -> str:
    """What was taken. Some doubt cannot be seen: in Portuguese, E is the way in and S the exit."""
    taken = [f"took {len(grid)} x {maze.width} cells"]
    for role in "wall", "open":
        cells = " and ".join(map(repr, roles[role])) or "none"
        taken.append("drawn walls" if is_drawn and role == "wall" else f"{role} {cells}")
    for end in ENDS:
        mark = ord(ends.OWN[end])
        row, column = next(
            (at, cells.index(mark)) for at, cells in enumerate(grid) if mark in cells
        )
        text = f"{end} {maze.rows[row].text.ljust(maze.width)[column]!r} at {row},{column}"
        if is_drawn and row % 2 and column % 2:
            text += f" (room {row // 2},{column // 2})"
        if more := sum(cells.count(mark) for cells in grid) - 1:
            text += f" and {more} more"
        taken.append(text)
    return ", ".join(taken)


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
    add("--cell-width", type=count, default=0, metavar="N", help="a cell or room is N columns wide")
    options = parser.parse_intermixed_args(with_negative_places_joined(sys.argv[1:]))
    given = {role: text for role in USUAL if (text := getattr(options, role)) is not None}
    data = read_input(options.file, MAX_BYTES)
    maze = convert(options.program, data, given, options.drawn, options.cell_width)
    sys.stdout.buffer.write(maze)
    return 0


if __name__ == "__main__":
    run_main(main)
