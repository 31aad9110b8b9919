"""Which character is a wall, an open cell, the start or the goal: its role."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..base.errors import Mistake
from . import words
from .rows import Row, characters

USUAL = {"wall": "#*Xx█", "open": ". ", "start": "SsAa", "goal": "GgFfEeBb"}
ENDS = ("start", "goal")
MOST_LISTED = 20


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
        self.layout = ("" if "\t" in self.taken else "\t") + ("" if self.space_is_cell else " ")

    def candidates(self, role: str) -> str:
        return self.named.get(role, "".join(c for c in USUAL[role] if c not in self.taken))

    def unknown(self, text: Iterable[str]) -> set[str]:
        """The characters of `text` that are no separators, and could have no role."""
        return set(text).difference(self.taken, *USUAL.values(), words.SEPARATORS)

    def is_unmarked(self, rows: list[Row]) -> bool:
        """Whether no character is an end, neither by an option nor by custom."""
        is_named = any(end in self.named for end in ENDS)
        return not is_named and not any(mark in row.text for row in rows for mark in self.marks)


class Maze(NamedTuple):
    """What a reader gives: one character a cell, still the file's own. A row may be short."""

    rows: list[Row]
    width: int
    alphabet: Alphabet
    doubt: str | None = None

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), self.width


def assign_roles(rows: list[Row], alphabet: Alphabet) -> dict[str, str]:
    """The characters that the maze uses for each role."""
    found = characters(rows)
    roles = {role: "".join(c for c in alphabet.candidates(role) if c in found) for role in USUAL}
    check_strays(found.difference(*roles.values()), rows, alphabet)
    for role, cells in roles.items():
        if role not in alphabet.named and len(cells) > 1:
            firsts = sorted(first_of({cell}, rows) for cell in cells)
            both = " and ".join(f"{cell!r} (line {line})" for line, cell in firsts)
            raise refusal(f"{both} could each be the {role} cell", rows, alphabet)
    return roles


def check_strays(strays: set[str], rows: list[Row], alphabet: Alphabet) -> None:
    if strays:
        line, stray = first_of(strays, rows)
        fault = f"line {line}: {stray!r} has no role, or the line is no row of the maze"
        raise refusal(fault, rows, alphabet)


def first_of(cells: set[str], rows: list[Row]) -> tuple[int, str]:
    """The first of `cells` to appear, and its line."""
    row = next(row for row in rows if not cells.isdisjoint(row.text))
    return row.line, next(cell for cell in row.text if cell in cells)


def refusal(fault: str, rows: list[Row], alphabet: Alphabet) -> Mistake:
    """Asks for the roles that no option gave, unless that would make cells of a word."""
    counts = Counter("".join(row.text for row in rows))
    opens = set(counts).difference(alphabet.walls, alphabet.marks)
    table = None if alphabet.space_is_open else words.table(rows, opens)
    if word := table or words.label(rows, opens):
        return Mistake(word)
    found = [f"{cell!r} x{n}" for cell, n in counts.most_common() if cell not in alphabet.taken]
    if len(found) > MOST_LISTED:
        found[MOST_LISTED:] = [f"{len(found) - MOST_LISTED} more"]
    options = "--wall CHARS, --open CHARS, --start CHAR or --goal CHAR"
    return Mistake(f"{fault}; found {', '.join(found)}; give {options}")
