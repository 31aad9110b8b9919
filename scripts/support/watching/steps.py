"""What a search leaves behind for the text and the page to show."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..mazes.grids import Cell

Look = Literal["waiting", "visited", "trail", "dead-end", "unmarked", "path", "beam"]
"""How the page draws a cell."""


@dataclass(frozen=True)
class Action:
    """A kind of step. In `text` and `sentence`, a name in braces stands for a field of the Step."""

    text: str
    """The line that is printed."""
    sentence: str
    """What the page says."""
    line: str
    """The name of the algorithm's line to light."""
    look: Look | None = None
    """How the cell looks afterwards, if that changes."""
    marks: bool = False
    """The cell counts as visited, and gets the step's number."""
    links: bool = False
    """A line is drawn from the source to the cell."""
    adds: bool = False
    """The step joins the list: the calls, the stack or the queue."""
    removes: bool = False
    """After that, the list loses its top, or a queue its front."""


class Step(NamedTuple):
    action: Action
    at: Cell
    source: Cell | None = None
    """The neighbour that the step comes from."""
    way: str = ""
    """The direction from there, in the statement's words."""
    number: int = 0
    depth: int = 0


@dataclass
class Algorithm:
    """The words on the page that belong to one search."""

    title: str
    opening: str
    """The sentence before the first step."""
    lines: dict[str, str]
    """By name. A line that is named after a step's way is the one that led to that step."""
    legend: dict[Look, str]
    numbers: str
    """What the numbers in the maze are."""
    list_title: str
    entry: str
    """How the list shows a step, with names in braces as in an Action."""
    is_queue: bool = False


@dataclass
class Run:
    algorithm: Algorithm
    steps: list[Step]
    answer: str
    path: list[Cell] = field(default_factory=list)
    """To show after the last step, for a search whose steps never go over the path."""


def moved(place: Cell, by: Cell) -> Cell:
    return place[0] + by[0], place[1] + by[1]
