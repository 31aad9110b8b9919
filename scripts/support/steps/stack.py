"""The steps of find-path's explicit stack: one for each push and each pop."""

from __future__ import annotations

from .depth_first import Search
from .steps import Action, Run, Step

FIRST_PUSH = Action("push {at} (start)")
PUSH = Action("push {at} ({way})")
POP = Action("pop {at}: mark {at}", marks=True)
POP_DEAD_END = Action("pop {at}: mark {at}, dead end", marks=True)
POP_MARKED = Action("pop {at}: marked already, nothing to push")
POP_GOAL = Action("pop {at}: goal")
EMPTY = Action("the stack is empty")


def run(search: Search) -> Run:
    steps = [Step(FIRST_PUSH, search.start)]
    stack = [search.start]
    while stack:
        at = stack.pop()
        if at in search.marks:
            # Its neighbours were pushed above this copy of it, so they are all marked too.
            steps.append(Step(POP_MARKED, at))
            continue
        if search.maze.cell(at) == "G":
            steps.append(Step(POP_GOAL, at))
            return Run(steps, search.answer(found=True))
        onward = [(way, cell) for way, cell in search.around(at) if search.is_open(cell)]
        steps.append(Step(POP if onward else POP_DEAD_END, at, number=search.mark(at)))
        for way, cell in onward:
            steps.append(Step(PUSH, cell, way=way, depth=1))
            stack.append(cell)
    steps.append(Step(EMPTY, steps[-1].at))
    return Run(steps, search.answer(found=False))
