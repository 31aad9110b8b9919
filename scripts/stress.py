#!/usr/bin/env python3
"""Tests COMMAND, a solver that reads a maze on standard input, against a reference solver.

Tries generated mazes, small ones first. If COMMAND is wrong, crashes or hangs, shrinks the maze,
prints it alone on standard output and the failure on standard error, and exits 1.
Ctrl-C while it shrinks prints the smallest maze so far.
"""

from __future__ import annotations

import contextlib
import dataclasses
import sys
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from support.judging.report import explain, fitting_search
from support.judging.verdict import Result, Solver
from support.mazes import reference
from support.mazes.families import families, generate
from support.mazes.shrink import shrink
from support.programs import FIND, MIRROR, PROGRAMS, SEARCHES, SHORTEST, search_options
from support.terminal import Parser, count, has_colour, natural, progress, run_main, say, seconds

SMALLEST_SIDE = {MIRROR: 3, FIND: 2, SHORTEST: 2}


def mazes(program: str, how_many: int, max_size: int, random: Random) -> Iterator[bytes]:
    """Their sides grow, slowly at first, and the last ones reach `max_size`."""
    least = SMALLEST_SIDE[program]
    for number in range(1, how_many + 1):
        done = number / how_many
        longer = min(max_size, least + int((max_size - least + 2) * done * (1 + 3 * done) / 4))
        shorter = random.randint(1 if program == FIND else least, longer)
        shapes = [(longer, longer), *[(longer, shorter), (shorter, longer)] * 2]
        rows, columns = shapes[0] if program == SHORTEST else random.choice(shapes)
        family = random.choice(families(program)) if number % 3 == 0 else "random"
        maze = generate(program, family, rows, columns, random.getrandbits(32))
        # A half turn leaves a mirror as it is, and moves the ends that a family has fixed.
        yield maze if random.random() < 0.5 else maze[-2::-1] + b"\n"


class Failure(NamedTuple):
    maze: bytes
    answer: str
    result: Result


def attempt(solver: Solver, search: list[str], maze: bytes) -> Failure | None:
    answer = reference.answer(solver.program, maze, *search)
    result = solver.judge(maze, answer)
    return None if result.verdict == "AC" else Failure(maze, answer, result)


def shrink_and_report(
    solver: Solver, search: list[str], number: int, first: Failure, time_allowed: float
) -> None:
    """Reports the smallest failure so far, however the shrinking ends."""
    smallest, passed, deadline = first, set(), time.monotonic() + time_allowed

    def fails(maze: bytes) -> bool:
        nonlocal smallest
        if maze in passed:
            return False
        progress(f"shrinking: fails at {size_of(smallest.maze)}, trying {size_of(maze)}")
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        hurried = dataclasses.replace(solver, timeout=min(solver.timeout, left))
        if not (failure := attempt(hurried, search, maze)):
            passed.add(maze)
            return False
        if failure.result.verdict == "TLE" and hurried != solver:
            raise TimeoutError
        smallest = failure
        return True

    name = f"maze {number} ({size_of(first.maze)})"
    try:
        progress()
        say(f"{name} gets {first.result.verdict}: {first.result.reason}")
        with contextlib.suppress(TimeoutError):
            shrink_fully(solver.program, first.maze, fails)
    finally:
        progress()
        say(f"{name} fails; shrunk to {size_of(smallest.maze)}")
        report(solver, smallest)


def shrink_fully(program: str, maze: bytes, fails: Callable[[bytes], bool]) -> None:
    """Shrinking can stop short of the smallest maze, so fresh smaller ones are tried too."""
    while maze:
        maze = shrink(program, maze, fails)
        rows = maze.splitlines()
        fresh = mazes(program, 100, max(len(rows), len(rows[0])), Random(maze))
        fewer_cells = (other for other in fresh if cells_in(other) < cells_in(maze))
        maze = next(filter(fails, fewer_cells), b"")


def cells_in(maze: bytes) -> int:
    return len(maze) - maze.count(b"\n")


def size_of(maze: bytes) -> str:
    rows = maze.splitlines()
    return f"{len(rows)}x{len(rows[0])}"


def report(solver: Solver, failure: Failure) -> None:
    maze, answer, result = failure
    sys.stdout.buffer.write(maze)
    sys.stdout.flush()
    lines = explain(solver, maze, answer, result, has_colour(sys.stderr))
    if result.verdict == "WA" and (fit := fitting_search(solver, maze, result.run.stdout)):
        lines.append(f"the output is {fit}")
    say("\n    ".join([f"{result.verdict}: {result.reason}", *lines]))


def seconds_or_0(text: str) -> float:
    return seconds(text) if float(text) else 0


def main() -> int:
    parser = Parser(__doc__, "%(prog)s PROGRAM [OPTIONS] -- COMMAND...")
    add = parser.add_argument
    add("program", choices=PROGRAMS)
    add("--search", choices=SEARCHES, help="the search of find-path that COMMAND runs")
    add("--count", type=count, default=300, metavar="N", help="mazes to try; default: 300")
    add("--max-size", type=count, default=50, metavar="N", help="longest side; default: 50")
    add("--seed", type=natural, default=1, metavar="N", help="default: 1")
    add("--timeout", type=seconds, default=5, metavar="S", help="seconds a maze; default: 5")
    add("--shrink-time", type=seconds_or_0, default=20, metavar="S", help="seconds; default: 20")
    options, command = parser.parse_with_command()
    program, search = options.program, search_options(options.program, options.search)
    if not command:
        parser.error("give the solver as -- COMMAND, after the options")
    if options.max_size < SMALLEST_SIDE[program]:
        parser.error(f"--max-size must be {SMALLEST_SIDE[program]} or more for {program}")

    solver = Solver(program, command, options.timeout)
    generated = mazes(program, options.count, options.max_size, Random(options.seed))
    for number, maze in enumerate(generated, 1):
        progress(f"maze {number} of {options.count}: {size_of(maze)}")
        if failure := attempt(solver, search, maze):
            shrink_and_report(solver, search, number, failure, options.shrink_time)
            return 1
    progress()
    say(f"no difference on {options.count} mazes")
    return 0


if __name__ == "__main__":
    run_main(main)
