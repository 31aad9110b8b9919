"""The marks as our own CSV, and in a few lines."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass

from ..base.terminal import printable
from .marks import Mark

COLUMNS = ("submission", "passed", "cases", "tested", "first_fault", "notes", "id", "late")
ERROR = re.compile(r"\berror\b|\w(Error|Exception)(:|$)")
FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+@-])')
"""Where the decimal mark is a comma, a spreadsheet starts a new cell at each semicolon."""
MISSING = re.compile(
    r"""symbol:\ +(?:class|variable)\ ([A-Z]\w*) | package\ ([\w.]+)\ does\ not\ exist
      | No\ module\ named\ '([\w.]+)' | fatal\ error:\ '?([\w./]+)""",
    re.VERBOSE,
)


@dataclass
class Table:
    rows: list[list[str]]
    delimiter: str = ","
    quotes_all: bool = False
    line_end: str = "\n"
    is_utf_16: bool = False

    def text(self) -> str:
        text = io.StringIO()
        writer = csv.writer(
            text,
            delimiter=self.delimiter,
            lineterminator=self.line_end,
            quoting=csv.QUOTE_ALL if self.quotes_all else csv.QUOTE_MINIMAL,
        )
        writer.writerows(self.rows)
        return text.getvalue()

    def file(self) -> bytes:
        """Without a byte-order mark, Excel garbles all names that are not ASCII."""
        return self.text().encode("utf-16" if self.is_utf_16 else "utf-8-sig")


def of(marks: list[Mark], searches: list[str]) -> Table:
    """Of several searches, each gets a column."""
    extra = searches if len(searches) > 1 else []
    return Table([[*COLUMNS, *extra], *(row(mark, extra) for mark in marks)])


def row(mark: Mark, searches: list[str]) -> list[str]:
    """With no number in it, a submission that was not judged cannot pass for a 0."""
    counts = {report.search: report.passed() for report in mark.reports}
    numbers = [mark.passed(), *(counts[search] for search in searches)]
    passed, *of_searches = ("" if mark.obstacle else str(number) for number in numbers)
    tested = "; ".join(dict.fromkeys(report.tested for report in mark.reports))
    notes = "; ".join(line for line in mark.notes if not line.startswith("testing "))
    texts = [as_text(mark.shortened(text)) for text in (tested, first_fault(mark), notes)]
    one = mark.submission
    return [
        as_text(one.name),
        passed,
        str(mark.cases()),
        *texts,
        as_text(one.id),
        one.late,
        *of_searches,
    ]


def first_fault(mark: Mark) -> str:
    if mark.obstacle:
        return mark.in_brief()
    failures = [outcome for outcome in mark.outcomes() if outcome.has_failed()]
    if not failures:
        return ""
    name, verdict, lines = failures[0][:3]
    errors = [line.removeprefix("stderr: ").strip() for line in lines if ERROR.search(line)]
    if verdict == "CE":
        return f"CE: {(errors or lines)[0]}"
    return f"{verdict} on {name}: {errors[0] if errors and verdict == 'RE' else lines[0]}"


def as_text(cell: str) -> str:
    """A spreadsheet takes what follows an apostrophe for text, and never for a formula."""
    return FORMULA.sub(r"\1'", printable(cell))


def summary(marks: list[Mark]) -> list[str]:
    unjudged = sum(bool(mark.obstacle) for mark in marks)
    broken = sum(any(one.verdict == "CE" for one in mark.outcomes()) for mark in marks)
    graded = f"{len(marks) - unjudged} graded" + f" ({broken} with a compile error)" * bool(broken)
    lines = [f"{graded}, {unjudged} not judged"]
    for name, count in Counter(name for mark in marks for name in missing(mark)).most_common(3):
        if count > 1:
            lines.append(f"{count} cannot find {name}; if the course supplies it, add --with PATH")
    return lines


def missing(mark: Mark) -> list[str]:
    """The classes, modules and headers that it asks for in vain."""
    lines = [line for outcome in mark.outcomes() for line in outcome.explanation]
    return sorted({"".join(groups) for groups in MISSING.findall("\n".join(lines))})
