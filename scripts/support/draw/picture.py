"""Reads a maze or a drawn answer, and tells whose it is."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..base.terminal import Mistake
from ..maze.programs import FIND, MAX_CELLS, MAX_SIDE, MIRROR, SHORTEST, solve

CELLS = {MIRROR: "#./`\\|-+", FIND: "#X*.SG+x", SHORTEST: "* sf+"}
UNDRAW = {MIRROR: ("|-+", "..."), FIND: ("+", "."), SHORTEST: ("+", " ")}
ROLES = {
    "wall": "#X*",
    "open": ". ",
    "mirror": "/`\\",
    "dead end": "x",
    "path": "+|-",
    "start": "Ss",
    "goal": "Gf",
}


@dataclass
class Picture:
    program: str
    rows: list[str]
    columns: int

    def filled(self) -> Iterator[str]:
        """The rows, with wall past the end of a short one."""
        return (row.ljust(self.columns, "#") for row in self.rows)


def read(data: bytes) -> Picture:
    """Clean rows are shown as they are, right or wrong. For a maze in any other form this asks
    the program, and takes the path out of its answer."""
    if picture := as_printed(rows_of(decode(data))):
        return picture
    if not data or data.isspace():
        raise Mistake("the input is empty; give a maze on standard input")
    refusals = {}
    for program in CELLS:
        try:
            rows = rows_of(solve(program, data, *["--draw"] * (program == SHORTEST)))
        except Mistake as refusal:
            refusals[program] = refusal
            continue
        undraw = str.maketrans(*UNDRAW[program])
        return within_limits(program, [row.translate(undraw) for row in rows])
    # The program that knows most of the characters has the most useful thing to say.
    program = max(CELLS, key=lambda program: sum(map(data.count, CELLS[program].encode())))
    rows = rows_of(decode(data))
    if not rows:
        raise Mistake("this answer has no maze in it; shortest-path prints one with --draw")
    if b"|" in data or b"+" in data:
        for number, row in enumerate(rows):
            if stray := re.search(f"[^{re.escape(CELLS[program])}]", row):
                place = f"row {number}, column {stray.start()}"
                raise Mistake(f"{place}: {stray[0]!a} is not in an answer of {program}")
        raise Mistake(f"the rows of this answer of {program} differ in length")
    raise refusals[program]


def decode(data: bytes) -> str:
    """Cells are ASCII. Read as UTF-8, one wide character would make the text four times larger."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        data = data.decode("utf-16", errors="replace").encode("latin-1", errors="replace")
    return data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")


def rows_of(text: str) -> list[str]:
    """The rows of something that a program printed, without its verdict or TopCoder's trimmings.
    It stops splitting once they are too many."""
    most = MAX_SIDE + 1
    if re.match(r'\s*\{\s*"', text):
        parts = text.split('"', 2 * most)
        if not "".join(parts[2:-1:2]).strip(", \t\r\n") and re.fullmatch(r"[\s,]*}\s*", parts[-1]):
            return parts[1::2]
    if re.match(r"\d+ #", text):
        count, *rows = text.split(maxsplit=most)
        if count == str(len(rows)):
            return rows
    text = text.strip("\r\n").replace("\r\n", "\n")
    rows = text.replace("\r", "\n").split("\n", most)
    if len(rows) > most:
        raise Mistake(f"the input is past the limit of {MAX_SIDE} rows")
    heading = rows[0].strip()
    is_verdict = re.fullmatch("FOUND|NO PATH|[UDLR]+", heading)
    return rows[1:] if is_verdict or is_length(heading, rows[1:]) else rows


def is_length(heading: str, rows: list[str]) -> bool:
    """A number above a drawn path is from --length. Above any other maze it is a size line."""
    finish = next(((r, row.index("f")) for r, row in enumerate(rows) if "f" in row), None)
    if not heading.isdecimal() or not finish:
        return False
    if any("+" in row for row in rows):
        return True
    # A path of one move has no cell between its ends to draw on.
    start = next(((r, row.index("s")) for r, row in enumerate(rows) if "s" in row), finish)
    return heading == "1" and math.dist(start, finish) == 1


def as_printed(rows: list[str]) -> Picture | None:
    for program, cells in CELLS.items():
        shown = rows if " " in cells else [row.rstrip() for row in rows]
        fits = len(set(map(len, shown))) == 1 or program == FIND
        row_of_cells = re.compile(f"[{re.escape(cells)}]+").fullmatch
        if fits and all(map(row_of_cells, shown)) and not all(map(str.isspace, shown)):
            return within_limits(program, shown)
    return None


def within_limits(program: str, rows: list[str]) -> Picture:
    height, width = len(rows), max(map(len, rows))
    if max(height, width) > MAX_SIDE or height * width > MAX_CELLS:
        limit = f"{MAX_SIDE} rows or columns and {MAX_CELLS} cells (rows x longest row)"
        raise Mistake(f"a maze of {height} x {width} is past the limit of {limit}")
    return Picture(program, rows, width)
