"""The steps of mirror-path: each straight stretch with the cells that it marks, and each turn."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import groupby

from ..mazes import beam
from ..mazes.grids import Cell, Grid
from .maze import Maze
from .steps import Action, Algorithm, Run, Step, moved

WAYS = {(-1, 0): "up", (0, 1): "right", (1, 0): "down", (0, -1): "left"}

ENTER = Action(
    "enter at {at}, heading {way}",
    "The beam enters by the opening at {at}, heading {way}.",
    line="enter",
)
STRETCH = Action(
    "stretch {way} from {at}, length {number}",
    "A straight stretch of length {number} starts at {at}, heading {way}.",
    line="loop",
    adds=True,
)
ALONG_ROW = Action(
    "mark {at} with -",
    "The beam goes {way} through the open cell {at}, and marks it with a dash.",
    line="mark",
    look="beam",
    marks=True,
    links=True,
)
ALONG_COLUMN = replace(
    ALONG_ROW,
    text="mark {at} with |",
    sentence="The beam goes {way} through the open cell {at}, and marks it with a bar.",
)
CROSS = replace(
    ALONG_ROW,
    text="mark {at} with +, a crossing",
    sentence="Heading {way}, the beam crosses itself at {at}, and marks it with a plus.",
    line="cross",
)
TURN = Action(
    "turn {way} at the mirror {at}",
    "The mirror at {at} turns the beam, which now heads {way}.",
    line="turn",
    look="beam",
    links=True,
)
LEAVE = Action(
    "leave at {source}",
    "The beam leaves by the other opening, at {source}.",
    line="leave",
    look="beam",
    links=True,
)
STROKES = {ALONG_ROW: "-", ALONG_COLUMN: "|", CROSS: "+"}

ALGORITHM = Algorithm(
    title="A beam among mirrors",
    opening="A beam goes in at one opening, and each mirror turns it by a right angle.",
    lines={
        "enter": "enter by the first opening",
        "loop": "go straight on, and at each cell:",
        "mark": "  if open, mark it with - or |",
        "cross": "  if marked already, make it +",
        "turn": "  if a mirror, turn a right angle",
        "leave": "  if outside the maze, stop",
    },
    legend={"beam": "beam"},
    numbers="order of the visits",
    list_title="Stretches, latest first",
    entry="{way} from {at}, length {number}",
)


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
            passes.append(Step(TURN, at, source, way))
            continue
        stroke = ALONG_ROW if source[0] == at[0] else ALONG_COLUMN
        action = CROSS if at in visits else stroke
        number = visits.setdefault(at, len(visits) + 1)
        passes.append(Step(action, at, source, way, number, depth=1))

    steps = [Step(ENTER, entry, route[0], passes[0].way)]
    for is_turn, group in groupby(passes, key=lambda step: step.action is TURN):
        part = list(group)
        if not is_turn:
            steps.append(Step(STRETCH, part[0].at, part[0].source, part[0].way, len(part)))
        steps += part
    steps.append(Step(LEAVE, route[-1], inside[-1]))

    marks = {step.at: STROKES[step.action] for step in steps if step.action.marks}
    rows = ["".join(row) for row in maze.with_marks(marks)]
    return Run(ALGORITHM, steps, in_kind(rows, maze.text) + "\n")


def beyond(grid: Grid, opening: Cell) -> Cell:
    """The place just outside an opening."""
    down, right = beam.inwards(grid, opening)
    return moved(opening, (-down, -right))


def in_kind(rows: list[str], text: str) -> str:
    """As mirror-path does, answers TopCoder's form and online-judge-tools' on one line."""
    if text.lstrip().startswith("{"):
        return '{"' + '", "'.join(rows) + '" }'
    if re.match(r"\d+ #", text):
        return " ".join([str(len(rows)), *rows])
    return "\n".join(rows)
