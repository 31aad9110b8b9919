"""Which differences between an output and an answer count."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import zip_longest

import check_path
from check_path import BLANKS, NO_PATH, place

from ..base.terminal import Mistake
from ..maze.grids import Cell
from ..maze.programs import FIND, MIRROR, SHORTEST


@dataclass(frozen=True)
class Rules:
    program: str
    search: str | None = None
    exact: bool = False
    """Our own programs promise one answer, byte for byte. Others may give any right one."""

    def fault(self, maze: bytes, output: str, answer: str) -> str | None:
        """What is wrong with `output`, if anything."""
        if self.exact and output + "\n" == answer:
            return "the last line has no line end"
        if self.program != SHORTEST or self.exact:
            return describe(*self.comparable(maze, output, answer), self.headings())
        try:
            wrong = check_path.fault(maze, output, answer)
        except check_path.Trouble as trouble:
            raise Mistake(str(trouble)) from None
        return wrong.detail if wrong else None

    def comparable(self, maze: bytes, output: str, answer: str) -> tuple[list[str], list[str]]:
        """The lines of both, with every difference that does not count taken out."""
        if self.exact:
            return output.removesuffix("\n").split("\n"), answer.removesuffix("\n").split("\n")
        got, expected = lines(output), lines(answer)
        if self.program == FIND and got != expected and (start := start_of(maze)):
            # A literal FIND-PATH marks the start, and unmarks it if it unmarks and finds no path.
            unmarks = self.search == "unmark" or "x" in answer
            marks = "+x" if unmarks and expected[:1] == [NO_PATH] else "+"
            return with_start(got, start, marks), with_start(expected, start, marks)
        return got, expected

    def headings(self) -> int:
        """How many lines of an answer stand above its maze."""
        return 0 if self.program == MIRROR else 1


def lines(text: str) -> list[str]:
    """Only LF and CRLF end a line."""
    text = text.rstrip(BLANKS)
    return [line.rstrip(BLANKS) for line in text.split("\n")] if text else []


def start_of(maze: bytes) -> Cell | None:
    """The place of the start in a maze of find-path, in any of the forms that it reads."""
    cells = (re.sub(r"[\s,]", "", line) for line in re.split("[\r\n]", check_path.decode(maze)))
    rows = [row.upper() for row in cells if row]
    size_line = next((number for number, row in enumerate(rows[:2]) if row.isdecimal()), -1)
    rows = rows[size_line + 1 :]
    return next(((number, row.index("S")) for number, row in enumerate(rows) if "S" in row), None)


def with_start(answer: list[str], start: Cell, marks: str) -> list[str]:
    """The lines of an answer, with `S` put back if one of `marks` stands on the start."""
    line, column = start[0] + 1, start[1]
    row = answer[line] if line < len(answer) else ""
    if column >= len(row) or row[column] not in marks:
        return answer
    return [*answer[:line], f"{row[:column]}S{row[column + 1 :]}", *answer[line + 1 :]]


def first_difference(got: list[str], expected: list[str]) -> Cell | None:
    for number, (row, right) in enumerate(zip_longest(got, expected)):
        if row != right:
            pairs = enumerate(zip_longest(row or "", right or ""))
            return number, next((column for column, (a, b) in pairs if a != b), 0)
    return None


def describe(got: list[str], expected: list[str], headings: int) -> str | None:
    if not (difference := first_difference(got, expected)):
        return None
    line, column = difference
    if not got:
        return "the output is empty"
    if line >= min(len(got), len(expected)):
        return f"the output has too {'few' if len(got) < len(expected) else 'many'} lines"
    if line < headings:
        wanted, found = (text[0][max(0, column - 20) : column + 20] for text in (expected, got))
        where = f"the first line differs at character {column + 1}"
        return f"{where}: expected {wanted!a}, found {found!a}"
    found, wanted = (
        ascii(text[line][column]) if column < len(text[line]) else "the row's end"
        for text in (got, expected)
    )
    return f"{place(line - headings, column)}: expected {wanted}, found {found}"
