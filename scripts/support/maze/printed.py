"""Reads back what our programs print: perhaps a line such as FOUND, and then rows."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from ..base.errors import Mistake
from .model import MAX_SIDE, TOPCODER, Form, Maze

NO_PATH = "NO PATH"


class Printed(NamedTuple):
    heading: str
    maze: Maze
    """Its rows are not checked, and there may be none."""


def parse(text: str) -> Printed:
    if listed := as_a_list(text):
        return Printed("", listed)
    text = text.strip("\r\n").replace("\r\n", "\n").replace("\r", "\n")
    lines = text.split("\n", MAX_SIDE + 1)
    if len(lines) > MAX_SIDE + 1:
        raise Mistake(f"the input is past the limit of {MAX_SIDE} rows")
    heading, below = lines[0].strip(), Maze(tuple(lines[1:]))
    if re.fullmatch(f"FOUND|{NO_PATH}|[UDLR]+", heading) or is_length(heading, below):
        return Printed(heading, below)
    return Printed("", Maze(tuple(lines)))


def as_a_list(text: str) -> Maze | None:
    """The rows in TopCoder's form or in that of online-judge-tools."""
    if re.match(r'\s*\{\s*"', text):
        parts = text.split('"', 2 * MAX_SIDE)
        has_commas = all(between.strip() == "," for between in parts[2:-1:2])
        if has_commas and len(parts) % 2 and parts[-1].strip() == "}":
            return Maze(tuple(parts[1::2]), TOPCODER)
    if re.match(r"\d+ #", text) and "\n" not in text.rstrip():
        count, *rows = text.split(maxsplit=MAX_SIDE)
        if count == str(len(rows)):
            return Maze(tuple(rows), Form(f"{count} ", " "))
    return None


def is_length(heading: str, maze: Maze) -> bool:
    """A number above a drawn path is from --length. Above any other maze it is a size line."""
    if not heading.isdecimal() or not any(maze.places("f")):
        return False
    if any(maze.places("+")):
        return True
    # A path of one move has no cell between its ends to draw on.
    finish = maze.find("f")
    return heading == "1" and math.dist(next(maze.places("s"), finish), finish) == 1
