"""Finds where an output first differs from an answer."""

from __future__ import annotations

from itertools import zip_longest

from .model import Cell, place_name

BLANKS = " \t\r\n"


def lines(text: str) -> list[str]:
    """Without the blanks at their ends. Only LF and CRLF end a line."""
    text = text.rstrip(BLANKS)
    return [line.rstrip(BLANKS) for line in text.split("\n")] if text else []


def first_difference(got: list[str], expected: list[str]) -> Cell | None:
    for number, (row, right) in enumerate(zip_longest(got, expected)):
        if row != right:
            pairs = enumerate(zip_longest(row or "", right or ""))
            return number, next((column for column, (a, b) in pairs if a != b), 0)
    return None


def describe(got: list[str], expected: list[str], headings: int) -> str | None:
    """`headings` lines stand above the maze."""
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
    return f"{place_name((line - headings, column))}: expected {wanted}, found {found}"
