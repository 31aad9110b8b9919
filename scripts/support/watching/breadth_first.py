"""The steps of shortest-path: each cell added to the queue or taken from it, then the walk back."""

from __future__ import annotations

from collections import deque
from dataclasses import replace

from check_path import MOVES, NO_PATH

from ..mazes.grids import Cell
from .maze import Maze
from .steps import Action, Algorithm, Run, Step, moved

FIRST_ADD = Action(
    "add {at} (start): mark {at}, distance 0",
    "Mark the start, {at}, at distance 0, and add it to the queue.",
    line="start",
    look="waiting",
    marks=True,
    adds=True,
)
ADD = Action(
    "add {at} ({way}): mark {at}, distance {number}",
    "The move {way} from {source} reaches {at}: mark it and add it to the queue.",
    line="add",
    look="waiting",
    marks=True,
    links=True,
    adds=True,
)
ADD_FINISH = replace(
    ADD,
    text=ADD.text + ", the finish",
    sentence="The move {way} from {source} reaches the finish, {at}, at distance {number}.",
)
TAKE = Action(
    "take {at}",
    "Take {at}, at distance {number}, from the front of the queue.",
    line="take",
    look="visited",
    removes=True,
)
TAKE_WITH_NOTHING_NEW = replace(
    TAKE,
    text="take {at}: nothing to add",
    sentence="Take {at} from the queue. No cell beside it is new, so there is nothing to add.",
    look="dead-end",
)
TAKE_FINISH = replace(
    TAKE,
    text="take {at}: the finish",
    sentence="Take {at} from the queue: it is the finish, so the search stops.",
    line="stop",
)
WALK_FROM = Action(
    "walk back from {at}",
    "Walk back from the finish, {at}: each cell knows which one added it.",
    line="walk",
    look="path",
)
WALK = Action(
    "back to {at}: move {number} is {way}",
    "{source} was added from {at}, so move {number} of the answer is {way}.",
    line="walk",
    look="path",
)
EMPTY = Action(
    "the queue is empty", "The queue is empty, so no path leads to the finish.", line="fail"
)

ALGORITHM = Algorithm(
    title="Breadth-first search",
    opening="Cells wait in a queue, so the search spreads from s, one distance at a time.",
    lines={
        "start": "mark the start and add it to a queue",
        "loop": "repeat:",
        "fail": "  if the queue is empty: NO PATH",
        "take": "  take the cell at the front",
        "stop": "  if it is the finish, stop",
        "each": "  for the moves D, L, R, U:",
        "add": "    if open and new, mark and add",
        "walk": "walk back from the finish",
    },
    legend={
        "waiting": "in the queue",
        "visited": "taken",
        "dead-end": "nothing to add",
        "path": "path",
    },
    numbers="distance from s",
    list_title="Queue with distances, front first",
    entry="{at} at {number}",
    is_queue=True,
)


def run(maze: Maze) -> Run:
    start, finish = maze.find("s")[0], maze.find("f")[0]
    steps = [Step(FIRST_ADD, start)]
    queue, added = deque([start]), {start: steps[0]}
    while True:
        if not queue:
            steps.append(Step(EMPTY, steps[-1].at))
            return Run(ALGORITHM, steps, NO_PATH + "\n")
        at = queue.popleft()
        distance = added[at].number
        if at == finish:
            steps.append(Step(TAKE_FINISH, at, number=distance))
            break
        around = {move: moved(at, MOVES[move]) for move in "DLRU"}
        onward = {
            move: cell
            for move, cell in around.items()
            if maze.cell(cell) in (" ", "f") and cell not in added
        }
        steps.append(Step(TAKE if onward else TAKE_WITH_NOTHING_NEW, at, number=distance))
        for move, cell in onward.items():
            action = ADD_FINISH if cell == finish else ADD
            added[cell] = Step(action, cell, at, move, distance + 1, depth=1)
            steps.append(added[cell])
            queue.append(cell)

    walk = walk_back(finish, added)
    moves = "".join(step.way for step in reversed(walk))
    return Run(ALGORITHM, [*steps, Step(WALK_FROM, finish), *walk], moves + "\n")


def walk_back(finish: Cell, added: dict[Cell, Step]) -> list[Step]:
    walk, edge = [], added[finish]
    while edge.source:
        walk.append(Step(WALK, edge.source, edge.at, edge.way, edge.number, depth=1))
        edge = added[edge.source]
    return walk
