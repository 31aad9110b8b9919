"""Gives a solver's run a verdict."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import zip_longest

import check_path

from ..mazes.grids import Cell
from ..programs import FIND, SHORTEST
from ..terminal import Mistake
from . import process, system


@dataclass
class Result:
    verdict: str
    reason: str
    run: process.Run


@dataclass
class Solver:
    program: str
    command: list[str]
    timeout: float
    exact: bool = False
    """Our own programs promise one answer, byte for byte. Others may give any right one."""

    def judge(self, maze: bytes, answer: str) -> Result:
        most_output = check_path.most_output(maze, answer)
        run = process.run(self.command, maze, self.timeout, most_output)
        if run.flooded:
            return Result("WA", f"stopped after printing over {most_output:,} bytes", run)
        if run.timed_out:
            return Result("TLE", f"stopped after {self.timeout:g} s", run)
        if run.status != 0:
            return Result("RE", f"ended with {system.how_it_ended(run.status)}", run)
        fault = self.fault(maze, run.stdout, answer)
        return Result("WA" if fault else "AC", fault or "", run)

    def fault(self, maze: bytes, output: str, answer: str) -> str | None:
        if self.exact and output + "\n" == answer:
            return "the last line has no line end"
        if self.program != SHORTEST or self.exact:
            return describe(*self.comparable(output, answer), self.headings())
        try:
            wrong = check_path.fault(maze, output, answer)
            return wrong.detail if wrong else None
        except check_path.Trouble as trouble:
            raise Mistake(str(trouble)) from None

    def comparable(self, output: str, answer: str) -> tuple[list[str], list[str]]:
        """The lines of both, with every difference that does not count taken out."""
        if self.exact:
            return output.removesuffix("\n").split("\n"), answer.removesuffix("\n").split("\n")
        got, expected = lines(output), lines(answer)
        if self.program == FIND:
            return mark_start_alike(got, expected), mark_start_alike(expected, got)
        return got, expected

    def headings(self) -> int:
        """How many lines of an answer stand above its maze."""
        return int(self.program in (FIND, SHORTEST))


def lines(text: str) -> list[str]:
    """Only LF and CRLF end a line."""
    text = text.rstrip(check_path.BLANKS)
    return [line.rstrip(check_path.BLANKS) for line in text.split("\n")] if text else []


def mark_start_alike(rows: list[str], other: list[str]) -> list[str]:
    """A literal FIND-PATH marks the start, and unmarks it if it unmarks at all and finds no path.
    Where `other` has its S, this takes such a mark back and leaves all else as it is."""
    marks = "+x" if other[:1] == ["NO PATH"] and "+" not in "".join(other) else "+"
    rows = rows.copy()
    for number, (row, other_row) in enumerate(zip(rows, other)):
        column = other_row.find("S")
        if 0 <= column < len(row) and row[column] in marks:
            rows[number] = f"{row[:column]}S{row[column + 1 :]}"
    return rows


def first_difference(got: list[str], expected: list[str]) -> Cell | None:
    for number, (row, right) in enumerate(zip_longest(got, expected)):
        if row != right:
            pairs = enumerate(zip_longest(row or "", right or ""))
            return number, next((column for column, (a, b) in pairs if a != b), 0)
    return None


def describe(got: list[str], expected: list[str], headings: int) -> str | None:
    if not (place := first_difference(got, expected)):
        return None
    line, column = place
    if not got:
        return "the output is empty"
    if line >= min(len(got), len(expected)):
        return f"the output has too {'few' if len(got) < len(expected) else 'many'} lines"
    if line < headings:
        wanted, found = (text[0][max(0, column - 20) : column + 20] for text in (expected, got))
        return (
            f"the first line differs at column {column + 1}: expected {wanted!a}, found {found!a}"
        )
    found, wanted = (
        ascii(text[line][column]) if column < len(text[line]) else "the row's end"
        for text in (got, expected)
    )
    return f"row {line - headings}, column {column}: expected {wanted}, found {found}"
