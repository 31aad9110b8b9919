"""What a search leaves behind for the text to show."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..maze.model import Cell


@dataclass(frozen=True)
class Action:
    """A kind of step."""

    text: str
    """The line that is printed. A name in braces stands for a field of the Step."""
    marks: bool = False
    """The cell counts as visited, and gets the step's number."""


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
class Run:
    steps: list[Step]
    answer: str
    numbers: str = "Order of the visits"
    """What the numbers of the marked cells are."""


def moved(place: Cell, by: Cell) -> Cell:
    return place[0] + by[0], place[1] + by[1]
