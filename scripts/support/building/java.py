"""A solver in Java: the statement's method under our driver, or else a `main`."""

from __future__ import annotations

import functools
import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from check_path import NO_PATH

from ..programs import FIND, MIRROR, ROOT, SHORTEST
from .java_files import MAIN, JavaClass, JavaFile, Project
from .sources import Candidate, Recipe, Submission, tool

RECURSIVE, WITH_STACK = "MazeSolver", "MazeSolverWithStack"
READS_INPUT = r"\bSystem\s*\.\s*(in\b|\*)|\bFileDescriptor\.in\b|\bStdIn\b|\bnew\s+In\(\)"
READS_A_NUMBER = r"\b(nextInt|readInt)\(\)|\bparseInt\(\w+\.(next|nextLine|readLine)\("
SAYS_NO_PATH = rf'"{NO_PATH}(\\r|\\n|%n)*"'

GRID = r"\(\s*(?:final\s+)?char\b[\w\s]*\[\s*\][\w\s]*(?:\[\s*\]|\.\.\.)[\w\s]*\)"
ROWS = r"\(\s*(?:final\s+)?String\b[\w\s]*(?:\[\s*\]|\.\.\.)[\w\s]*\)"
PLACE = r"\(\s*(?:final\s+)?int\s+\w+\s*,\s*(?:final\s+)?int\s+\w+\s*\)"


class Statement(NamedTuple):
    classes: tuple[str, ...]
    method: str
    signature: str
    patterns: list[str]
    """What a class that fits has among its members. CLASS stands for its name."""
    driver: str


STATEMENTS = {
    MIRROR: Statement(
        ("MirrorPath",),
        "path",
        "String[] path(String[])",
        [rf"\bString\s*\[\s*\]\s*path\s*{ROWS}"],
        "MirrorPathMain",
    ),
    FIND: Statement(
        (RECURSIVE, WITH_STACK),
        "findPath",
        "boolean findPath(int, int) and a constructor from char[][]",
        [rf"\b[Bb]oolean\s+findPath\s*{PLACE}", rf"\bCLASS\s*{GRID}"],
        "FindPathMain",
    ),
    SHORTEST: Statement(
        ("Solver",),
        "solve",
        "static String solve(char[][])",
        [rf"\bstatic\b[\w\s]*\bString\s+solve\s*{GRID}"],
        "ShortestPathMain",
    ),
}


def candidates(submission: Submission, search: str | None) -> list[Candidate]:
    finder = Finder(submission, search)
    if not finder.files:
        return []
    return finder.written_for_the_problem() or finder.any_main() or [finder.misfit()]


class Finder:
    def __init__(self, submission: Submission, search: str | None) -> None:
        self.submission, self.search = submission, search
        self.statement = STATEMENTS[submission.program]
        self.project = Project(submission.having(".java"))
        self.files = [file for file in self.project.files.values() if self.may_start_in(file)]
        self.classes = self.of_this_search([one for file in self.files for one in file.classes])
        self.mains = [one for one in self.classes if one.has(MAIN)]

    def may_start_in(self, file: JavaFile) -> bool:
        is_test = file.is_junit() and not any(map(file.declares, self.statement.classes))
        is_our_driver = any(file.declares(other.driver) for other in STATEMENTS.values())
        return self.submission.may_start_in(file.path) and not is_test and not is_our_driver

    def of_this_search(self, classes: list[JavaClass]) -> list[JavaClass]:
        """The lab asks for a class for each of two searches, and both may be here."""
        if not {RECURSIVE, WITH_STACK} <= {one.name for one in classes}:
            return classes
        other = RECURSIVE if self.search == "stack" else WITH_STACK
        return [one for one in classes if one.name != other]

    def written_for_the_problem(self) -> list[Candidate]:
        """The programs that read a maze and print our format, and the classes with the method."""
        programs = [one for one in self.mains if self.is_in_our_format(one)]
        holders = [one for one in self.classes if self.has_the_method(one)]
        # The method may be a mere part of such a program, or of the statement's own class.
        holders = [one for one in holders if one.file not in self.files_of(programs)]
        named = [one for one in holders if one in self.statement_classes()]
        holders = [one for one in holders if one in named or one.file not in self.files_of(named)]
        # If the statement's own class is broken, an old copy must not be tested in its place.
        used = self.files_of(holders + programs)
        if not named and any(one.file not in used for one in self.statement_classes()):
            holders = []
        return [*map(self.under_the_driver, holders), *map(self.as_it_is, programs)]

    def any_main(self) -> list[Candidate]:
        """Beside a method that nearly fits, a `main` that reads nothing is only a demonstration."""
        readers = [one for one in self.mains if self.reads_input(one)]
        if near := [one for one in self.classes if one.has(rf"\b{self.statement.method}\s*\(")]:
            mains = [one for one in readers if any(self.needs(one, other) for other in near)]
        else:
            mains = readers or self.mains
        outermost = [one for one in mains if not any(self.is_helper(one, of) for of in mains)]
        return [self.as_it_is(one) for one in outermost]

    def misfit(self) -> Candidate:
        named = [one.file for one in self.statement_classes()]
        file = (named or self.files)[0]
        return Candidate(
            file.path,
            file.path.stem,
            functools.partial(self.recipe, file, [], False),
            is_last_resort=not named,
            lack=f"no class with {self.statement.signature}, and no main that reads the maze",
        )

    def statement_classes(self) -> list[JavaClass]:
        return [one for one in self.classes if one.name in self.statement.classes]

    def has_the_method(self, one: JavaClass) -> bool:
        name = re.escape(one.name)
        return all(one.has(pattern.replace("CLASS", name)) for pattern in self.statement.patterns)

    def is_in_our_format(self, one: JavaClass) -> bool:
        """Plain rows hold no number, so a `main` that reads one asks for something else."""
        texts = (file.text for file in self.project.needed_by(one.file))
        says_no_path = any(re.search(SAYS_NO_PATH, text) for text in texts)
        return says_no_path and self.reads_input(one) and not self.does(one, READS_A_NUMBER)

    def reads_input(self, one: JavaClass) -> bool:
        return self.does(one, READS_INPUT)

    def does(self, one: JavaClass, pattern: str) -> bool:
        """Helpers with a `main` do not count: the textbook's read input to show themselves off."""
        own, *helpers = self.project.needed_by(one.file)
        files = [own, *(file for file in helpers if not file.has_main())]
        return any(re.search(pattern, file.code) for file in files)

    def files_of(self, classes: list[JavaClass]) -> set[JavaFile]:
        return {file for one in classes for file in self.project.needed_by(one.file)}

    def needs(self, one: JavaClass, other: JavaClass) -> bool:
        return other.file in self.project.needed_by(one.file)

    def is_helper(self, one: JavaClass, of: JavaClass) -> bool:
        return self.needs(of, one) and not self.needs(one, of)

    def under_the_driver(self, one: JavaClass) -> Candidate:
        arguments = [self.statement.driver, one.full_name]
        return Candidate(
            one.file.path,
            f"{one.full_name}.{self.statement.method}",
            functools.partial(self.recipe, one.file, arguments, True),
            search="stack" if one.name == WITH_STACK and not self.search else None,
        )

    def as_it_is(self, one: JavaClass) -> Candidate:
        recipe = functools.partial(self.recipe, one.file, ["-Xss64m", one.full_name], False)
        return Candidate(one.file.path, f"{one.full_name}.main", recipe)

    def recipe(
        self, file: JavaFile, arguments: list[str], has_driver: bool, folder: Path
    ) -> Recipe:
        javac = tool("javac", "Java")
        # The first java on the PATH is often an older one, which cannot run what javac makes.
        java = shutil.which("java", path=str(Path(javac).resolve().parent)) or tool("java", "Java")
        classes = folder / "classes"
        classes.mkdir()
        copies = copy_for_javac(self.project.needed_by(file), folder)
        driver = [ROOT / "scripts" / "java" / f"{self.statement.driver}.java"] if has_driver else []
        places = [classes, os.environ.get("CLASSPATH"), *self.submission.having(".jar")]
        class_path = ["-cp", os.pathsep.join(str(place) for place in places if place)]
        options = ["-nowarn", "-encoding", "UTF-8", "-d", str(classes), *class_path]
        compile_all = [javac, *options, *map(str, [*copies, *driver])]
        # Without the flag, a solver that is stopped leaves a file in the temporary folder.
        return Recipe([compile_all], [java, "-XX:-UsePerfData", *class_path, *arguments], copies)


def copy_for_javac(files: list[JavaFile], folder: Path) -> dict[Path, Path]:
    """Each copy is in UTF-8 and is named for its public class, whatever the original was."""
    copies = {}
    for number, file in enumerate(files):
        copy = folder / str(number) / f"{file.public_class or 'Source'}.java"
        copy.parent.mkdir()
        copy.write_bytes(file.text.encode())
        copies[copy] = file.path
    return copies
