"""A course site's own CSV, with one column filled in and every other cell as it was."""

from __future__ import annotations

import argparse
import csv
import io
import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import UTF_16_MARKS, decode, read_input
from .downloads import Submission
from .marks import Mark
from .sites import MOODLE
from .table import Table

MOST_BYTES = 64 << 20
ASSIGNMENT_ID = re.compile(r" (\(\d+\)|\[[^[]*\] ?\|\d+)$")
"""What Canvas and Blackboard add to an assignment's title."""
DECIMAL = re.compile(r"\d+[.,]\d\d?")


@dataclass
class Gradebook:
    path: Path
    table: Table
    column: int
    points: float

    def rows_of(self, submission: Submission) -> list[list[str]]:
        """The rows of its student: one, or none."""
        if not (submission.site and submission.id):
            return []
        header, *rows = self.table.rows
        site = submission.site
        column = header.index(site.id_header) if site.id_header in header else site.id_column
        if self.column <= column:
            raise Mistake(f"the column {header[self.column]} in {self.path} is not one for marks")
        rows = [row for row in rows if len(row) > self.column]
        if site is MOODLE:
            return [row for row in rows if is_participant(submission, *row[column : column + 2])]
        return [row for row in rows if row[column].strip() == submission.id]

    def check(self, submissions: list[Submission]) -> None:
        owners: dict[int, Submission] = {}
        for one in submissions:
            for number in one.other_ids:
                if self.rows_of(replace(one, id=number)):
                    whose = f"{next(iter(one.files)).name} may be from user {one.id} or {number}"
                    raise Mistake(
                        f"{whose}; rename its files so that only two numbers are in a row"
                    )
            for row in self.rows_of(one):
                if (other := owners.setdefault(id(row), one)) is not one:
                    both = " and ".join(
                        next(iter(x.files), Path(x.name)).name for x in (other, one)
                    )
                    raise Mistake(f"{both} have the same row in {self.path}; keep one")
        if not owners:
            advice = (
                "is it from the download's site and assignment, and does it list these students?"
            )
            raise Mistake(f"no submission matches a row of {self.path}; {advice}")

    def decimal_mark(self) -> str:
        """That of the number nearest to the marks, since a group or a comment may look like one."""
        cells = ((abs(n - self.column), x) for row in self.table.rows for n, x in enumerate(row))
        _, nearest = min((one for one in cells if DECIMAL.fullmatch(one[1])), default=(0, ""))
        return "," if "," in nearest else "."

    def fill(self, marks: list[Mark]) -> list[str]:
        """Returns what the teacher is left to do."""
        decimal_mark, remarks = self.decimal_mark(), []
        for mark in marks:
            one, rows = mark.submission, self.rows_of(mark.submission)
            who = f"{one.name} ({one.id})" if one.id else one.name
            if not rows:
                remarks.append(f"no row of the gradebook is for {who}: {mark.in_brief()}")
            elif mark.obstacle:
                remarks.append(f"the mark of {who} is left as it was: {mark.in_brief()}")
            else:
                for row in rows:
                    row[self.column] = f"{mark.share_of(self.points):.2f}".replace(
                        ".", decimal_mark
                    )
        return remarks


def is_participant(submission: Submission, identifier: str, full_name: str) -> bool:
    """A group's number can be a stranger's, so the name must fit too. That may follow the name of
    a group and `-`. Under blind marking it is the word before the number."""
    word = identifier.rstrip("0123456789")
    pieces = submission.name.split("-")
    names = {letters("".join(pieces[start:])) for start in range(len(pieces))}
    return identifier[len(word) :] == submission.id and bool(
        names & {letters(word), letters(full_name)}
    )


def letters(name: str) -> str:
    """Moodle drops punctuation from a file's name, and macOS may spell its accents another way."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", name))).casefold()


def read(path: Path, column: str, points: float) -> Gradebook:
    data = read_input(path, MOST_BYTES)
    text = decode(data)
    if "\N{REPLACEMENT CHARACTER}" in text or "\0" in text or not text.strip():
        raise Mistake(f"{path} is not a CSV in UTF-8 or UTF-16; give it as the site exports it")
    first_line = text.partition("\n")[0]
    csv.field_size_limit(MOST_BYTES)  # Moodle's holds each online text, with its pictures.
    try:
        delimiter = max(",;\t", key=lambda one: len(next(csv.reader([first_line], delimiter=one))))
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error as error:
        raise Mistake(f"cannot read {path} as a CSV: {error}") from None
    line_end = "\r\n" if first_line.endswith("\r") else "\n"
    table = Table(rows, delimiter, text.startswith('"'), line_end, data.startswith(UTF_16_MARKS))
    return Gradebook(path, table, column_named(column, rows[0], path), points)


def column_named(name: str, header: list[str], path: Path) -> int:
    fitting = [n for n, title in enumerate(header) if name in (title, ASSIGNMENT_ID.sub("", title))]
    if len(fitting) != 1:
        titles = ", ".join(repr(header[n]) for n in fitting or range(len(header)))
        count = "more than one column" if fitting else "no column"
        raise Mistake(f"{path} has {count} {name!r}; give one of {titles}")
    return fitting[0]


def points(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return float(text)
