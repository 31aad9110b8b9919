"""What a student is told. It shows no hidden case, and no path or option of the teacher's."""

from __future__ import annotations

import re
from pathlib import Path

from ..base.errors import Mistake
from ..base.terminal import printable
from ..explain.report import NOT_RUN, Outcome
from .marks import Mark

HEADING = "Mark: "
SEARCH = re.compile(r"--search (\w+)")
OPTION = re.compile(r"(?<!\S)--(as|exact|with| COMMAND)\b")
CLAUSE = re.compile(r"(?=; |, and )")
STUDENTS_OWN = re.compile(r"\s*(std(out|err): |\d+ \| )")


def report(mark: Mark, points: float | None) -> str:
    """The text to hand out."""
    if mark.obstacle:
        return f"{HEADING}none\n{obstacle(mark)}\n"
    score = f"{mark.share_of(points):g} of {points:g}, with " if points else ""
    lines = [f"{HEADING}{score}{tally(mark.outcomes())}", *openings(mark)]
    for one in mark.reports:
        others = [x for x in one.outcomes if x is not one.lead and x.has_failed()]
        if shown := [x for x in others if x.verdict != "CE" and not x.is_hidden]:
            lines += ["", f"Other failures{f' of the {one.search}' * (len(mark.reports) > 1)}:"]
            lines += [f"{x.verdict:3} {printable(x.name)}: {x.explanation[0]}" for x in shown]
    if hidden := [outcome for outcome in mark.outcomes() if outcome.is_hidden]:
        lines += ["", f"Hidden: {tally(hidden)}"]
    return "\n".join(for_a_student(mark, [*lines, "", *mark.notes])).rstrip() + "\n"


def summary(mark: Mark) -> str:
    """For Gradescope, which lists the cases itself, and must not even count the hidden ones."""
    if mark.obstacle:
        return obstacle(mark)
    shown = [outcome for outcome in mark.outcomes() if not outcome.is_hidden]
    return "\n".join(for_a_student(mark, [tally(shown), *openings(mark), "", *mark.notes]))


def tally(outcomes: list[Outcome]) -> str:
    verdicts = [outcome.verdict for outcome in outcomes]
    passed = f"{verdicts.count('AC')} of {len(verdicts)} cases passed"
    skipped = verdicts.count(NOT_RUN)
    return f"{passed}; the time ran out before {skipped} of them" if skipped else passed


def openings(mark: Mark) -> list[str]:
    lines = []
    for one in mark.reports:
        shown = [outcome for outcome in one.outcomes if not outcome.is_hidden]
        heading = [f"The {one.search}: {tally(shown)}"] if len(mark.reports) > 1 else []
        if opening := heading + one.opening():
            lines += ["", *opening]
    return lines


def obstacle(mark: Mark) -> str:
    """One that came up while the cases ran may tell of a hidden case."""
    reason = [] if mark.was_built else for_a_student(mark, [mark.obstacle or ""])
    return f"not judged: {''.join(reason) or 'ask your teacher why'}"


def for_a_student(mark: Mark, lines: list[str]) -> list[str]:
    """Advice that needs an option is left out, since only the teacher could follow it."""
    kept = []
    for line in map(mark.shortened, lines):
        clauses = CLAUSE.split(SEARCH.sub(r"the \1 search", line))
        if STUDENTS_OWN.match(line):
            kept.append(line)
        elif not OPTION.search(clauses[0]):
            kept.append("".join(clause for clause in clauses if not OPTION.search(clause)))
    return kept


def check_replaceable(path: Path) -> None:
    if path.exists() and not (path.is_file() and path.read_bytes().startswith(HEADING.encode())):
        raise Mistake(f"{path} is not an earlier report, so it is left alone; name another folder")
