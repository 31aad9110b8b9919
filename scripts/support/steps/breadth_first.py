"""The steps of shortest-path: each cell added to the queue or taken from it, then the walk back."""

from __future__ import annotations

from collections import deque

from ..maze.model import Cell, Maze
from ..maze.printed import NO_PATH
from ..maze.problems.shortest_path import MOVES
from .steps import Action, Run, Step, moved

FIRST_ADD = Action("add {at} (start): mark {at}, distance 0", marks=True)
ADD = Action("add {at} ({way}): mark {at}, distance {number}", marks=True)
ADD_FINISH = Action(ADD.text + ", the finish", marks=True)
TAKE = Action("take {at}")
TAKE_WITH_NOTHING_NEW = Action("take {at}: nothing to add")
TAKE_FINISH = Action("take {at}: the finish")
WALK_FROM = Action("walk back from {at}")
WALK = Action("back to {at}: move {number} is {way}")
EMPTY = Action("the queue is empty")
NUMBERS = "Distance from s"


def run(maze: Maze) -> Run:
    start, finish = maze.find("s"), maze.find("f")
    steps = [Step(FIRST_ADD, start)]
    queue, added = deque([start]), {start: steps[0]}
    while True:
        if not queue:
            steps.append(Step(EMPTY, steps[-1].at))
            return Run(steps, NO_PATH + "\n", NUMBERS)
        at = queue.popleft()
        if at == finish:
            steps.append(Step(TAKE_FINISH, at))
            break
        around = {move: moved(at, MOVES[move]) for move in "DLRU"}
        onward = {
            move: cell
            for move, cell in around.items()
            if maze.cell(cell) in (" ", "f") and cell not in added
        }
        steps.append(Step(TAKE if onward else TAKE_WITH_NOTHING_NEW, at))
        for move, cell in onward.items():
            action = ADD_FINISH if cell == finish else ADD
            added[cell] = Step(action, cell, at, move, added[at].number + 1, depth=1)
            steps.append(added[cell])
            queue.append(cell)

    walk = walk_back(finish, added)
    moves = "".join(step.way for step in reversed(walk))
    return Run([*steps, Step(WALK_FROM, finish), *walk], moves + "\n", NUMBERS)


def walk_back(finish: Cell, added: dict[Cell, Step]) -> list[Step]:
    walk, edge = [], added[finish]
    while edge.source:
        walk.append(Step(WALK, edge.source, way=edge.way, number=edge.number, depth=1))
        edge = added[edge.source]
    return walk
