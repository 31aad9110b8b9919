"""Finds the mistake that fits every output of a solver. A wrong hint is worse than none, so if two
fit, it names neither."""

from __future__ import annotations

from typing import NamedTuple

from ..base.terminal import progress
from ..judge import probes
from ..judge.java_server import JavaServer
from ..judge.variants.variant import Sample, Variant
from ..judge.verdict import Solver
from ..maze.model import PLAIN_ROWS, Maze

MOST_CELLS, MOST_SECONDS = 2 << 20, 2


class Pattern(NamedTuple):
    mistake: Variant
    example: Maze
    """One on which the solver shows it."""


def find(solver: Solver, jvm: JavaServer, seen: list[Sample]) -> Pattern | None:
    """`seen` are the outputs so far."""
    problem = solver.rules.problem
    if any(sample.maze.area > MOST_CELLS for sample in seen):
        return None
    plain = (sample for sample in seen if sample.maze.form == PLAIN_ROWS)
    seen = [sample for sample in plain if not problem.beyond_the_statement(sample.maze)]
    seen.sort(key=lambda sample: (sample.is_right, sample.maze.area))
    left = [
        variant
        for variant in solver.rules.variants()
        if not variant.allowed_answer and all(variant.fits(sample) is not False for sample in seen)
    ]
    if not left:
        return None

    progress("looking for a pattern")
    # A crash on one large maze, which happens to have no path, shows no pattern.
    witnesses = [sample for sample in seen if not sample.is_right and sample.output is not None]
    for sample in probes.samples(solver.within(MOST_SECONDS), jvm, probes.mazes(problem)):
        if not (left := [variant for variant in left if variant.fits(sample) is not False]):
            break
        if not sample.is_right:
            witnesses.append(sample)
    progress()
    shown = [Pattern(one, sample.maze) for one in left for sample in witnesses if one.fits(sample)]
    return shown[0] if len({pattern.mistake.sentence for pattern in shown}) == 1 else None
