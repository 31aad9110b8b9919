"""Random mazes for a solver, and the smallest one on which it fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

from ..maze.model import Maze
from ..maze.problem import Problem


def least_side(problem: Problem) -> int:
    """Of the longer side, since a maze has two cells or more."""
    return max(2, problem.least_side)


def mazes(problem: Problem, how_many: int, max_size: int, random: Random) -> Iterator[Maze]:
    """Their sides grow, slowly at first, and the last ones reach `max_size`."""
    least = least_side(problem)
    for number in range(1, how_many + 1):
        done = number / how_many
        longer = min(max_size, least + int((max_size - least + 2) * done * (1 + 3 * done) / 4))
        shorter = random.randint(problem.least_side, longer)
        shapes = [(longer, longer), *[(longer, shorter), (shorter, longer)] * 2]
        rows, columns = shapes[0] if problem.is_square else random.choice(shapes)
        family = random.choice(problem.stress_families) if number % 3 == 0 else "random"
        maze = problem.generate(family, rows, columns, random.getrandbits(32))
        # A half turn leaves a mirror as it is, and moves the ends that a family has fixed.
        yield maze if random.random() < 0.5 else Maze.of(*(row[::-1] for row in maze.rows[::-1]))


def shrink(problem: Problem, maze: Maze, fails: Callable[[Maze], bool]) -> None:
    """Tries smaller and smaller mazes while they fail. Steps from one maze can stop short of the
    smallest, so fresh smaller ones are tried too."""
    while smaller := next(filter(fails, smaller_than(problem, maze)), None):
        maze = smaller


def smaller_than(problem: Problem, maze: Maze) -> Iterator[Maze]:
    yield from problem.smaller(maze)
    fresh = mazes(problem, 100, max(maze.height, maze.width), Random(maze.text().encode()))
    yield from (other for other in fresh if other.area < maze.area)
