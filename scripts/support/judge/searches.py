"""Tells which search of find-path a wrong solver runs, and in which order of the directions."""

from __future__ import annotations

import functools
from itertools import permutations
from typing import NamedTuple

from ..maze import reference
from ..maze.programs import FIND, RECURSION, search_options
from ..maze.reference import ORDER
from .rules import Rules
from .verdict import Result, Solver

TELLING_MAZE = b".####.\n..G#S.\n..#...\n.#.##.\n..#...\n......\n"
"""No two orders leave the same marks on it, whether they unmark or not."""
MOST_TRIED_IN_EVERY_WAY = 50_000


class Way(NamedTuple):
    search: str | None
    order: str = ORDER
    """For the explicit stack, that of the pushes."""

    def answer(self, maze: bytes) -> str:
        return reference.find_path(maze, "".join(search_options(FIND, self.search)), self.order)

    def fits(self, maze: bytes, output: str) -> bool:
        return not Rules(FIND, self.search).fault(maze, output, self.answer(maze))

    def has_another_order(self) -> bool:
        return self.order != ORDER

    def twin(self) -> Way:
        """A stack takes its last push first, so it marks what the reversed recursion marks."""
        if self.search == "unmark":
            return self
        return Way(None if self.search else "stack", self.order[::-1])


def ways(asked: str | None) -> list[Way]:
    """Every way to mark a maze. Of two twins, it holds the one with the search that was asked."""
    searches = "stack" if asked == "stack" else None, "unmark"
    return [Way(search, "".join(order)) for search in searches for order in permutations(ORDER)]


@functools.cache
def ways_on_the_telling_maze(solver: Solver) -> list[Way]:
    output = solver.judge(TELLING_MAZE, Way(solver.rules.search).answer(TELLING_MAZE)).output
    return [way for way in ways(solver.rules.search) if way.fits(TELLING_MAZE, output)]


def way_of(solver: Solver, result: Result) -> Way | None:
    """The way that gives this wrong output. On most mazes many ways give the same marks, and other
    faults can give them by chance. Then one more run of the solver decides."""
    rules = solver.rules
    if result.verdict != "WA" or rules.program != FIND or rules.exact:
        return None
    maze = reference.tidied(FIND, result.maze)
    if reference.oddity(FIND, maze):
        return None
    is_small = len(maze) <= MOST_TRIED_IN_EVERY_WAY
    tried = ways(rules.search) if is_small else ways_on_the_telling_maze(solver)
    fitting = [way for way in tried if way.fits(maze, result.output)]
    if len(fitting) > 1:
        fitting = [way for way in fitting if way in ways_on_the_telling_maze(solver)]
    if not fitting:
        return None
    # A stack that peeks, or that pushes backwards, is the recursion in all but name.
    return Way(None) if fitting[0] == Way(None).twin() and rules.search == "stack" else fitting[0]


def describe(way: Way, asked: str | None) -> list[str]:
    if way == Way(None) and asked == "stack":
        return [
            "it visits north first, as the recursion does; the statement's stack visits west first",
            f"if you meant that, give {option_for(None)}",
        ]
    if not way.has_another_order():
        return [f"the output is that of another search, and fits with {option_for(way.search)}"]
    order = "pushes in the order" if way.search == "stack" else "the order"
    search = "" if way.search == asked else f" with {option_for(way.search)}"
    lines = [f"the output is right for {order} {way.order}{search}, but the statement has {ORDER}"]
    if not (twin := way.twin()).has_another_order():
        wrote = "an explicit stack" if twin.search else "the recursion"
        lines.append(f"(if you wrote {wrote}, the output fits with {option_for(twin.search)})")
    return lines


def option_for(search: str | None) -> str:
    return f"--search {search or RECURSION}"
