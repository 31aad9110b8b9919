"""What a solver's output is held to."""

from __future__ import annotations

from dataclasses import dataclass

from ..maze import compare
from ..maze.model import Maze
from ..maze.problem import Problem
from ..maze.problems import FIND
from ..maze.problems.find_path import UNMARK
from . import variants
from .variants import find_path
from .variants.variant import Variant


@dataclass(frozen=True)
class Rules:
    problem: Problem
    search: str = ""
    by_handout: bool = False
    """A method is held only to what its course's handout states, and not to our statement."""
    reading: Variant | None = None
    """Where the handout allows several searches, the one that this solver is held to."""
    fits_its_reading: bool = True
    is_our_build: bool = False
    """That promises one answer, byte for byte. Others may give any right one."""

    def variants(self) -> list[Variant]:
        return list(variants.of(self.problem).variants(self.search, self.by_handout))

    def reading_notes(self) -> list[str]:
        if not self.reading:
            return []
        if self.fits_its_reading:
            return [f"held to {self.reading.sentence}"]
        return [f"no reading of the handout fits, so held to the nearest: {self.reading.sentence}"]

    def answer(self, maze: Maze) -> str:
        if self.reading and self.reading.allowed_answer:
            return self.reading.allowed_answer(maze)
        return self.problem.answer(maze, self.search)

    def tidied(self, maze: Maze, output: str) -> str:
        """Without what the handout leaves to the student. To unmark takes two marks: ours."""
        if self.by_handout and self.problem is FIND and self.search != UNMARK:
            output = find_path.with_plus_for_marks(maze, output)
        if self.reading:
            output = find_path.with_the_goal_put_back(maze, output)
        return output

    def fault(self, maze: Maze, output: str, answer: str) -> str | None:
        """What is wrong with a tidied `output`, if anything."""
        if not self.is_our_build:
            return self.problem.fault(maze, output, answer, self.search)
        if output + "\n" == answer:
            return "the last line has no line end"
        return compare.describe(*self.comparable(maze, output, answer), self.problem.headings)

    def comparable(self, maze: Maze, output: str, answer: str) -> tuple[list[str], list[str]]:
        if self.is_our_build:
            return output.removesuffix("\n").split("\n"), answer.removesuffix("\n").split("\n")
        return self.problem.comparable(maze, output, answer, self.search)
