"""The rule that says what is tested.

1. The statement's own class with the statement's method; of two, the one in the file of that name.
2. Otherwise a main that reads a small maze and answers in our format, and if none does, the method.
3. With none of these, whatever comes closest, so that the student sees its fault.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..base.errors import Mistake
from ..base.files import decode
from ..base.terminal import some_of
from ..run import process
from . import folders
from .candidate import Candidate, Standing
from .request import METHOD, PROGRAM
from .submission import Submission
from .workshop import CompileError, Workshop, candidates_in

MOST_TRIALS = 20
TRIAL_LIMITS = process.Limits(seconds=5, output_bytes=1 << 20, memory_bytes=512 << 20)
OF_KIND = {
    None: set(Standing),
    METHOD: {Standing.OWN_METHOD, Standing.METHOD, Standing.NEAR_MISS},
    PROGRAM: {Standing.MAIN},
}


@dataclass
class Choice:
    candidate: Candidate
    search: str
    tested: str
    """Such as `Solver.solve in hw5/Solver.java`."""
    remarks: list[str]
    """About what is not tested."""

    def notes(self) -> list[str]:
        return [f"testing {self.tested}", *self.remarks]


def choose(shop: Workshop) -> Choice:
    submission, kind = shop.submission, shop.submission.request.kind
    found = [one for one in candidates_in(submission) if one.standing in OF_KIND[kind]]
    if not found:
        what = {None: "solver", METHOD: "method of the statement", PROGRAM: "main"}[kind]
        where = submission.shown(submission.path)
        raise Mistake(f"{where} holds no {what} in Java, C++, C, Python or Rust")
    try_the_mains(shop, found)
    best = best_of(found)
    if len(best) > 1:
        raise too_many(submission, best)
    chosen, request = best[0], submission.request
    search = "".join(request.searches) or chosen.search or request.problem.searches[0]
    tested = f"{chosen.name} in {submission.shown(chosen.path)}"
    if chosen.search and not request.searches:
        tested += f", as --search {search}"
    return Choice(chosen, search, tested, remarks_on(submission, chosen, found))


def try_the_mains(shop: Workshop, found: list[Candidate]) -> None:
    rivals = [one for one in found if one.standing < Standing.MERE_FILE]
    if len(rivals) < 2 or any(one.standing is Standing.OWN_METHOD for one in rivals):
        return
    mains = [one for one in rivals if one.standing is Standing.MAIN]
    if len(mains) > MOST_TRIALS:
        raise too_many(shop.submission, mains)
    for main in mains:
        main.standing = trial(shop, main)


def trial(shop: Workshop, main: Candidate) -> Standing:
    try:
        launch = shop.build(main)
    except (CompileError, Mistake):
        return Standing.BROKEN_MAIN
    problem = shop.submission.request.problem
    maze = problem.trial_maze
    # It may be any script at all, so it runs where its files do no harm.
    run = process.run(
        launch, maze.text().encode(), TRIAL_LIMITS, is_solver=True, folder=shop.empty_folder()
    )
    output = decode(run.stdout)
    # A program that opens /dev/stdin leaves no sign of reading, except for its answer.
    if not problem.fault(maze, output, problem.answer(maze)):
        return Standing.MAIN_THAT_ANSWERS
    if not run.has_read:
        return Standing.MAIN
    is_in_our_format = re.fullmatch(problem.trial_answers, output.strip())
    return Standing.MAIN_THAT_ANSWERS if is_in_our_format else Standing.MAIN_THAT_READS


def best_of(found: list[Candidate]) -> list[Candidate]:
    """All that share the best claim."""
    programs = [x for x in found if x.standing in (Standing.MAIN_THAT_READS, Standing.BROKEN_MAIN)]
    in_programs = {part for program in programs for part in program.parts}
    # A method that does not fit may be a mere part of a program.
    found = [x for x in found if not (x.standing is Standing.NEAR_MISS and x.path in in_programs)]
    standing = min(one.standing for one in found)
    best = [one for one in found if one.standing is standing]
    if standing is Standing.MAIN_THAT_ANSWERS:
        return best
    best = [one for one in best if one.path.stem.lower() == one.own_class.lower()] or best
    return [one for one in best if not any(one.is_helper_of(other) for other in best)] or best


def too_many(submission: Submission, rivals: list[Candidate]) -> Mistake:
    names = some_of([f"{one.name} in {submission.shown(one.path)}" for one in rivals])
    where = submission.shown(submission.path)
    advice = "give the file of one" if where.is_dir() else "keep one"
    return Mistake(f"{where} holds more than one solver: {names}; {advice}")


def remarks_on(submission: Submission, chosen: Candidate, found: list[Candidate]) -> list[str]:
    remarks = [chosen.remark] if chosen.remark else []
    sources = submission.starting_points(*folders.SOURCES)
    sources = [
        path for path in sources if path.stem not in submission.request.problem.method.classes
    ]
    if unused := [path for path in sources if path not in chosen.parts]:
        remarks.append(f"left out: {some_of([str(submission.shown(path)) for path in unused])}")
    readers = [one for one in found if one.standing is Standing.MAIN_THAT_READS]
    if chosen.standing is Standing.METHOD and readers:
        reader = f"{readers[0].name} in {submission.shown(readers[0].path)}"
        remarks.append(f"{reader} does not answer in our format; to test it, add --as program")
    return remarks
