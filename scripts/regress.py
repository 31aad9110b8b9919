#!/usr/bin/env python3
"""Runs golden cases on our build, or on COMMAND, a solver that reads a maze on standard input.

Gives each case a verdict: AC accepted, WA wrong answer, TLE time limit exceeded, RE runtime error.
Exits 0 if all pass, 1 if one fails, and 2 if there are no cases or one lacks its .out.
"""

from __future__ import annotations

import difflib
from dataclasses import dataclass
from pathlib import Path

from check_path import decode
from support.console import GREEN, RED, Mistake, Parser, paint, run_main, seconds
from support.judge import Result, Solver, excerpt
from support.programs import FIND, PROGRAMS, ROOT, SEARCHES, binary, search_options


@dataclass
class Case:
    program: str
    path: Path
    options: list[str]


def find_cases(root: Path, program: str | None, search: list[str], ours: bool) -> list[Case]:
    """`root` holds one program's cases, or is laid out like testdata."""
    if not root.is_dir():
        raise Mistake(f"{root} is not a folder")
    if any(root.glob("*.in")):
        if not program:
            raise Mistake(f"name the PROGRAM that the cases in {root} are for")
        cases = read_folder(root, program, search)
    else:
        folders = ["", "options", "extended"] if ours else ["options" if search else ""]
        programs = [program] if program else PROGRAMS
        cases = [c for p in programs for f in folders for c in read_folder(root / f / p, p, [])]
    # Another solver is given no options, so it gets only the cases for the search that it runs.
    chosen = [case for case in cases if case.options == search or (ours and not search)]
    if cases and not chosen:
        raise Mistake(f"every case in {root} is for other options; see their .args and --search")
    return chosen


def read_folder(folder: Path, program: str, default_options: list[str]) -> list[Case]:
    cases = []
    for path in sorted(folder.glob("*.in")):
        if not path.with_suffix(".out").is_file():
            raise Mistake(f"{path} has no {path.stem}.out beside it")
        args = path.with_suffix(".args")
        options = decode(args.read_bytes()).split() if args.exists() else default_options
        cases.append(Case(program, path, options))
    return cases


def explain(result: Result, answer: str) -> None:
    print(f"    {result.reason}")
    if result.verdict == "WA" and not result.run.flooded:
        expected, got = answer.splitlines(), result.run.stdout.splitlines()
        diff = difflib.unified_diff(expected, got, "expected", "output", lineterm="")
        for line in excerpt("\n".join(diff)):
            colour = {"-": GREEN, "+": RED}.get(line[:1])
            print("    " + (paint(line, colour) if colour else line))
    for line in excerpt(result.run.stderr, most_lines=12):
        print(f"    stderr: {line}")


def main() -> int:
    usage = "%(prog)s [PROGRAM] [--cases DIR] [--search stack|unmark] [--timeout S] [-- COMMAND...]"
    parser = Parser(__doc__, usage)
    add = parser.add_argument
    add("program", nargs="?", choices=PROGRAMS, help="default: all three")
    add("--cases", type=Path, metavar="DIR", help="NAME.in and NAME.out; default: testdata")
    add("--search", choices=SEARCHES, help="the search of find-path that the solver runs")
    add("--timeout", type=seconds, default=5, metavar="S", help="seconds a case; default: 5")
    options, command = parser.parse_with_command()
    program = options.program or (FIND if options.search else None)
    if command and not program:
        parser.error("name the PROGRAM that COMMAND solves")
    root = options.cases or ROOT / "testdata"
    search = search_options(program or "", options.search)
    cases = find_cases(root, program, search, ours=not command)
    if not cases:
        raise Mistake(f"no cases to run in {root}; a case is NAME.in and NAME.out")

    failed = 0
    for case in cases:
        words = command or [binary(case.program), *case.options]
        solver = Solver(case.program, words, options.timeout, exact=not command)
        saved = decode(case.path.with_suffix(".out").read_bytes())
        answer = "\n".join(saved.rstrip("\r\n").splitlines()) + "\n"
        name = case.path.relative_to(root).with_suffix("")
        try:
            result = solver.judge(case.path.read_bytes(), answer)
        except Mistake as mistake:
            raise Mistake(f"{name}: {mistake}") from None
        verdict = paint(f"{result.verdict:3}", GREEN if result.verdict == "AC" else RED)
        print(f"{verdict} {result.run.seconds * 1000:6.0f} ms  {name}", flush=True)
        if result.verdict != "AC":
            failed += 1
            explain(result, answer)
    print(f"{len(cases) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    run_main(main)
