"""Gives a solver's run a verdict."""

from __future__ import annotations

from dataclasses import dataclass

import check_path

from . import process
from .console import Mistake
from .programs import FIND, SHORTEST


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
        most_output = (1 << 20) + 4 * (len(maze) + len(answer))
        run = process.run(self.command, maze, self.timeout, most_output)
        if run.flooded:
            return Result("WA", f"stopped after printing over {most_output:,} bytes", run)
        if run.timed_out:
            return Result("TLE", f"stopped after {self.timeout:g} s", run)
        if run.status != 0:
            how = f"exit status {run.status}" if run.status > 0 else f"signal {-run.status}"
            return Result("RE", f"ended with {how}", run)
        fault = self.fault(maze, run.stdout, answer)
        return Result("WA" if fault else "AC", fault or "", run)

    def fault(self, maze: bytes, output: str, answer: str) -> str | None:
        if self.exact:
            return difference(output.splitlines(keepends=True), answer.splitlines(keepends=True))
        if self.program == SHORTEST:
            try:
                return check_path.fault(maze, output, answer)
            except check_path.Trouble as trouble:
                raise Mistake(str(trouble)) from None
        got, expected = lines(output), lines(answer)
        if self.program == FIND:
            got, expected = mark_start_alike(got, expected), mark_start_alike(expected, got)
        return difference(got, expected)


def lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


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


def difference(got: list[str], expected: list[str]) -> str | None:
    for number, (row, right) in enumerate(zip(got, expected), 1):
        if row != right:
            same = (i for i, (a, b) in enumerate(zip(row, right)) if a != b)
            column = next(same, min(len(row), len(right))) + 1
            return f"the output differs at line {number}, column {column}"
    if len(got) != len(expected):
        return f"the output has too {'few' if len(got) < len(expected) else 'many'} lines"
    return None


def excerpt(text: str, most_lines: int = 60, most_columns: int = 200) -> list[str]:
    """As much of `text` as is worth showing, safe for a terminal. It keeps both ends, because
    Java names an error first and Python last."""
    rows, half = text.splitlines(), most_lines // 2
    if len(rows) > most_lines + 1:
        rows[half:-half] = [f"... {len(rows) - 2 * half:,} more lines"]
    shown = []
    for row in rows:
        cut = row[:most_columns].expandtabs() + " ..." * (len(row) > most_columns)
        shown.append("".join(c if c.isprintable() else ascii(c)[1:-1] for c in cut))
    return shown
