"""One array in source code: of strings, or of lists of characters or digits."""

from __future__ import annotations

import re

from ..base.errors import Mistake
from .rows import CUT, Row, check_limits

# A declaration, and a bracket with a row or a comment behind it.
OPENING = re.compile(r"""(?:[^\n=]*\s*=\s*)?[^\n=;"']*?[\[{](?=\s*(["'\[{]|/[/*]|# |new ))""")
LONGEST_OPENING = 200
FILLER = re.compile(r"\s+|(?://|#).*|/\*.*?\*/|new \w+ ?\[\]|\.toCharArray\(\)")
CLOSING = re.compile(r"[);]+")
KEY = re.compile(r"""(?:\{\s*)?(?:"[^"\n]*"|'[^'\n]*')\s*:""")
STRING = re.compile(r""""([^"\\\n]*)"|'([^'\\\n]{2,})'""")
LIST = re.compile(r"[\[{]([^\[\]{}]*)[\]}]")
ITEM = re.compile(r"""([0-9]|'[^\\]'|"[^\\]")\s*(?:,\s*|$)""")


class Source:
    """A place in the text, which is never in white space or a comment."""

    def __init__(self, text: str, at: int) -> None:
        self.text, self.at, self.line = text, 0, 1
        self.move(at)

    def move(self, to: int) -> None:
        while filler := FILLER.match(self.text, to):
            to = filler.end()
        self.line += self.text.count("\n", self.at, to)
        self.at = to

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.move(match.end())
        return match

    def is_at(self, *symbols: str) -> bool:
        return self.text.startswith(symbols, self.at)


def read(text: str) -> list[Row] | None:
    """The rows of the array, or None if the text does not begin as an array does."""
    first = len(text) - len(text.lstrip())
    opening = OPENING.match(text, first, first + LONGEST_OPENING)
    if not opening:
        return None
    source = Source(text, opening.end())
    rows: list[Row] = []
    while not source.is_at("]", "}"):
        rows.append(read_row(source))
        check_limits(len(rows), 1)
        if source.is_at(","):
            source.move(source.at + 1)
        elif not source.is_at("]", "}"):
            raise Mistake(f"line {source.line}: expected a comma or the end of the array")
    source.move(source.at + 1)
    while source.take(CLOSING):
        pass
    if source.at < len(text):
        raise Mistake(f"line {source.line}: there is more after the array; {CUT}")
    return rows


def read_row(source: Source) -> Row:
    line = source.line
    if source.take(KEY):
        fault = "a JSON object is not read, since each has its own keys"
        raise Mistake(f"line {line}: {fault}; give only its array of rows")
    if string := source.take(STRING):
        return Row(line, string[1] or string[2] or "")
    if items := source.take(LIST):
        # An item has at most two commas, counting the one after it.
        check_limits(1, items[1].count(",") // 2)
        pieces = ITEM.split(items[1].lstrip())
        cells, leftovers = pieces[1::2], pieces[::2]
        if not any(leftovers):
            return Row(line, "".join(cell[len(cell) // 2] for cell in cells))
    raise Mistake(f"line {line}: expected a row, as a string or a list of single cells")
