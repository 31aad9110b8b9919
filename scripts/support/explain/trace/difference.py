"""Follows the student's calls beside the statement's, to the first difference."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ...maze.model import Cell, Maze
from ...maze.problems.find_path import ORDER
from ...steps import recursion
from ...steps.depth_first import Search
from .recording import Call, Recording

OPEN, GOAL = "open", "the goal"
OUTSIDE, WALL, MARKED = "outside the maze", "a wall", "already marked"


@dataclass(eq=False)
class Due:
    """A call that the statement makes."""

    at: Cell
    way: str
    cell: str
    """What it finds there."""
    calls: list[Due] = field(default_factory=list)

    def is_closed(self) -> bool:
        """It returns false at once, so a class that checks before it calls may leave it out."""
        return self.cell not in (OPEN, GOAL)

    def succeeds(self) -> bool:
        return self.cell == GOAL or (bool(self.calls) and self.calls[-1].succeeds())


class Difference(NamedTuple):
    call: Call
    """The call in which it is."""
    due: Due
    stray: Call | None
    """The call that it should not have made then. With none, it should not have ended so."""
    untried: list[Due]
    """The calls that the statement has still to make there."""

    def missed(self) -> Due | None:
        return next((due for due in self.untried if not due.is_closed()), None)


def due_calls(maze: Maze, unmark: bool) -> Due:
    """The steps of watch.py, as a tree."""
    cells = {
        recursion.FIRST_CALL: OPEN,
        recursion.CALL: OPEN,
        recursion.GOAL_CALL: GOAL,
        recursion.OUTSIDE_CALL: OUTSIDE,
        recursion.WALL_CALL: WALL,
        recursion.MARKED_CALL: MARKED,
        recursion.CROSSED_OUT_CALL: MARKED,
    }
    running: list[Due] = []
    for step in recursion.run(Search(maze, ORDER), unmark).steps:
        if step.action in cells:
            running[step.depth :] = [Due(step.at, step.way, cells[step.action])]
            if step.depth:
                running[-2].calls.append(running[-1])
    return running[0]


def first(recording: Recording, call: Call, due: Due) -> Difference | None:
    untried = due.calls
    for made in call.calls():
        index = next((n for n, one in enumerate(untried) if one.at == made.at), None)
        if index is None or not all(one.is_closed() for one in untried[:index]):
            return Difference(call, due, made, untried)
        if difference := first(recording, made, untried[index]):
            return difference
        untried = untried[index + 1 :]

    # A class may also see the goal beside it, and return true without a call.
    has_more_to_enter = any(one.cell == OPEN for one in untried)
    is_shut_out = due.cell == OPEN and is_turned_away(recording, call)
    is_right = call.value == due.succeeds() and not (has_more_to_enter or is_shut_out)
    return None if is_right else Difference(call, due, None, untried)


def is_turned_away(recording: Recording, call: Call) -> bool:
    """Whether it returned false above the first of the method's calls of itself."""
    is_above = 0 < call.return_line < min(recording.sites, default=0)
    has_been_below = any(isinstance(n, int) and n > call.return_line for n in call.events)
    return is_above and not has_been_below and not call.value
