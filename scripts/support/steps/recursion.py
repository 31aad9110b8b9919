"""The steps of FIND-PATH: one for each call, and one more when a call that marked returns."""

from __future__ import annotations

from ..maze.model import OUTSIDE, Cell
from ..maze.problems import FIND
from .depth_first import Search
from .steps import Action, Run, Step

FIRST_CALL = Action("call {at} (start): mark {at}", marks=True)
CALL = Action("call {at} ({way}): mark {at}", marks=True)
OUTSIDE_CALL = Action("call {at} ({way}): outside, return false")
WALL_CALL = Action("call {at} ({way}): wall, return false")
MARKED_CALL = Action("call {at} ({way}): marked, return false")
CROSSED_OUT_CALL = Action("call {at} ({way}): marked x, return false")
GOAL_CALL = Action("call {at} ({way}): goal, return true")
DEAD_END = Action("back at {at}: dead end, return false")
UNMARK = Action("back at {at}: dead end, leave an x, return false")
SUCCESS = Action("back at {at}: return true")


def run(search: Search, unmark: bool) -> Run:
    """The calls are kept in a list, since a corridor can be deeper than Python's own stack."""
    start = search.start
    steps = [Step(FIRST_CALL, start, number=search.mark(start))]
    calls = [(steps[0], search.around(start))]
    while calls and steps[-1].action is not GOAL_CALL:
        caller, untried = calls[-1]
        if attempt := next(untried, None):
            way, at = attempt
            action = outcome(search, at)
            number = search.mark(at) if action is CALL else 0
            steps.append(Step(action, at, caller.at, way, number, depth=len(calls)))
            if action is CALL:
                calls.append((steps[-1], search.around(at)))
        else:
            calls.pop()
            if unmark:
                search.marks[caller.at] = "x"
            steps.append(Step(UNMARK if unmark else DEAD_END, caller.at, depth=caller.depth))

    # Any calls that are left led to the goal, and return true one after another.
    steps += [Step(SUCCESS, caller.at, depth=caller.depth) for caller, _ in reversed(calls)]
    return Run(steps, search.answer(found=bool(calls)))


def outcome(search: Search, at: Cell) -> Action:
    cell = search.maze.cell(at)
    if cell == OUTSIDE:
        return OUTSIDE_CALL
    if cell == "G":
        return GOAL_CALL
    if cell in FIND.cells.walls():
        return WALL_CALL
    if at in search.marks:
        return CROSSED_OUT_CALL if search.marks[at] == "x" else MARKED_CALL
    return CALL
