"""Which character is a wall, an open cell, the start or the goal: its role."""

from __future__ import annotations

import re

from ..base.errors import Mistake
from ..base.terminal import some_of
from ..maze.problems import FIND, SHORTEST
from .rows import Row, characters

ENDS = ("start", "goal")
OUR_PAIRS = [(ours.cells.start + ours.cells.goal).upper() for ours in (FIND, SHORTEST)]
PAIRS = [*OUR_PAIRS, "SE", "AB"]
USUAL = {
    "wall": FIND.cells.walls() + "x█",
    "open": FIND.cells.open + SHORTEST.cells.open,
    "start": "".join(pair[0] + pair[0].lower() for pair in PAIRS),
    "goal": "".join(pair[1] + pair[1].lower() for pair in PAIRS),
}


class Alphabet:
    """The characters that can have each role in `rows`. `named` holds those that options gave."""

    def __init__(self, named: dict[str, str], rows: list[Row]) -> None:
        self.named = named
        self.taken = set("".join(named.values()))
        self.cells = {role: set(USUAL[role]) - self.taken for role in USUAL}
        dot = FIND.cells.open
        if dot in self.cells["open"] and any(dot in row.text for row in rows):
            self.cells["open"] = {dot}
        self.cells.update({role: set(cells) for role, cells in named.items()})
        self.walls, self.opens = self.cells["wall"], self.cells["open"]
        self.known: set[str] = set().union(*self.cells.values())
        self.space_is_cell = " " in self.known

    def is_unmarked(self, rows: list[Row]) -> bool:
        """Whether no character is an end, neither by an option nor by custom."""
        marks = self.cells["start"] | self.cells["goal"]
        is_named = any(end in self.named for end in ENDS)
        return not is_named and not any(mark in row.text for row in rows for mark in marks)

    def check(self, rows: list[Row], apart_from: str = "") -> None:
        allowed = "".join(self.known) + apart_from
        only_allowed = re.compile(f"[{re.escape(allowed)}]*")
        faulty = [row for row in rows if not only_allowed.fullmatch(row.text)]
        if strays := characters(faulty).difference(allowed):
            line, stray = first_of(strays, rows)
            fault = f"line {line}: {stray!r} has no role"
            if more := sorted(strays - {stray}):
                fault += f", nor has {some_of(list(map(repr, more)))}"
            raise Mistake(
                f"{fault}; if each character is one cell, give --wall CHARS, --open CHARS, "
                "--start CHAR or --goal CHAR; if not, delete what is no cell"
            )

    def roles(self, rows: list[Row]) -> dict[str, str]:
        """The characters that do have each role."""
        text = "".join(row.text for row in rows)
        roles = {role: "".join(c for c in cells if c in text) for role, cells in self.cells.items()}
        for role, cells in roles.items():
            if role not in self.named and len(cells) > 1:
                firsts = sorted(first_of({cell}, rows) for cell in cells)
                both = " and ".join(f"{cell!r} (line {line})" for line, cell in firsts)
                raise Mistake(f"{both} could each be the {role}; give --{role}")
        return roles


def first_of(cells: set[str], rows: list[Row]) -> tuple[int, str]:
    """The first of `cells` to appear, and its line."""
    row = next(row for row in rows if not cells.isdisjoint(row.text))
    return row.line, next(cell for cell in row.text if cell in cells)
