#!/usr/bin/env python3
"""Compares COMMAND, a solver that reads a maze on standard input, with our program.

Tries generated mazes, small ones first. If COMMAND is wrong, crashes or hangs, shrinks the maze,
prints it alone on standard output and both answers on standard error, and exits 1.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterator
from random import Random

from generate import families, generate
from support.console import Parser, count, natural, progress, run_main, seconds
from support.judge import Result, Solver, excerpt
from support.programs import FIND, MIRROR, PROGRAMS, SEARCHES, SHORTEST, search_options, solve
from support.shrink import shrink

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


def smallest_failure(program: str, maze: bytes, fails: Callable[[bytes], bool]) -> bytes:
    """Shrinking can stop short of the smallest maze, so fresh smaller ones are tried too."""
    while True:
        maze = shrink(program, maze, fails)
        rows = maze.splitlines()
        fresh = mazes(program, 100, max(len(rows), len(rows[0])), Random(maze))
        fewer_cells = (other for other in fresh if cells_in(other) < cells_in(maze))
        smaller = next(filter(fails, fewer_cells), None)
        if smaller is None:
            return maze
        maze = smaller


def cells_in(maze: bytes) -> int:
    return len(maze) - maze.count(b"\n")


def size_of(maze: bytes) -> str:
    rows = maze.splitlines()
    return f"{len(rows)}x{len(rows[0])}"


def report(maze: bytes, answer: str, result: Result) -> None:
    sys.stdout.buffer.write(maze)
    sys.stdout.flush()
    lines = [f"{result.verdict}: {result.reason}"]
    for title, text in ("expected", answer), ("output", result.run.stdout):
        shown = excerpt(
            text, most_lines=2 * len(answer.splitlines()) + 10, most_columns=len(maze) + 80
        )
        lines += [f"{title}:", *(f"    {line}" for line in shown or ["(nothing)"])]
    if result.run.stderr:
        lines += ["stderr:", *(f"    {line}" for line in excerpt(result.run.stderr, most_lines=12))]
    print(*lines, sep="\n", file=sys.stderr)


def main() -> int:
    parser = Parser(__doc__, "%(prog)s PROGRAM [OPTIONS] -- COMMAND...")
    add = parser.add_argument
    add("program", choices=PROGRAMS)
    add("--search", choices=SEARCHES, help="the search of find-path that COMMAND runs")
    add("--count", type=count, default=300, metavar="N", help="mazes to try; default: 300")
    add("--max-size", type=count, default=50, metavar="N", help="longest side; default: 50")
    add("--seed", type=natural, default=1, metavar="N", help="default: 1")
    add("--timeout", type=seconds, default=5, metavar="S", help="seconds a maze; default: 5")
    options, command = parser.parse_with_command()
    program, search = options.program, search_options(options.program, options.search)
    if not command:
        parser.error("give the solver as -- COMMAND, after the options")
    if options.max_size < SMALLEST_SIDE[program]:
        parser.error(f"--max-size must be {SMALLEST_SIDE[program]} or more for {program}")

    solver = Solver(program, command, options.timeout)
    failures: dict[bytes, tuple[str, Result]] = {}

    @functools.lru_cache(maxsize=10_000)
    def fails(maze: bytes) -> bool:
        if failures:
            progress(f"shrinking: fails at {size_of([*failures][-1])}, trying {size_of(maze)}")
        answer = solve(program, maze, *search)
        result = solver.judge(maze, answer)
        if result.verdict != "AC":
            failures[maze] = answer, result
        return result.verdict != "AC"

    generated = mazes(program, options.count, options.max_size, Random(options.seed))
    for number, maze in enumerate(generated, 1):
        progress(f"maze {number} of {options.count}: {size_of(maze)}")
        if fails(maze):
            smallest = smallest_failure(program, maze, fails)
            progress()
            found = f"maze {number} ({size_of(maze)}) fails; shrunk to {size_of(smallest)}"
            print(found, file=sys.stderr)
            report(smallest, *failures[smallest])
            return 1
    progress()
    print(f"no difference on {options.count} mazes", file=sys.stderr)
    return 0


if __name__ == "__main__":
    run_main(main)
