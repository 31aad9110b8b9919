"""Checks a case before it is used, so that no solver is blamed or passed for a bad one."""

from __future__ import annotations

from pathlib import Path

from ..base.errors import Mistake
from ..maze import printed
from ..maze.model import Maze
from ..maze.problem import Problem
from .cases import Case, read_answer


def check(case: Case, searches: list[str], ours: bool = False) -> None:
    """`searches` are all that are tested. A case with no options of its own serves them all, and
    its saved answer may be for any of them."""
    if case.is_generated:
        return
    if (search := case.search()) is None:
        if not case.saved:
            options = " ".join(case.options)
            raise Mistake(f"{case.input} needs a saved answer: the reference has no {options}")
        return
    maze, wanted = maze_of(case, ours), [search] if case.has_own_options else [search, *searches]
    for path in case.saved:
        if (saved := read_answer(path)).isspace():
            raise Mistake(f"{path} is empty; write the answer in it, or delete it")
        if all(fault(case.problem, maze, saved, one, ours) for one in dict.fromkeys(wanted)):
            raise Mistake(blame(path, case.problem, maze, search, ours))


def maze_of(case: Case, ours: bool = False) -> Maze:
    try:
        return case.problem.read(case.data()) if ours else case.problem.read_case(case.data())
    except Mistake as mistake:
        raise Mistake(f"{case.input}: {mistake}") from None


def right_answer(problem: Problem, maze: Maze, search: str, ours: bool) -> str:
    """Our build against itself would prove nothing."""
    return problem.answer(maze, search) if ours else problem.quick_answer(maze, search)


def fault(problem: Problem, maze: Maze, saved: str, search: str, ours: bool) -> str | None:
    """Where the maze may be a list of rows, so may the answer, with or without a count."""
    if problem.reads_lists:
        rows = printed.parse(saved).maze.rows
        saved = Maze(rows[1:] if rows[:1] == (str(maze.height),) else rows).text()
    plain = Maze(maze.rows)
    return problem.fault(plain, saved, right_answer(problem, plain, search, ours), search)


def blame(path: Path, problem: Problem, maze: Maze, search: str, ours: bool) -> str:
    saved = read_answer(path)
    message = f"the saved answer is wrong in {path}: {fault(problem, maze, saved, search, ours)}"
    others = (other for other in problem.searches if other != search)
    if fitting := [other for other in others if not fault(problem, maze, saved, other, ours)]:
        return f"{message}; it fits with --search {' or '.join(fitting)}"
    return f"{message}; mend it, or delete it"
