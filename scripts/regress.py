#!/usr/bin/env python3
"""Runs golden cases on our build, or on COMMAND, a solver that reads a maze on standard input.

Gives each case a verdict: AC accepted, WA wrong answer, TLE time limit exceeded, RE runtime error.
Exits 0 if all pass, 1 if one fails, and 2 if there are no cases or one of them is at fault.
"""

from __future__ import annotations

import contextlib
import sys
from itertools import chain
from pathlib import Path

from support.judging import cases
from support.judging.report import explain, fitting_search
from support.judging.verdict import Result, Solver
from support.mazes import reference
from support.programs import FIND, PROGRAMS, SEARCHES, binary, search_options, solve
from support.terminal import (
    GREEN,
    RED,
    Mistake,
    Parser,
    has_colour,
    note,
    paint,
    printable,
    run_main,
    seconds,
)

USAGE = "%(prog)s [PROGRAM] [OPTIONS] [-- COMMAND...]"


def run(case: cases.Case, solver: Solver) -> bool:
    """Prints the verdict and what explains it. True if the case passed."""
    maze, saved = case.maze(), case.answer()
    result = solver.judge(maze, saved)
    shown = [] if result.verdict == "AC" else explanation(case, solver, maze, saved, result)
    verdict = paint(f"{result.verdict:3}", GREEN if result.verdict == "AC" else RED)
    line = f"{verdict} {result.run.seconds * 1000:6.0f} ms  {printable(case.name)}"
    print(line, *shown, sep="\n    ", flush=True)
    return result.verdict == "AC"


def explanation(
    case: cases.Case, solver: Solver, maze: bytes, saved: str, result: Result
) -> list[str]:
    """Before COMMAND is blamed, the case itself is checked."""
    output, notes = result.run.stdout, []
    rows = maze.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").rstrip(b"\n") + b"\n"
    is_plain = not reference.oddity(case.program, rows)
    if result.verdict == "WA" and not solver.exact:
        right = None
        if is_plain:
            right = reference.answer(case.program, rows, *case.options)
        else:
            with contextlib.suppress(Mistake):
                right = solve(case.program, maze, *case.options)
        if right is None:
            notes.append("the saved answer is unchecked: that needs Rust, and a valid maze")
        elif not solver.fault(maze, output, right):
            fit = is_plain and fitting_search(solver, rows, saved)
            blame = f"the output is right, and the saved answer is wrong: see {case.saved}"
            raise Mistake(blame + (f"; it is {fit}" if fit else ""))
        elif solver.fault(maze, saved, right):
            notes.append("the saved answer is wrong too")
        if is_plain and (fit := fitting_search(solver, rows, output)):
            notes.append(f"the output is {fit}")
    if not solver.exact and (oddity := reference.oddity(case.program, maze)):
        notes.append(f"this case is not bare rows, and the solver got it as it is: {oddity}")
    return [result.reason, *explain(solver, maze, saved, result, has_colour(sys.stdout)), *notes]


def main() -> int:
    parser = Parser(__doc__, USAGE)
    add = parser.add_argument
    add("program", nargs="?", choices=PROGRAMS, help="default: all three")
    add("--cases", type=Path, metavar="DIR", help="NAME.in with .out or .ans; default: testdata")
    add("--search", choices=SEARCHES, help="the search of find-path that the solver runs")
    add("--large", action="store_true", help="add mazes up to 1000x1000 for the two searches")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--timeout", type=seconds, default=5, metavar="S", help="seconds a case; default: 5")
    options, command = parser.parse_with_command()
    program = options.program or (FIND if options.search else None)
    if command and not program:
        parser.error("name the PROGRAM that COMMAND solves")
    root = options.cases or cases.STORED
    search = search_options(program or "", options.search)
    found, skipped = cases.find(root, program, search, ours=not command)
    left_out = [
        f"skipped {', '.join(names[:3])}{f' and {len(names) - 3} more' * (len(names) > 3)}: {why}"
        for why, names in skipped.items()
    ]
    if not found:
        advice = "; ".join(left_out) or "a case is NAME.in and NAME.out"
        raise Mistake(f"no cases to run in {root}; {advice}")
    for line in left_out if options.cases else []:
        note(line)

    large = [p for p in PROGRAMS if options.large and program in (p, None)]
    outcomes = []
    for case in chain(found, *(cases.generated(p, search) for p in large)):
        words = command or [binary(case.program), *case.options]
        try:
            outcomes.append(run(case, Solver(case.program, words, options.timeout, not command)))
        except Mistake as mistake:
            raise Mistake(f"{case.name}: {mistake}") from None
        if options.fail_fast and not outcomes[-1]:
            break
    print(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed")
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    run_main(main)
