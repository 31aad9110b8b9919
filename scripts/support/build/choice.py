"""The three rules of scripts/docs/testing.md, which say what is tested."""

from __future__ import annotations

import enum
import re

from ..base.errors import Mistake
from ..base.files import decode
from ..base.terminal import some_of
from ..run import process
from .build_folder import BuildFolder, CompileError
from .languages import LANGUAGES, Builder
from .project import Candidate
from .request import METHOD, PROGRAM

MOST_TRIALS = 20
TRIAL_LIMITS = process.Limits(seconds=5, output_bytes=1 << 20, memory_bytes=512 << 20)
ARCHIVES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".7z", ".rar")


class Trial(enum.Enum):
    """What a main did with the small maze."""

    ANSWERS = "answers"
    READS = "does not answer in our format"
    IGNORES = "does not read the maze"
    BROKEN = "cannot be built"


class Choice:
    def __init__(self, builder: Builder) -> None:
        self.builder, self.submission = builder, builder.submission
        self.request = self.submission.request
        self.method = self.request.problem.method
        self.where = self.submission.shown(self.submission.path)
        self.trials: dict[Candidate, Trial] = {}
        self.left = self.by_the_rules(self.candidates())

    def candidates(self) -> list[Candidate]:
        found, sources = self.builder.candidates(), self.builder.sources
        kind = self.request.kind
        if of_kind := [one for one in found if kind != (PROGRAM if one.is_method else METHOD)]:
            return of_kind
        if len(sources) == 1 and not found:
            return [self.builder.project_of(sources[0]).whole_file(sources[0])]
        what = {None: "solver", METHOD: "method of the statement", PROGRAM: "main"}[kind]
        message = f"{self.where} holds no {what} in {', '.join(one.name for one in LANGUAGES)}"
        if archives := self.submission.starting_points(*ARCHIVES):
            message += f"; unpack the archive {archives[0].name} first"
        elif sources and not kind:
            message += f"; it needs a main, or {self.method.signature}"
        raise Mistake(message)

    def by_the_rules(self, found: list[Candidate]) -> list[Candidate]:
        mains = [one for one in found if not one.is_method]
        methods = [one for one in found if one.is_method]
        own = [one for one in methods if one.simple_class_name in self.method.classes]
        if any(not one.lack for one in own):
            return own  # Rule 1.
        if len(found) == 1:
            return found
        if len(mains) > MOST_TRIALS:
            raise self.too_many(mains)
        self.trials = {main: self.trial(main) for main in mains}
        if answering := [main for main in mains if self.trials[main] is Trial.ANSWERS]:
            return answering  # Rule 2.
        if any(not one.lack for one in methods):
            return own or methods  # Rule 3.
        # No rule fits, so the student is shown what fails: the one program, or else the class.
        is_one_program = list(self.trials.values()) == [Trial.READS]
        return mains if is_one_program else own or methods or mains

    def trial(self, main: Candidate) -> Trial:
        try:
            compiled = self.builder.build(main)
        except Mistake:  # Its compiler may be missing, and the solver be in another language.
            return Trial.BROKEN
        if isinstance(compiled, CompileError):
            return Trial.BROKEN
        problem = self.request.problem
        maze = problem.trial_maze
        # It may be any script at all, so it runs where its files do no harm.
        empty = BuildFolder(self.submission)
        empty.hand_over()
        stdin = maze.text().encode()
        run = process.run(compiled.command, stdin, TRIAL_LIMITS, is_solver=True, folder=empty.out)
        output = decode(run.stdout)
        # A program that opens /dev/stdin leaves no sign of reading, except for its answer.
        if not problem.fault(maze, output, problem.answer(maze)):
            return Trial.ANSWERS
        if not run.has_read:
            return Trial.IGNORES
        return Trial.ANSWERS if re.fullmatch(problem.trial_answers, output.strip()) else Trial.READS

    def own_classes(self) -> list[str]:
        """Those of the statement's classes whose methods are left."""
        names = {one.simple_class_name for one in self.left if one.is_method}
        return [name for name in self.method.classes if name in names]

    def searches(self) -> list[str]:
        of_the_classes = [self.method.classes[name] for name in self.own_classes()]
        return [*(self.request.searches or of_the_classes or self.request.problem.searches[:1])]

    def for_search(self, search: str) -> Candidate | None:
        """None if there is only the statement's class for another search."""
        name, left = self.method.class_for(search), self.left
        if self.own_classes():
            left = [one for one in left if one.simple_class_name == name]
        left = [one for one in left if not one.lack] or left
        at_home = [one for one in left if one.is_method and one.path.stem.lower() == name.lower()]
        if len(at_home or left) > 1:
            raise self.too_many(at_home or left)
        return next(iter(at_home or left), None)

    def described(self, candidate: Candidate) -> str:
        return f"{candidate.name} in {self.submission.shown(candidate.path)}"

    def passed_over(self) -> list[str]:
        """A word on a main that may have been meant as the solver."""
        return [
            f"{self.described(main)} {trial.value}; to test it, add --as program"
            for main, trial in self.trials.items()
            if trial is not Trial.IGNORES and all(one.is_method for one in self.left)
        ][:1]

    def too_many(self, rivals: list[Candidate]) -> Mistake:
        names = [self.described(one) for one in rivals]
        for number, one in enumerate(rivals):
            if self.trials.get(one, Trial.ANSWERS) is not Trial.ANSWERS:
                names[number] += f" (it {self.trials[one].value})"
        advice = "give the file of one" if self.where.is_dir() else "keep one"
        return Mistake(f"{self.where} holds more than one solver: {some_of(names)}; {advice}")
