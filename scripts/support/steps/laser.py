"""The steps of mirror-path: each straight stretch with the cells that it marks, and each turn."""

from __future__ import annotations

from itertools import groupby

from ..maze import beam
from ..maze.model import Cell, Grid, Maze
from .steps import Action, Run, Step, moved

WAYS = {(-1, 0): "up", (0, 1): "right", (1, 0): "down", (0, -1): "left"}

ENTER = Action("enter at {at}, heading {way}")
STRETCH = Action("stretch {way} from {at}, length {number}")
ALONG_ROW = Action("mark {at} with -", marks=True)
ALONG_COLUMN = Action("mark {at} with |", marks=True)
CROSS = Action("mark {at} with +, a crossing", marks=True)
TURN = Action("turn {way} at the mirror {at}")
LEAVE = Action("leave at {at}")
STROKES = {ALONG_ROW: "-", ALONG_COLUMN: "|", CROSS: "+"}


def run(maze: Maze) -> Run:
    grid = maze.grid()
    entry = min(beam.openings(grid))
    inside = [entry, *beam.follow(grid, entry)]
    route = [beyond(grid, entry), *inside, beyond(grid, inside[-1])]

    visits: dict[Cell, int] = {}
    passes = []
    for source, at, following in zip(route, inside, route[2:]):
        way = WAYS[following[0] - at[0], following[1] - at[1]]
        if maze.cell(at) != ".":
            passes.append(Step(TURN, at, way=way))
            continue
        stroke = ALONG_ROW if source[0] == at[0] else ALONG_COLUMN
        action = CROSS if at in visits else stroke
        number = visits.setdefault(at, len(visits) + 1)
        passes.append(Step(action, at, way=way, number=number, depth=1))

    steps = [Step(ENTER, entry, way=passes[0].way)]
    for is_turn, group in groupby(passes, key=lambda step: step.action is TURN):
        part = list(group)
        if not is_turn:
            steps.append(Step(STRETCH, part[0].at, way=part[0].way, number=len(part)))
        steps += part
    steps.append(Step(LEAVE, inside[-1]))

    marks = {step.at: STROKES[step.action] for step in steps if step.action.marks}
    return Run(steps, maze.with_cells(marks).text())


def beyond(grid: Grid, opening: Cell) -> Cell:
    """The place just outside an opening."""
    down, right = beam.inwards(grid, opening)
    return moved(opening, (-down, -right))
