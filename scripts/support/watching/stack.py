"""The steps of find-path's explicit stack: one for each push and each pop."""

from __future__ import annotations

from dataclasses import replace

from ..mazes.grids import Cell
from .depth_first import Search
from .steps import Action, Algorithm, Run, Step

FIRST_PUSH = Action(
    "push {at} (start)", "Push the start, {at}.", line="start", look="waiting", adds=True
)
PUSH = Action(
    "push {at} ({way})",
    "{at}, {way} of {source}, is open and not marked, so push it.",
    line="push",
    look="waiting",
    adds=True,
)
PUSH_AGAIN = replace(
    PUSH, sentence="{at}, {way} of {source}, is still not marked, so push it again."
)
POP = Action(
    "pop {at}: mark {at}",
    "Pop {at}: it is not the goal, so mark it.",
    line="mark",
    look="visited",
    marks=True,
    links=True,
    removes=True,
)
POP_DEAD_END = replace(
    POP,
    text="pop {at}: mark {at}, dead end",
    sentence="Pop {at} and mark it: a dead end, with no neighbour to push.",
    look="dead-end",
)
POP_MARKED = Action(
    "pop {at}: marked already, nothing to push",
    "Pop {at} again: it is marked by now, and nothing is left to push.",
    line="pop",
    removes=True,
)
POP_GOAL = Action(
    "pop {at}: goal",
    "Pop {at}: it is the goal, and the pushes that led to it form the path.",
    line="goal",
    look="path",
    links=True,
    removes=True,
)
EMPTY = Action("the stack is empty", "The stack is empty, so no path leads to a goal.", line="fail")


def algorithm(ways: list[str]) -> Algorithm:
    return Algorithm(
        title="Search with a stack",
        opening="Cells wait on a stack, so the last one pushed is the next one visited.",
        lines={
            "start": "push the start",
            "loop": "while the stack is not empty:",
            "pop": "  pop a cell",
            "goal": "  if it is the goal, return true",
            "mark": "  mark it",
            "each": f"  for {', '.join(ways)}:",
            "push": "    if open and not marked, push it",
            "fail": "return false",
        },
        legend={
            "waiting": "on the stack",
            "visited": "marked",
            "dead-end": "dead end",
            "path": "path",
        },
        numbers="order of the visits",
        list_title="Stack, top first",
        entry="{at}",
    )


def run(search: Search) -> Run:
    words = algorithm(list(search.ways))
    steps = [Step(FIRST_PUSH, search.start)]
    stack, pushed = [steps[0]], {search.start}
    came_from: dict[Cell, Cell | None] = {}
    while stack:
        top = stack.pop()
        at = top.at
        if at in search.marks:
            # Its neighbours were pushed above this copy of it, so they are all marked too.
            steps.append(Step(POP_MARKED, at))
            continue
        came_from[at] = top.source
        if search.maze.cell(at) == "G":
            steps.append(Step(POP_GOAL, at, top.source))
            return Run(words, steps, search.answer(found=True), way_back(at, came_from))
        onward = [(way, cell) for way, cell in search.around(at) if search.is_open(cell)]
        steps.append(Step(POP if onward else POP_DEAD_END, at, top.source, number=search.mark(at)))
        for way, cell in onward:
            steps.append(Step(PUSH_AGAIN if cell in pushed else PUSH, cell, at, way, depth=1))
            stack.append(steps[-1])
            pushed.add(cell)
    steps.append(Step(EMPTY, steps[-1].at))
    return Run(words, steps, search.answer(found=False))


def way_back(goal: Cell, came_from: dict[Cell, Cell | None]) -> list[Cell]:
    path = [goal]
    while source := came_from[path[-1]]:
        path.append(source)
    return path
