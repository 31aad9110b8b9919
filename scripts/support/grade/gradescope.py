"""Grades one submission, as Gradescope's autograder does."""

from __future__ import annotations

import os
import time
from pathlib import Path

from ..base.terminal import printable, say
from ..explain import results_file
from ..judge.plan import Plan
from . import feedback, marks, sandboxes
from .downloads import Submission
from .scheme import Scheme

BUDGET = 540
"""Gradescope allows ten minutes, and gives 0 to a run that takes longer."""


def grade(
    plan: Plan, path: Path, results: Path, budget: float, is_trusted: bool, is_guest: bool
) -> None:
    deadline = time.monotonic() + budget
    results_file.check_replaceable(results)
    scheme = Scheme(plan)
    new_sandbox = sandboxes.choose(scheme, [path, results], is_trusted, is_guest)
    submission = Submission(path.name, "", {Path(os.path.abspath(path)): path.name})
    mark = marks.grade(submission, scheme, new_sandbox, deadline)
    for outcome in mark.outcomes():
        outcome.explanation[:] = feedback.for_a_student(mark, outcome.explanation)
    # A method may have fewer cases than the assignment has points.
    score = mark.share_of(scheme.points())
    results_file.write(results, mark.reports, feedback.summary(mark), score)
    say(printable(mark.in_brief()))
