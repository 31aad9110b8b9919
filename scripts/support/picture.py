"""Reads a maze or a drawn answer, and tells whose it is."""

from __future__ import annotations

import re
from dataclasses import dataclass

from check_path import decode

from .console import Mistake
from .programs import FIND, MIRROR, SHORTEST, solve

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

    @property
    def columns(self) -> int:
        return max(map(len, self.rows))


def read(data: bytes) -> Picture:
    """Clean rows are shown as they are, right or wrong. For a maze in any other form this asks
    the program, and takes the path out of its answer."""
    if picture := as_printed(decode(data)):
        return picture
    if not data.strip():
        raise Mistake("the input is empty; give a maze on standard input")
    refusals = {}
    for program in CELLS:
        try:
            answer = solve(program, data, *["--draw"] * (program == SHORTEST))
        except Mistake as refusal:
            refusals[program] = refusal
            continue
        undraw = str.maketrans(*UNDRAW[program])
        return Picture(program, [row.translate(undraw) for row in rows_of(answer)])
    # The program that knows most of the characters has the most useful thing to say.
    text = decode(data)
    program = max(CELLS, key=lambda program: sum(map(text.count, CELLS[program])))
    rows = rows_of(text)
    if not rows:
        raise Mistake("this answer has no maze in it; shortest-path prints one with --draw")
    if any(mark in text for mark in "|+"):
        for number, row in enumerate(rows, 1):
            if stray := re.search(f"[^{re.escape(CELLS[program])}]", row):
                place = f"row {number}, column {stray.start() + 1}"
                raise Mistake(f"{place}: {stray[0]!a} is not in an answer of {program}")
        raise Mistake(f"the rows of this answer of {program} differ in length")
    raise refusals[program]


def rows_of(text: str) -> list[str]:
    """The rows of something that a program printed, without its verdict or TopCoder's trimmings."""
    if re.fullmatch(r'\s*\{\s*("[^"]*"[\s,]*)+\}\s*', text):
        return re.findall(r'"([^"]*)"', text)
    if (counted := re.fullmatch(r"(\d+) (#.*)\s*", text)) and str(
        len(counted[2].split())
    ) == counted[1]:
        return counted[2].split()
    rows = re.split(r"\r\n?|\n", text.strip("\r\n"))
    return rows[1:] if re.fullmatch("FOUND|NO PATH|[UDLR]+", rows[0].strip()) else rows


def as_printed(text: str) -> Picture | None:
    rows = rows_of(text)
    for program, cells in CELLS.items():
        shown = rows if " " in cells else [row.rstrip() for row in rows]
        fits = len(set(map(len, shown))) == 1 or program == FIND
        if fits and all(shown) and "".join(shown).strip() and set("".join(shown)) <= set(cells):
            return Picture(program, shown)
    return None
