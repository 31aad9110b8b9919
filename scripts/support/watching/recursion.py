"""The steps of FIND-PATH: one for each call, and one more when a call that marked returns."""

from __future__ import annotations

from ..mazes.grids import Cell
from .depth_first import Search
from .maze import OUTSIDE, WALLS
from .steps import Action, Algorithm, Look, Run, Step


def brief_call(reason: str, result: str, because: str, line: str) -> Action:
    """A call that returns at once."""
    text = f"call {{at}} ({{way}}): {reason}, return {result}"
    sentence = f"From {{source}}, try {{way}}: {{at}} is {because}, so return {result}."
    return Action(text, sentence, line, adds=True, removes=True)


FIRST_CALL = Action(
    "call {at} (start): mark {at}",
    "The first call is at the start, {at}, and marks it.",
    line="mark",
    look="trail",
    marks=True,
    adds=True,
)
CALL = Action(
    "call {at} ({way}): mark {at}",
    "From {source}, try {way}: {at} is open, so mark it and go on from there.",
    line="mark",
    look="trail",
    marks=True,
    links=True,
    adds=True,
)
OUTSIDE_CALL = brief_call("outside", "false", "outside the maze", line="outside")
WALL_CALL = brief_call("wall", "false", "a wall", line="closed")
MARKED_CALL = brief_call("marked", "false", "already marked", line="closed")
CROSSED_OUT_CALL = brief_call("marked x", "false", "a known dead end", line="closed")
GOAL_CALL = Action(
    "call {at} ({way}): goal, return true",
    "From {source}, try {way}: {at} is the goal, so return true.",
    line="goal",
    look="path",
    links=True,
    adds=True,
    removes=True,
)
DEAD_END = Action(
    "back at {at}: dead end, return false",
    "All four calls from {at} failed, so it returns false and stays marked.",
    line="fail",
    look="dead-end",
    removes=True,
)
UNMARK = Action(
    "back at {at}: dead end, leave an x, return false",
    "All four calls from {at} failed, so it gets an x and returns false.",
    line="fail",
    look="unmarked",
    removes=True,
)


def success(way: str) -> Action:
    return Action(
        "back at {at}: return true",
        f"The call to the {way} returned true, so {{at}} is on the path.",
        line=way,
        look="path",
        removes=True,
    )


def algorithm(ways: list[str], unmark: bool) -> Algorithm:
    dead_end: dict[Look, str] = (
        {"unmarked": "dead end, unmarked"} if unmark else {"dead-end": "dead end, still marked"}
    )
    closed = "wall, marked or x" if unmark else "a wall or marked"
    return Algorithm(
        title="FIND-PATH, unmarking" if unmark else "FIND-PATH",
        opening="FIND-PATH goes as deep as it can from S, and backs up when it is stuck.",
        lines={
            "outside": "if outside the maze, return false",
            "goal": "if at the goal, return true",
            "closed": f"if {closed}, return false",
            "mark": "mark this cell",
            **{way: f"if FIND-PATH({way}), return true" for way in ways},
            "fail": "unmark it with an x, return false" if unmark else "return false",
        },
        legend={"trail": "trail", **dead_end, "path": "path"},
        numbers="order of the visits",
        list_title="Calls, latest first",
        entry="FIND-PATH{at}",
    )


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
    callee = steps[-1]
    for caller, _ in reversed(calls):
        steps.append(Step(success(callee.way), caller.at, depth=caller.depth))
        callee = caller
    return Run(algorithm(list(search.ways), unmark), steps, search.answer(found=bool(calls)))


def outcome(search: Search, at: Cell) -> Action:
    cell = search.maze.cell(at)
    if cell == OUTSIDE:
        return OUTSIDE_CALL
    if cell == "G":
        return GOAL_CALL
    if cell in WALLS:
        return WALL_CALL
    if at in search.marks:
        return CROSSED_OUT_CALL if search.marks[at] == "x" else MARKED_CALL
    return CALL
