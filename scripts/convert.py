#!/usr/bin/env python3
"""Prints a maze file in PROGRAM's own cells, under a ROWS COLUMNS line.

  convert.py shortest-path maze.txt | shortest-path --length
  convert.py find-path --wall 1 --open 0 --start 0,0 --goal 3,5 < grid.txt | find-path

With no options, a wall is the one of # * X x and the full block that the maze uses, an open cell
the one of . and space, and the ends are S and G, S and F, S and E, or A and B, in either case.
It reads separators, a size line and arrays in source code too, and refuses what is in doubt.
The limits are 64 MiB, 1,000,000 lines or columns and 2^24 cells.
"""

from __future__ import annotations

import re
import sys
from collections import Counter
from pathlib import Path

from support.mazes import foreign
from support.mazes.families import as_text
from support.mazes.foreign import USUAL
from support.programs import FIND, SHORTEST
from support.terminal import Mistake, Parser, read_input, run_main

PAIRS = ("SG", "SF", "SE", "AB")
OWN = dict(zip(USUAL, "#.SG"))
PLACE = re.compile(r" *([0-9]{1,18}) *, *([0-9]{1,18}) *")


def assign_roles(
    rows: list[foreign.Row], named: dict[str, str], placed: set[str]
) -> dict[str, str]:
    """The characters that the maze uses for each role."""
    counts = Counter("".join(row.cells for row in rows))
    free = [cell for cell in counts if cell not in "".join(named.values())]
    roles = {role: named.get(role, "".join(c for c in free if c in USUAL[role])) for role in USUAL}

    def refuse(fault: str, *wanted: str) -> Mistake:
        found = [f"{cell!r} x{count}" for cell, count in counts.most_common(20)]
        found += [f"{len(counts) - 20} more"] * (len(counts) > 20)
        hints = [f"--{role} {'CHARS' if role in ('wall', 'open') else 'CHAR'}" for role in wanted]
        hints = [hint + " (or ROW,COLUMN)" * hint.endswith("CHAR") for hint in hints]
        return Mistake(f"{fault}; found {', '.join(found)}; give {', '.join(hints)}")

    if strays := [cell for cell in counts if cell not in "".join(roles.values())]:
        line = next(row.line for row in rows if strays[0] in row.cells)
        fault = f"line {line}: {strays[0]!r} has no role, or the line is no row of the maze"
        raise refuse(fault, *USUAL)
    for role, cells in roles.items():
        if role not in named and len(cells) > 1:
            lines = (next(row.line for row in rows if cell in row.cells) for cell in cells)
            both = " and ".join(f"{c!r} (line {line})" for c, line in zip(cells, lines))
            raise refuse(f"{both} could each be the {role} cell", role)
        if role in ("start", "goal") and role not in placed and not counts[cells]:
            raise refuse(f"the maze has no {role}", role)
    pair = roles["start"] + roles["goal"]
    if not {"start", "goal"} & {*named, *placed} and pair.upper() not in PAIRS:
        raise refuse(f"{pair[0]!r} and {pair[1]!r} are no usual pair of ends", "start", "goal")
    return roles


def check_single(rows: list[foreign.Row], role: str, cell: str) -> None:
    lines = [row.line for row in rows for _ in range(min(2, row.cells.count(cell)))]
    if cell and len(lines) > 1:
        fault = f"line {lines[1]}: a second {role}, {cell!r}; the first is on line {lines[0]}"
        raise Mistake(f"{fault}; give one maze with one {role}")


def put_ends(grid: list[bytearray], places: dict[str, re.Match[str]]) -> None:
    for role, place in places.items():
        row, column = int(place[1]), int(place[2])
        cell = grid[row][column : column + 1].decode() if row < len(grid) else ""
        if cell != OWN["open"]:
            on = {OWN[other]: f"on the {other}" for other in OWN} | {"#": "on a wall"}
            where = on.get(cell, f"outside the maze of {len(grid)} x {len(grid[0])}")
            raise Mistake(f"--{role} {row},{column} is {where}; rows and columns count from 0")
        grid[row][column] = ord(OWN[role])


def convert(program: str, data: bytes, given: dict[str, str]) -> bytes:
    matches = {role: PLACE.fullmatch(given.get(role, "")) for role in ("start", "goal")}
    places = {role: match for role, match in matches.items() if match}
    named = {role: cells for role, cells in given.items() if role not in places}
    for role, cells in named.items():
        if role in matches and len(cells) != 1:
            raise Mistake(f"--{role} takes one character or ROW,COLUMN, not {cells!r}")
        if twice := [c for other in named if other != role for c in named[other] if c in cells]:
            raise Mistake(f"{twice[0]!r} is named by two options")

    rows, width, space_is_open = foreign.read(data, named, is_marked=len(places) < 2)
    roles = assign_roles(rows, named, set(places))
    for role in ("start", "goal") if program == SHORTEST else ("start",):
        check_single(rows, role, roles[role])
    # A place takes over from the maze's own mark, as it does in find-path.
    table = {
        ord(cell): OWN["open" if role in places else role] for role in OWN for cell in roles[role]
    }
    filling = OWN["open" if space_is_open else "wall"]
    grid = [bytearray(row.cells.translate(table).ljust(width, filling), "ascii") for row in rows]
    put_ends(grid, places)
    return b"%d %d\n" % (len(grid), width) + as_text(program, grid)


def main() -> int:
    parser = Parser(__doc__)
    add = parser.add_argument
    add("program", choices=(FIND, SHORTEST))
    add("file", nargs="?", type=Path, help="default: standard input")
    add("--wall", metavar="CHARS", help="the walls; write --wall=CHARS if they start with -")
    add("--open", metavar="CHARS", help="the characters that are open cells")
    for end in ("--start", "--goal"):
        add(end, metavar="END", help="a character, or ROW,COLUMN counted from 0")
    options = vars(parser.parse_intermixed_args())
    given = {role: options[role] for role in USUAL if options[role] is not None}
    data = read_input(options["file"], foreign.MAX_BYTES)
    sys.stdout.buffer.write(convert(options["program"], data, given))
    return 0


if __name__ == "__main__":
    run_main(main)
