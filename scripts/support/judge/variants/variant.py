"""A variant of the reference, and the outputs that it is tried on."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...maze.model import Maze
from ...maze.printed import NO_PATH


class Sample(NamedTuple):
    maze: Maze
    answer: str
    output: str | None
    """None if the solver crashed, hung or flooded."""
    is_right: bool

    def has_a_path(self) -> bool:
        return not self.answer.startswith(NO_PATH)


class Variant(NamedTuple):
    sentence: str
    """What the outputs show, and for a mistake where to look."""
    fits: Callable[[Sample], bool | None]
    """None if the variant says nothing of this maze."""
    allowed_answer: Callable[[Maze], str] | None = None
    """Only for a variant that the handout allows."""
    watch_options: tuple[str, ...] = ()
    """With these, watch.py shows the variant."""


ONLY_WITH_NO_PATH = Variant(
    "of those that were tried, it fails only mazes with no path: "
    "look at what happens when the search runs out of cells",
    lambda sample: sample.is_right or not sample.has_a_path(),
)
