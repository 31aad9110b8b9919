"""Runs a solver on a few dozen small mazes, whose outputs tell its variant."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Iterator

from ..maze.model import Maze
from ..maze.printed import NO_PATH
from ..maze.problem import Problem
from . import variants
from .java_server import JavaServer
from .variants.variant import Sample
from .verdict import Solver

RANDOM_MAZES = 28


@functools.cache
def mazes(problem: Problem) -> list[Maze]:
    """Those with no path come last, since a solver may hang on them."""
    made = []
    for seed in range(RANDOM_MAZES):
        rows = 5 + seed % 4
        columns = rows if problem.is_square else 5 + seed % 5
        made.append(problem.generate("random", rows, columns, seed))
    made.sort(key=lambda maze: problem.answer(maze).startswith(NO_PATH))
    return [*variants.of(problem).telling_mazes, *made]


def samples(solver: Solver, jvm: JavaServer, tried: list[Maze]) -> Iterator[Sample]:
    """A maze is run only when its sample is wanted. The first timeout is the last sample."""
    for maze in tried:
        result = jvm.output(solver, maze)
        yield result.sample()
        if result.verdict == "TLE":
            return


def with_its_reading(solver: Solver, jvm: JavaServer) -> Solver:
    """Holds the solver to the allowed variant that fits the most outputs. The first of them is our
    statement's. No two fit all the telling mazes, so for a right solver those are enough."""
    allowed = [variant for variant in solver.rules.variants() if variant.allowed_answer]
    if not allowed:
        return solver
    problem, fitted = solver.rules.problem, [0] * len(allowed)
    telling = len(variants.of(problem).telling_mazes)
    for count, sample in enumerate(samples(solver, jvm, mazes(problem)), 1):
        fitted = [n + bool(variant.fits(sample)) for n, variant in zip(fitted, allowed)]
        if count == telling == max(fitted):
            break
    best = allowed[fitted.index(max(fitted))]
    rules = dataclasses.replace(solver.rules, reading=best, fits_its_reading=max(fitted) == count)
    return dataclasses.replace(solver, rules=rules)
