"""Checks a case against the statement, so that no solver is blamed or passed for a bad one."""

from __future__ import annotations

import contextlib
from pathlib import Path

from ..base.terminal import Mistake, note
from ..maze import reference
from ..maze.programs import FIND, SEARCHES, NoBuild, solve
from . import searches
from .cases import Case, read_answer
from .rules import Rules, lines
from .verdict import Result

MOST_CHECKED = 2 << 20
"""The reference would take too long to check a larger maze on which nothing went wrong."""


def check_saved_answers(case: Case, search: str | None) -> None:
    """Refuses an empty answer, and two that disagree."""
    if case.is_generated:
        return
    answers = [read_answer(path) for path in case.saved]
    for path, answer in zip(case.saved, answers):
        if answer.isspace():
            raise Mistake(f"{path} is empty; write the answer in it, or delete it")
    if len(answers) == 2 and not agree(Rules(case.program, search), case.maze(), *answers):
        first, second = case.saved
        raise Mistake(f"{first} and {second.name} disagree; delete the one that is wrong")


def check_for_marks(case: Case, search: str | None) -> None:
    """Refuses, before anyone is graded, a case that would give a wrong mark or none."""
    check_saved_answers(case, search)
    if case.is_generated:
        return
    rules, maze = Rules(case.program, search), case.maze_for_others()
    if oddity := reference.oddity(case.program, maze):
        note(f"{case.input} is not plain rows, and solvers get it as it is: {oddity}")
    saved = expected(case, rules, maze)
    if not case.saved or len(maze) > MOST_CHECKED:
        return
    try:
        right = statement_answer(case, rules, maze)
    except Mistake:
        return
    if rules.fault(maze, saved, right):
        raise Mistake(f"{case.saved[0]} is not the statement's answer; mend it, or delete it")


def agree(rules: Rules, maze: bytes, first: str, second: str) -> bool:
    """Two shortest paths agree, as do all answers that differ only as a solver's may."""
    with contextlib.suppress(Mistake):
        return lines(first) == lines(second) or not rules.fault(maze, first, second)
    return False


def expected(case: Case, rules: Rules, maze: bytes) -> str:
    """The saved answer, or else the statement's."""
    if case.saved:
        return case.answer()
    try:
        return statement_answer(case, rules, maze)
    except Mistake as mistake:
        raise Mistake(
            f"{case.input} has no saved answer, and none can be made: {mistake}"
        ) from None


def statement_answer(case: Case, rules: Rules, maze: bytes) -> str:
    """The reference's. Our build stands in for it on a maze that is not plain rows."""
    known = [[f"--{search}"] for search in SEARCHES if case.program == FIND]
    if case.options and case.options not in known:
        raise Mistake(f"the reference does not know the options {' '.join(case.options)}")
    rows = reference.tidied(case.program, maze)
    if not (oddity := reference.oddity(case.program, rows)):
        return reference.answer(case.program, rows, *case.options)
    if not rules.exact:
        with contextlib.suppress(NoBuild):
            return solve(case.program, maze, *case.options)
    raise Mistake(f"the reference reads only plain rows, and {oddity}")


def can_be_wrong(case: Case, rules: Rules) -> bool:
    """A saved answer can be wrong, but our own build is held to it whatever it is."""
    return bool(case.saved) and not case.is_generated and not rules.exact


def passed_on_a_wrong_answer(case: Case, rules: Rules, result: Result) -> bool:
    if result.verdict == "AC" and can_be_wrong(case, rules) and len(result.maze) <= MOST_CHECKED:
        with contextlib.suppress(Mistake, OSError):
            right = statement_answer(case, rules, result.maze)
            return bool(rules.fault(result.maze, result.output, right))
    return False


def notes_on_failure(case: Case, rules: Rules, result: Result) -> list[str]:
    """What is odd about the case. A `Mistake` if it alone is at fault."""
    notes = []
    if result.verdict == "WA" and can_be_wrong(case, rules):
        notes += notes_on_saved_answer(case, rules, result)
    if not rules.exact and (oddity := reference.oddity(case.program, result.maze)):
        notes.append(f"this case is not plain rows, and the solver got it as it is: {oddity}")
    return notes


def notes_on_saved_answer(case: Case, rules: Rules, result: Result) -> list[str]:
    try:
        right = statement_answer(case, rules, result.maze)
    except Mistake:
        return ["the saved answer is unchecked: that needs Rust, and a valid maze"]
    if not rules.fault(result.maze, result.output, right):
        raise Mistake(blame(case.saved[0], rules, result))
    is_wrong = rules.fault(result.maze, result.answer, right)
    return ["the saved answer is wrong too"] if is_wrong else []


def blame(saved: Path, rules: Rules, result: Result) -> str:
    message = f"the output is right, and the saved answer is wrong: see {saved}"
    rows = reference.tidied(rules.program, result.maze)
    if rules.program != FIND or reference.oddity(FIND, rows):
        return message
    fits = [
        searches.option_for(search)
        for search in (None, *SEARCHES)
        if not rules.fault(rows, result.answer, searches.Way(search).answer(rows))
    ]
    if fits:
        return f"{message}; it is that of another search, and fits with {' or with '.join(fits)}"
    return message
