"""Which character is a wall, an open cell, the start or the goal: its role."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from ..terminal import Mistake
from .rows import Row, characters

USUAL = {"wall": "#*Xx█", "open": ". ", "start": "SsAa", "goal": "GgFfEeBb"}
ENDS = ("start", "goal")
PAIRS = ("SG", "SF", "SE", "AB")


class Alphabet:
    """What can be told before the cells are found. `named` holds the roles that options gave."""

    def __init__(self, named: dict[str, str], rows: Sequence[Row] = ()) -> None:
        self.named = named
        self.taken = "".join(named.values())
        self.walls = self.candidates("wall")
        self.opens = self.candidates("open")
        self.marks = self.candidates("start") + self.candidates("goal")
        dot_is_open = "open" not in named and "." in self.opens and any("." in r.text for r in rows)
        self.space_is_open = " " in self.opens and not dot_is_open
        self.space_is_cell = self.space_is_open or " " in self.taken
        # The white space that is no cell, and so can only indent a row.
        self.layout = "".join(c for c in "\t " if c not in self.taken)
        if self.space_is_open:
            self.layout = self.layout.replace(" ", "")

    def candidates(self, role: str) -> str:
        return self.named.get(role, "".join(c for c in USUAL[role] if c not in self.taken))

    def knows(self, text: str) -> bool:
        """Whether `text` holds only separators and characters that could have a role."""
        return set(text) <= set("".join([self.taken, *USUAL.values(), ",;\t"]))

    def is_unmarked(self, rows: list[Row]) -> bool:
        """Whether no character is an end, neither by an option nor by custom."""
        is_named = any(end in self.named for end in ENDS)
        return not is_named and not any(mark in row.text for row in rows for mark in self.marks)


def assign_roles(rows: list[Row], alphabet: Alphabet, marked: Collection[str]) -> dict[str, str]:
    """The characters that the maze uses for each role. The ends in `marked` must be among them."""
    found = characters(rows)
    roles = {role: "".join(c for c in alphabet.candidates(role) if c in found) for role in USUAL}
    if strays := found - set("".join(roles.values())):
        line, stray = first_of(strays, rows)
        fault = f"line {line}: {stray!r} has no role, or the line is no row of the maze"
        raise refusal(fault, rows, *USUAL)
    for role, cells in roles.items():
        if role not in alphabet.named and len(cells) > 1:
            firsts = sorted(first_of({cell}, rows) for cell in cells)
            both = " and ".join(f"{cell!r} (line {line})" for line, cell in firsts)
            raise refusal(f"{both} could each be the {role} cell", rows, role)
        if role in marked and not cells:
            raise refusal(f"the maze has no {role}", rows, role)
    pair = roles["start"] + roles["goal"]
    are_both_guessed = all(end in marked and end not in alphabet.named for end in ENDS)
    if are_both_guessed and pair.upper() not in PAIRS:
        raise refusal(f"{pair[0]!r} and {pair[1]!r} are no usual pair of ends", rows, *ENDS)
    return roles


def first_of(cells: set[str], rows: list[Row]) -> tuple[int, str]:
    """The first of `cells` to appear, and its line."""
    row = next(row for row in rows if not cells.isdisjoint(row.text))
    return row.line, next(cell for cell in row.text if cell in cells)


def refusal(fault: str, rows: list[Row], *wanted: str) -> Mistake:
    """Lists the characters found, and the options for the roles in `wanted`."""
    counts = Counter("".join(row.text for row in rows))
    found = [f"{cell!r} x{count}" for cell, count in counts.most_common(20)]
    if len(counts) > 20:
        found.append(f"{len(counts) - 20} more")
    hints = [f"--{role} {'CHAR (or ROW,COLUMN)' if role in ENDS else 'CHARS'}" for role in wanted]
    return Mistake(f"{fault}; found {', '.join(found)}; give {', '.join(hints)}")
