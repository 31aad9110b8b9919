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

from support.converting import ends, forms, request
from support.converting.alphabet import ENDS, USUAL, assign_roles
from support.converting.ends import OWN
from support.converting.rows import MAX_BYTES
from support.mazes.families import as_text
from support.mazes.grids import Grid
from support.programs import FIND, SHORTEST
from support.terminal import Mistake, Parser, count, note, read_input, run_main


def convert(
    program: str, data: bytes, given: dict[str, str], is_drawn: bool = False, cell_width: int = 0
) -> bytes:
    """`given` holds the text of --wall, --open, --start and --goal."""
    asked = request.parse(given, is_drawn, cell_width)
    found = forms.read(data, asked)
    try:
        grid = make_grid(program, found, asked)
    except Mistake as mistake:
        raise forms.with_doubt(mistake, found.doubt) from None
    if found.doubt:
        note(f"warning: {found.doubt}")
    return b"%d %d\n" % (len(grid), found.maze.width) + as_text(program, grid)


def make_grid(program: str, found: forms.Found, asked: request.Request) -> Grid:
    (rows, width), alphabet = found.maze, found.alphabet
    unplaced = [end for end in ENDS if end not in asked.places]
    is_unmarked = alphabet.is_unmarked(rows)
    roles = assign_roles(rows, alphabet, marked=[] if is_unmarked else unplaced)
    for end in ENDS if program == SHORTEST else ["start"]:
        ends.check_single(rows, end, roles[end])

    # A place takes over from the maze's own mark, as it does in find-path.
    own = OWN | {end: OWN["open"] for end in asked.places}
    table = {ord(cell): own[role] for role, cells in roles.items() for cell in cells}
    filling = OWN["open" if alphabet.space_is_open else "wall"]
    grid = [bytearray(row.text.translate(table).ljust(width, filling), "ascii") for row in rows]
    ends.put_places(grid, asked.places, counts_rooms=asked.is_drawn)
    if is_unmarked and unplaced and not ends.put_in_gaps(grid, unplaced):
        fault = f"the maze has no {unplaced[0]}, nor just two one-cell gaps to serve as its ends"
        options = " and ".join(f"--{end} ROW,COLUMN" for end in unplaced)
        raise Mistake(f"{fault}; give {options}")
    return grid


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
    add("program", choices=(FIND, SHORTEST))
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
