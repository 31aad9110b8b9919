"""Numbers and labels, whose characters are no cells even when options give each a role."""

from __future__ import annotations

import re

from .rows import Row

SEPARATORS = set(" ,;\t")
GAP = re.compile(r"[ ,;\t]+")
TABLE_ITEM = re.compile(r".?|-?[0-9]+(\.[0-9]*)?")
LETTERS = re.compile(r"[^\W\d_]{3,}")


def table(rows: list[Row], opens: set[str]) -> str | None:
    """Whether taking `opens` for open cells makes cells of the gaps in `22 22 S`."""
    items = (item for row in rows for item in set(GAP.split(row.text)))
    if opens & SEPARATORS and opens - SEPARATORS and all(map(TABLE_ITEM.fullmatch, items)):
        line = next(row.line for row in rows if GAP.search(row.text))
        advice = "keep only the rows, with one character a cell and the same gap between all"
        return f"line {line} looks like part of a table; {advice}"
    return None


def label(rows: list[Row], opens: set[str]) -> str | None:
    """Whether it makes cells of `START`. With no space or dot, letters are the maze itself."""
    if opens & set(" .") and any(map(str.isalpha, opens)):
        for line, text in rows:
            for word in LETTERS.findall(text):
                if len(set(word)) > 2 and opens & set(word):
                    advice = "cut the line if it is no row, or else type cells over the word"
                    return f"line {line}: {word[:20]!r} looks like a word; {advice}"
    return None
