#!/usr/bin/env python3
"""Grades a class, and prints the marks as CSV.

DOWNLOAD is the zip from Canvas, Moodle or Blackboard, as it comes or unpacked. It may also be a
folder with a subfolder, a zip or a source file for each student.
A mark is the number of cases passed. A submission that could not be judged has none.
The students' code is compiled and run under bubblewrap.
Exits 0 when every submission has its row, whatever the marks, and 2 if there are no marks.
"""

from __future__ import annotations

import argparse
import dataclasses
from pathlib import Path

from support.base.arguments import Parser, seconds
from support.base.main import run_main
from support.grade import autograder, gradebook, gradescope
from support.grade.class_run import ClassRun
from support.judge import plan as plans
from support.maze.problems import PROBLEMS

FOR_A_CLASS = ("output", "feedback", "gradebook", "student")


def arguments() -> argparse.Namespace:
    parser = Parser(__doc__, "%(prog)s PROGRAM [OPTIONS] (DOWNLOAD | --gradescope ZIP)")
    add = parser.add_argument
    add("program", choices=PROBLEMS)
    add("download", nargs="?", type=Path, help="the submissions")
    plans.add_solver_options(parser)
    plans.add_case_options(parser, megabytes=512)
    about = "add cases that students are told nothing of; may be repeated"
    add("--hidden", type=Path, action="append", default=[], metavar="PATH", help=about)
    add("--gradebook", type=Path, metavar="FILE", help="print this CSV of the site's, filled in")
    add("--column", metavar="NAME", help="the gradebook's column for the marks")
    add("--points", type=gradebook.points, metavar="N", help="the gradebook's mark for all cases")
    add("--output", type=Path, metavar="FILE", help="write the table here, and do not print it")
    add("--feedback", type=Path, metavar="DIR", help="write each student's report in this folder")
    about = "grade only the submission with this name or id; may be repeated"
    add("--student", action="append", default=[], metavar="NAME", help=about)
    add("--no-sandbox", action="store_true", help="run code that you trust with your own rights")
    add("--gradescope", type=Path, metavar="ZIP", help="write an autograder, and grade nothing")
    about = "take DOWNLOAD as one submission, and write its results for Gradescope"
    add("--json", type=Path, metavar="FILE", help=about)
    about = f"seconds for a submission on Gradescope; default: {gradescope.BUDGET}"
    add("--budget", type=seconds, metavar="S", help=about)
    add("--guest", action="store_true", help=argparse.SUPPRESS)  # For run_autograder.

    options = parser.parse_intermixed_args()
    if bool(options.download) == bool(options.gradescope):
        parser.error("give either the DOWNLOAD of submissions or --gradescope ZIP")
    if options.gradescope and (options.json or options.no_sandbox):
        parser.error("--json and --no-sandbox do not go with --gradescope")
    if len({bool(options.gradebook), bool(options.column), bool(options.points)}) > 1:
        parser.error("--gradebook, --column and --points go together")
    is_for_gradescope = options.gradescope or options.json
    for name in FOR_A_CLASS:
        if is_for_gradescope and getattr(options, name):
            parser.error(f"--{name} does not go with --gradescope or --json")
    if options.budget and not is_for_gradescope:
        parser.error("--budget goes with --gradescope or --json")
    if options.guest and not options.json:
        parser.error("--guest is for run_autograder only")
    return options


def main() -> int:
    options = arguments()
    plan = plans.from_options(options, has_source=True)
    plan = dataclasses.replace(plan, hidden=tuple(options.hidden), is_for_marks=True)
    budget, is_trusted = options.budget or gradescope.BUDGET, options.no_sandbox
    if options.gradescope:
        autograder.write(options.gradescope, plan, budget)
    elif options.json:
        gradescope.grade(plan, options.download, options.json, budget, is_trusted, options.guest)
    else:
        book = options.gradebook and gradebook.read(
            options.gradebook, options.column, options.points
        )
        run = ClassRun(options.download, options.student, book, options.output, options.feedback)
        run.grade(plan, is_trusted)
    return 0


if __name__ == "__main__":
    run_main(main)
