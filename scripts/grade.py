#!/usr/bin/env python3
"""Grades a class: each subfolder, zip or source file in FOLDER. Prints the marks as CSV.

A mark is the number of cases passed. A submission that could not be judged has none.
As root, it compiles and runs the students' code as a user who cannot read the cases.
Exits 0 when every submission has its row, whatever the marks.
"""

from __future__ import annotations

import argparse
import contextlib
import csv
import dataclasses
import functools
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from support.base.arguments import Parser
from support.base.errors import Mistake
from support.base.files import CACHE, ROOT
from support.base.main import run_main
from support.base.terminal import note, printable, say
from support.explain import results_file
from support.explain.report import Report
from support.grade import autograder
from support.grade.marks import COLUMNS, Mark
from support.judge import audit
from support.judge import plan as plans
from support.judge.cases import Case
from support.maze.problems import FIND, PROBLEMS
from support.run.sandbox import Sandbox

if sys.platform != "win32":
    from support.grade import guest, privacy

USAGE = "%(prog)s PROGRAM [OPTIONS] (FOLDER | --gradescope ZIP)"
Grader = Callable[[Mark], None]


def arguments() -> argparse.Namespace:
    parser = Parser(__doc__, USAGE)
    add = parser.add_argument
    add("program", choices=PROBLEMS)
    add("folder", nargs="?", type=Path, help="the submissions, one for each student")
    plans.add_solver_options(parser)
    plans.add_case_options(parser, megabytes=512)
    about = "add cases that students are told nothing of; may be repeated"
    add("--hidden", type=Path, action="append", default=[], metavar="PATH", help=about)
    add("--feedback", type=Path, metavar="DIR", help="keep each student's report in this folder")
    add("--gradescope", type=Path, metavar="ZIP", help="write an autograder, and grade nothing")
    about = "take FOLDER as one submission, and write its results for Gradescope"
    add("--json", type=Path, metavar="FILE", help=about)
    options = parser.parse_intermixed_args()
    if bool(options.folder) == bool(options.gradescope):
        parser.error("give either the FOLDER of submissions or --gradescope ZIP")
    if sum(map(bool, (options.feedback, options.gradescope, options.json))) > 1:
        parser.error("give only one of --feedback, --gradescope and --json")
    return options


def checked_cases(plan: plans.Plan) -> list[Case]:
    """A fault in the teacher's own files stops everything, before it can cost anyone a mark."""
    for path in plan.request.course:
        if not path.exists():
            raise Mistake(f"{path} is not a file or a folder")
    search = (plan.request.searches or plan.request.problem.searches)[0]
    cases = plan.cases(search, note)
    for case in cases:
        audit.check(case, [search])
    return cases


@contextlib.contextmanager
def grader(plan: plans.Plan, cases: list[Case], private: list[Path]) -> Iterator[Grader]:
    """While it lasts, students' code can read none of `private`, if that can be arranged."""
    private = [*private, ROOT, CACHE, *plan.hidden, plan.own_cases or ROOT]
    private += [path for case in cases for path in (case.input, *case.saved)]
    with contextlib.ExitStack() as cleanup:
        new_account: Callable[[Path], Sandbox] = Sandbox
        if sys.platform != "win32" and (user := guest.unused_user()):
            cleanup.enter_context(
                privacy.kept_from(functools.partial(guest.can_reach, user), private)
            )
            new_account = functools.partial(guest.Guest, user)
        else:
            note("the students' code runs with your rights; see scripts/docs/grading.md")

        def grade(mark: Mark) -> None:
            mark.board = Report(cases)
            home = tempfile.mkdtemp(prefix="solver-")
            try:
                mark.grade(plan, new_account(Path(home)))
            finally:
                shutil.rmtree(home, ignore_errors=True)

        yield grade


def submissions_in(folder: Path, ours: list[Path]) -> list[Path]:
    """Even a file that cannot be graded gets its row, so that no student is overlooked."""
    if not folder.is_dir():
        raise Mistake(f"{folder} is not a folder; give the one that holds the submissions")
    taken = {path.resolve() for path in ours}
    found = [path for path in sorted(folder.iterdir()) if path.resolve() not in taken]
    found = [path for path in found if not path.name.startswith(".") and path.name != "__MACOSX"]
    if not found:
        raise Mistake(f"{folder} holds no submissions")
    return found


def grade_a_class(options: argparse.Namespace, plan: plans.Plan) -> None:
    cases = checked_cases(plan)
    marks_file = Path(os.path.realpath("/dev/stdout"))
    outputs = [marks_file] if marks_file.is_file() else []
    outputs += [options.feedback] if options.feedback else []
    inputs = [*plan.request.course, *plan.hidden, *filter(None, [plan.own_cases])]
    paths = submissions_in(options.folder, outputs + inputs)
    if options.feedback:
        options.feedback.mkdir(parents=True, exist_ok=True)

    table, unjudged = csv.writer(sys.stdout, lineterminator="\n"), 0
    with grader(plan, cases, [options.folder, *paths, *outputs]) as grade:
        table.writerow(COLUMNS)
        for number, path in enumerate(paths, 1):
            mark = Mark(path, Report([]))
            grade(mark)
            table.writerow(mark.row())
            sys.stdout.flush()
            if options.feedback:
                text = f"{mark.summary()}\n\n" + "\n".join(mark.board.lines(False))
                (options.feedback / f"{path.name}.txt").write_text(text, encoding="utf-8")
            unjudged += bool(mark.obstacle)
            say(printable(f"{number} of {len(paths)}, {path.name}: {mark.in_brief()}"))
    say(f"{len(paths) - unjudged} graded, {unjudged} not judged")


def grade_one(options: argparse.Namespace, plan: plans.Plan) -> None:
    mark = Mark(options.folder, Report([]))
    results_file.check_replaceable(options.json)
    private = [options.folder, *([options.json] if options.json.is_file() else [])]
    with grader(plan, checked_cases(plan), private) as grade:
        grade(mark)
    results_file.write(options.json, [mark.board], mark.summary())
    say(mark.in_brief())


def write_autograder(path: Path, plan: plans.Plan) -> None:
    points = len(checked_cases(plan))
    searches = [(plan.request.searches or plan.request.problem.searches)[0]]
    # The lab's MazeSolverWithStack is tested as a stack, unless --search says otherwise.
    if plan.request.problem is FIND and not plan.request.searches:
        with contextlib.suppress(Mistake):
            plan.cases("stack", plans.ignore)
            searches.append("stack")
    autograder.write(path, plan, searches)
    print(f"Upload {printable(path)}, and set Autograder Points to {points}.")


def main() -> int:
    options = arguments()
    plan = plans.from_options(options, has_source=True)
    plan = dataclasses.replace(plan, hidden=tuple(options.hidden), is_for_marks=True)
    if options.gradescope:
        write_autograder(options.gradescope, plan)
    elif options.json:
        grade_one(options, plan)
    else:
        grade_a_class(options, plan)
    return 0


if __name__ == "__main__":
    run_main(main)
