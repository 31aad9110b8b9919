"""Builds the solvers, times them in turn, and prints the tables."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from ..base.errors import Mistake
from ..base.files import SCRIPTS
from ..base.terminal import progress
from ..maze.problem import Problem
from ..maze.programs import binary

if sys.platform == "win32":
    sys.exit("bench.py: it needs Linux or another Unix")

import resource

BASELINES = SCRIPTS / "baselines"
# As judges link it. Loading C++'s library would take longer than solving a small maze.
# Apple's compiler has no such options.
STATIC_LIBRARIES = [] if sys.platform == "darwin" else ["-static-libstdc++", "-static-libgcc"]
HEADINGS = ("ours ms", "tuned ms", "plain ms", "× tuned", "× plain", "ours MB", "tuned MB")


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def compile_cpp(source: Path, built: Path) -> None:
    progress(f"building {built.name}")
    compiler = os.environ.get("CXX", "g++")
    command = [compiler, "-O3", "-std=c++17", *STATIC_LIBRARIES, "-o", str(built), str(source)]
    try:
        subprocess.run(command, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise Mistake(f"cannot build {source.name} with {compiler}; set CXX to another") from None


def deep_stack() -> None:
    """The plain FIND-PATH needs it, and nothing else gets it."""
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (most, most))


def run(stopwatch: str, solver: str, maze: Path, stdout: int) -> tuple[Cost, bytes]:
    with maze.open("rb") as stdin:
        done = subprocess.run(
            [stopwatch, solver],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            preexec_fn=deep_stack if solver.endswith("find-path.plain") else None,
            check=False,
        )
    if done.returncode != 0:
        raise Mistake(f"{Path(solver).name} failed; try a smaller --side")
    seconds, peak_bytes = done.stderr.split()[-2:]
    return Cost(float(seconds), int(peak_bytes)), done.stdout


def race(stopwatch: str, solvers: list[str], maze: Path, rounds: int) -> list[Cost]:
    """The order turns round, because a place in it can cost time."""
    costs: dict[str, list[Cost]] = {solver: [] for solver in solvers}
    for turn in range(rounds):
        for solver in solvers[:: -1 if turn % 2 else 1]:
            costs[solver].append(run(stopwatch, solver, maze, subprocess.DEVNULL)[0])
    return [Cost(min(runs).seconds, max(r.peak_bytes for r in runs)) for runs in costs.values()]


def print_row(name: str, cells: list[str]) -> None:
    progress()
    padded = [cell.rjust(len(heading)) for cell, heading in zip(cells, HEADINGS)]
    print(f"| {name:26} | {' | '.join(padded)} |", flush=True)


def table(problem: Problem, side: int, rounds: int, seed: int, folder: Path) -> None:
    program = problem.name
    solvers = [
        binary(program),
        str(folder / f"{program}.tuned"),
        str(folder / f"{program}.plain"),
    ]
    stopwatch, maze = str(folder / "stopwatch"), folder / "maze"
    print_row(f"{program} {side}×{side}", list(HEADINGS))
    print(f"|{'-' * 28}|{'|'.join('-' * (len(heading) + 1) + ':' for heading in HEADINGS)}|")
    ratios = []
    for family in (name for name in problem.families if name != "random"):
        progress(f"generating {family}")
        maze.write_bytes(problem.generate(family, side, side, seed).text().encode())
        progress(f"timing {family}")
        if len({run(stopwatch, solver, maze, subprocess.PIPE)[1] for solver in solvers}) != 1:
            sys.exit(f"bench.py: the answers differ for {program}, {family}, {side}x{side}")
        ours, tuned, plain = costs = race(stopwatch, solvers, maze, rounds)
        ratios.append((tuned.seconds / ours.seconds, plain.seconds / ours.seconds))
        cells = [f"{cost.seconds * 1000:.1f}" for cost in costs] + [f"{r:.2f}" for r in ratios[-1]]
        print_row(family, cells + [f"{cost.peak_bytes / 1e6:.1f}" for cost in (ours, tuned)])
    means = [f"{geometric_mean(column):.2f}" for column in zip(*ratios)]
    print_row("geometric mean", ["", "", "", *means, "", ""])
    print()


def print_tables(problems: list[Problem], sides: list[int], rounds: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        compile_cpp(BASELINES / "stopwatch.cpp", Path(folder, "stopwatch"))
        for name in (problem.name for problem in problems):
            compile_cpp(BASELINES / f"{name}.tuned.cpp", Path(folder, f"{name}.tuned"))
            plain = SCRIPTS / "solvers" / name / "accepted" / "textbook.cpp"
            compile_cpp(plain, Path(folder, f"{name}.plain"))
        for side in sides:
            for problem in problems:
                table(problem, side, rounds, seed, Path(folder))
