"""What the options say about the maze."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..base.errors import Mistake
from ..maze.model import Cell
from .alphabet import ENDS
from .file import without_selectors

PLACE = re.compile(r" *(-?[0-9]{1,18}) *, *(-?[0-9]{1,18}) *")


class Request(NamedTuple):
    named: dict[str, str]
    """The characters given for a role."""
    places: dict[str, Cell]
    """The row and column given for an end."""
    is_drawn: bool
    cell_width: int | None
    cell_height: int | None


def parse(
    given: dict[str, str], is_drawn: bool, cell_width: int | None, cell_height: int | None
) -> Request:
    """`given` holds the text of --wall, --open, --start and --goal."""
    named, places = {}, {}
    for role, text in given.items():
        if role in ENDS and (place := PLACE.fullmatch(text)):
            places[role] = int(place[1]), int(place[2])
            continue
        named[role] = without_selectors(text)
        if role in ENDS and len(named[role]) != 1:
            raise Mistake(f"--{role} takes one character or ROW,COLUMN, not {text!r}")
    for role, cells in named.items():
        if twice := [c for other in named if other != role for c in named[other] if c in cells]:
            raise Mistake(f"{twice[0]!r} is named by two options")
    if cell_height is not None and not is_drawn:
        raise Mistake("--cell-height needs --drawn")
    return Request(named, places, is_drawn, cell_width, cell_height)
