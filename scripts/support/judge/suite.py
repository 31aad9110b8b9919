"""Runs a solver on its cases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ..base.errors import Mistake
from ..base.files import decode
from ..maze import programs
from ..maze.model import Maze
from ..run.command import Command
from . import audit, cases
from .cases import Case
from .plan import Plan
from .rules import Rules
from .verdict import Question, Result, Solver

MOST_TIMEOUTS_IN_A_ROW, LEAST_SECONDS = 3, 1


def run(solver: Solver, found: list[Case], plan: Plan) -> Iterator[tuple[Case, Result]]:
    """For marks, a solver that keeps timing out gets a fifth of the time, until a case ends in
    that. Being too slow for the large cases costs time only on those."""
    hurried = solver.within(max(LEAST_SECONDS, solver.timeout / 5)) if plan.is_for_marks else solver
    in_a_row: Counter[bool] = Counter()
    for case in found:
        is_large = case.is_generated
        keeps_timing_out = max(in_a_row[False], in_a_row[is_large]) >= MOST_TIMEOUTS_IN_A_ROW
        result = judge(hurried if keeps_timing_out else solver, cases.generate(case))
        in_a_row[is_large] = in_a_row[is_large] + 1 if result.verdict == "TLE" else 0
        yield case, result


def judge(solver: Solver, case: Case) -> Result:
    """A solver gets plain rows. If the file holds more, such as a size line, a program may have
    been written to read that, so it passes if it is right on either."""
    maze = audit.maze_of(case)
    plain = Maze(maze.rows)
    try:
        result = solver.judge(question(solver, case, plain, plain.text().encode()))
    except Mistake as mistake:
        raise Mistake(f"{case.name}: {mistake}") from None
    if result.verdict == "AC" or solver.is_method:
        return result
    saved = decode(case.data()).replace("\r\n", "\n")
    if visible_lines(saved) == visible_lines(plain.text()):
        return result
    # The open cells that make a stripped maze square are not in the file.
    as_saved = question(solver, case, case.problem.read(case.data()), saved.encode())
    if case.problem.reads_lists and case.saved:  # The answer may be a list too, spaced in any way.
        as_saved = as_saved._replace(answer=cases.read_answer(case.saved[0]))
    second = solver.judge(as_saved)
    is_better = second.verdict == "AC" or (second.has_answered and not result.has_answered)
    return second if is_better else result


def question(solver: Solver, case: Case, maze: Maze, stdin: bytes) -> Question:
    if solver.rules.reading:
        return Question(maze, stdin, solver.rules.answer(maze))
    if case.is_generated:
        return Question(maze, stdin, cases.read_answer(case.saved[0]))
    return Question(maze, stdin, case.problem.quick_answer(maze, solver.rules.search))


def visible_lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.split("\n") if line.strip()]


def judge_our_build(case: Case, timeout: float, megabytes: int | None) -> tuple[Solver, Result]:
    """It gets the file as it is. With options that the reference lacks, the saved answer counts."""
    problem, search = case.problem, cases.generate(case).search()
    if search is None or case.is_generated:
        maze = Maze.of(*decode(case.data()).rstrip("\r\n").split("\n"))
        answer = cases.read_answer(case.saved[0])
    else:
        maze = audit.maze_of(case, ours=True)
        answer = problem.answer(maze, search)
    command = Command([programs.binary(problem.name), *case.options])
    solver = Solver(Rules(problem, is_our_build=True), command, timeout, megabytes)
    return solver, solver.judge(Question(maze, case.data(), answer))
