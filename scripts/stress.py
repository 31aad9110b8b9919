#!/usr/bin/env python3
"""Tests a solver against a reference solver, and finds a tiny maze on which it is wrong.

The solver is the source in PATH, or else COMMAND, which reads a maze on standard input.
Tries generated mazes, small ones first. If the solver is wrong, crashes or hangs, shrinks the maze,
prints it alone on standard output and the failure on standard error, and exits 1.
Ctrl-C while it shrinks prints the smallest maze so far.
"""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import sys
import time
from collections.abc import Callable, Iterator
from random import Random

from support.base.terminal import (
    HOW_TO_GIVE_A_SOLVER,
    Parser,
    count,
    has_colour,
    natural,
    note,
    printable,
    progress,
    run_main,
    say,
    seconds,
)
from support.build import choice, request, workshop
from support.explain import commands, sizes, wording
from support.explain.report import explain
from support.judge import resident, searches
from support.judge.rules import Rules
from support.judge.verdict import Result, Solver
from support.maze import reference
from support.maze.families import generate
from support.maze.programs import FIND, MIRROR, PROGRAMS, SHORTEST, search_options
from support.maze.shrink import shrink
from support.run.command import Command

SMALLEST_SIDE = {MIRROR: 3, FIND: 2, SHORTEST: 2}
# These lists are fixed: any change to them would change the mazes that a seed gives.
MIRROR_FAMILIES = ("random", "empty", "snake", "column-snake", "scattered", "crowded")
WALL_FAMILIES = (
    *("random", "open", "scattered", "across", "rooms"),
    *("perfect", "braided", "snake", "column-snake", "split"),
)


def mazes(program: str, how_many: int, max_size: int, random: Random) -> Iterator[bytes]:
    """Their sides grow, slowly at first, and the last ones reach `max_size`."""
    least = SMALLEST_SIDE[program]
    choices = MIRROR_FAMILIES if program == MIRROR else WALL_FAMILIES
    for number in range(1, how_many + 1):
        done = number / how_many
        longer = min(max_size, least + int((max_size - least + 2) * done * (1 + 3 * done) / 4))
        shorter = random.randint(1 if program == FIND else least, longer)
        shapes = [(longer, longer), *[(longer, shorter), (shorter, longer)] * 2]
        rows, columns = shapes[0] if program == SHORTEST else random.choice(shapes)
        family = random.choice(choices) if number % 3 == 0 else "random"
        maze = generate(program, family, rows, columns, random.getrandbits(32))
        # A half turn leaves a mirror as it is, and moves the ends that a family has fixed.
        yield maze if random.random() < 0.5 else maze[-2::-1] + b"\n"


def attempt(jvm: resident.Resident, solver: Solver, maze: bytes) -> Result:
    program, search = solver.rules.program, solver.rules.search
    answer = reference.answer(program, maze, *search_options(program, search))
    return jvm.judge(solver, maze, answer)


def shrink_and_report(
    jvm: resident.Resident, solver: Solver, number: int, first: Result, time_allowed: float
) -> None:
    """Reports the smallest failure so far, however the shrinking ends."""
    smallest = first
    passed: set[bytes] = set()
    deadline = time.monotonic() + time_allowed

    def fails(maze: bytes) -> bool:
        nonlocal smallest
        if maze in passed:
            return False
        progress(f"shrinking: fails at {size_of(smallest.maze)}, trying {size_of(maze)}")
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        hurried = dataclasses.replace(solver, timeout=min(solver.timeout, left))
        if (failure := attempt(jvm, hurried, maze)).verdict == "AC":
            passed.add(maze)
            return False
        if failure.verdict == "TLE" and hurried != solver:
            raise TimeoutError
        smallest = failure
        return True

    name, findings = f"maze {number} ({size_of(first.maze)})", []
    try:
        progress()
        say(f"{name} gets {first.verdict}: {first.reason}")
        with contextlib.suppress(TimeoutError):
            shrink_fully(solver.rules.program, first.maze, fails)
        if time_allowed:
            findings = sizes.describe(solver, smallest)
        if wording.can_trace(solver, smallest):
            findings += wording.trace(solver, smallest)
    finally:
        progress()
        say(f"{name} fails; shrunk to {size_of(smallest.maze)}")
        report(solver, smallest, findings)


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


def report(solver: Solver, failure: Result, findings: list[str]) -> None:
    sys.stdout.buffer.write(failure.maze)
    sys.stdout.flush()
    program, search = solver.rules.program, solver.rules.search
    lines = explain(solver.rules, failure, has_colour(sys.stderr)) + findings
    if way := searches.way_of(solver, failure):
        lines += searches.describe(way, search)
    shown = way if way and way.has_another_order() else searches.Way(search)
    lines += commands.watch(program, shown, failure.maze, None)
    say("\n    ".join([f"{failure.verdict}: {failure.reason}", *lines]))


def seconds_or_0(text: str) -> float:
    return seconds(text) if float(text) else 0


def arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = Parser(__doc__, "%(prog)s PROGRAM [OPTIONS] (--source PATH | -- COMMAND...)")
    add = parser.add_argument
    add("program", choices=PROGRAMS)
    parser.add_source()
    request.add_options(parser)
    add("--count", type=count, default=300, metavar="N", help="mazes to try; default: 300")
    add("--max-size", type=count, default=50, metavar="N", help="longest side; default: 50")
    add("--seed", type=natural, default=1, metavar="N", help="default: 1")
    add("--timeout", type=seconds, default=5, metavar="S", help="seconds a maze; default: 5")
    add("--shrink-time", type=seconds_or_0, default=20, metavar="S", help="seconds; default: 20")
    options, command = parser.parse_with_command()
    if not (command or options.source):
        parser.error(HOW_TO_GIVE_A_SOLVER)
    if options.max_size < (least := SMALLEST_SIDE[options.program]):
        parser.error(f"--max-size must be {least} or more for {options.program}")
    return options, command


def stress(launch: Command, search: str | None, options: argparse.Namespace) -> int:
    solver = Solver(Rules(options.program, search), launch, options.timeout)
    generated = mazes(options.program, options.count, options.max_size, Random(options.seed))
    has_warned = False
    with resident.kept_for(solver) as jvm:
        for number, maze in enumerate(generated, 1):
            progress(f"maze {number} of {options.count}: {size_of(maze)}")
            result = attempt(jvm, solver, maze)
            if result.warning and not has_warned:
                has_warned = True
                note(f"warning: {result.warning}")
            if result.verdict != "AC":
                shrink_and_report(jvm, solver, number, result, options.shrink_time)
                return 1
    progress()
    say(f"no difference on {options.count} mazes")
    return 0


def main() -> int:
    options, command = arguments()
    asked = request.from_options(options, has_source=not command)
    if command:
        return stress(Command(command), asked.search_for(None), options)
    with workshop.opened(options.source, asked) as shop:
        chosen = choice.choose(shop)
        try:
            launch = shop.build(chosen.candidate)
        except workshop.CompileError as error:
            say("\n    ".join([f"CE: {printable(error.path)} does not compile", *error.lines]))
            return 1
        for line in chosen.notes():
            note(line)
        return stress(launch, chosen.search, options)


if __name__ == "__main__":
    run_main(main)
