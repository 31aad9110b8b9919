"""A solver in Java: the statement's method under our driver, or a `main`."""

from __future__ import annotations

import os
import re
import shutil
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..maze.problems import FIND, MIRROR, SHORTEST
from ..run.command import Java, Source
from .candidate import Candidate, Recipe, Site, Standing
from .java_files import MAIN, JavaClass, JavaFile
from .java_project import Project
from .source_text import as_submitted
from .submission import Submission

RECURSIVE, WITH_STACK = "MazeSolver", "MazeSolverWithStack"
GRID = r"\(\s*(?:final\s+)?char\b[\w\s]*\[\s*\][\w\s]*(?:\[\s*\]|\.\.\.)[\w\s]*\)"
ROWS = r"\(\s*(?:final\s+)?String\b[\w\s]*(?:\[\s*\]|\.\.\.)[\w\s]*\)"
PLACE = r"\(\s*(?:final\s+)?int\s+\w+\s*,\s*(?:final\s+)?int\s+\w+\s*\)"
SOLVE = rf"\bString\s+solve\s*{GRID}"

# javac is done before its optimiser would pay, and a solver starts sooner with + on strings inline.
QUICK_START = ["-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline"]
ADVICE = {
    r"package [\w.]+ does not exist": (
        "a library such as algs4.jar must be named by --with or CLASSPATH, or be in the folder"
    ),
    r"symbol: +(class |variable [A-Z][a-z])": (
        "if the course supplies that class, check your package line, and name its file by --with"
    ),
}
NO_CLASS_ADVICE = {r"class, interface,|preview feature": "a file with no class needs Java 25"}


class Statement(NamedTuple):
    classes: tuple[str, ...]
    method: str
    signature: str
    patterns: list[str]
    """What a class that fits has among its members. CLASS stands for its name."""
    driver: str

    def fits(self, one: JavaClass) -> bool:
        name = re.escape(one.name)
        return all(one.has(pattern.replace("CLASS", name)) for pattern in self.patterns)


STATEMENTS = {
    MIRROR.name: Statement(
        ("MirrorPath",),
        "path",
        "String[] path(String[])",
        [rf"\bString\s*\[\s*\]\s*path\s*{ROWS}"],
        "MirrorPathMain",
    ),
    FIND.name: Statement(
        (RECURSIVE, WITH_STACK),
        "findPath",
        "boolean findPath(int, int) and a constructor from char[][]",
        [rf"\b[Bb]oolean\s+findPath\s*{PLACE}", rf"\bCLASS\s*{GRID}"],
        "FindPathMain",
    ),
    SHORTEST.name: Statement(
        ("Solver",),
        "solve",
        "static String solve(char[][])",
        [rf"\bstatic\b[\w\s]*{SOLVE}"],
        "ShortestPathMain",
    ),
}


def candidates(submission: Submission) -> list[Candidate]:
    return Classes(submission).candidates() if submission.starting_points(".java") else []


class Classes:
    """The classes in which the solver may start."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.statement = STATEMENTS[submission.request.problem.name]
        self.project = Project(submission, self.statement.classes)
        files = [self.project.files[path] for path in submission.starting_points(".java")]
        self.files = [file for file in files if not self.is_scaffolding(file)]
        classes = [one for file in self.files for one in file.classes]
        self.untested = other_half_of_the_lab(classes, "".join(submission.request.searches))
        self.classes = [x for x in classes if x.name != self.untested and not is_a_copy(x, classes)]
        self.own = [one for one in self.classes if one.name in self.statement.classes]

    def is_scaffolding(self, file: JavaFile) -> bool:
        is_test = file.is_junit() and not any(map(file.declares, self.statement.classes))
        is_our_driver = any(file.declares(other.driver) for other in STATEMENTS.values())
        return is_test or is_our_driver

    def candidates(self) -> list[Candidate]:
        fitting = [one for one in self.classes if self.statement.fits(one)]
        found = [self.as_method(one) for one in fitting if not self.is_a_stand_in(one)]
        found += [self.as_program(one) for one in self.classes if one.has(MAIN)]
        named = [one for one in self.classes if one.has(rf"\b{self.statement.method}\s*\(")]
        if near := [one for one in self.own + named if one not in fitting]:
            found.append(self.as_misfit(near[0].file, Standing.NEAR_MISS))
        return found or [self.as_misfit(file, Standing.MERE_FILE) for file in self.files[:1]]

    def is_a_stand_in(self, one: JavaClass) -> bool:
        """An old version must not be tested in place of the statement's broken class."""
        parts = self.project.needed_by(one.file)
        return one not in self.own and any(own.file not in parts for own in self.own)

    def as_method(self, one: JavaClass) -> Candidate:
        is_own = one in self.own
        return Candidate(
            f"{one.full_name}.{self.statement.method}",
            Standing.OWN_METHOD if is_own else Standing.METHOD,
            self.parts(one.file),
            partial(self.recipe, one.file, one.full_name, self.statement.driver),
            own_class=one.name if is_own else "",
            search="stack" if one.name == WITH_STACK else None,
            remark=self.remark(),
        )

    def as_program(self, one: JavaClass) -> Candidate:
        name, recipe = f"{one.full_name}.main", partial(self.recipe, one.file, one.full_name, None)
        return Candidate(name, Standing.MAIN, self.parts(one.file), recipe, remark=self.remark())

    def as_misfit(self, file: JavaFile, standing: Standing) -> Candidate:
        recipe = partial(self.recipe, file, "", None)
        lack = f"no class with {self.statement.signature}"
        if not self.submission.request.kind:
            lack += ", and no main that reads the maze"
        if "static" in self.statement.signature and any(one.has(SOLVE) for one in file.classes):
            lack += "; make solve static"
        return Candidate(file.path.stem, standing, self.parts(file), recipe, lack=lack)

    def parts(self, file: JavaFile) -> list[Path]:
        return [part.path for part in self.project.needed_by(file)]

    def remark(self) -> str | None:
        return None

    def recipe(self, file: JavaFile, name: str, driver: str | None, site: Site) -> Recipe:
        javac = site.sandbox.tool("javac", "Java")
        # The first java on the PATH is often an older one, which cannot run what javac makes.
        beside = shutil.which("java", path=str(Path(javac).resolve().parent))
        places = [site.out, *self.project.libraries()]
        java = Java(
            beside or site.sandbox.tool("java", "Java"),
            [javac, *QUICK_START, "-nowarn", "-encoding", "UTF-8", "-d", str(site.out)],
            os.pathsep.join(os.path.abspath(place) for place in places),
            name,
            driver,
            site.ours("support/explain/trace/Calls.java"),
        )
        ours = [site.ours("support/judge/ManyMazes.java")]
        ours += [site.ours(f"java/{driver}.java")] if driver else []

        parts = self.project.needed_by(file)
        helpers = [copy_for_javac(part, part.text, site) for part in parts[1:]]
        # TopCoder compiles a class without its cut blocks, but it may need them here.
        texts = dict.fromkeys([as_submitted(file.text) if driver else file.text, file.text])
        attempts = [
            [*java.javac, "-cp", java.class_path, copy_for_javac(file, text, site), *helpers, *ours]
            for text in texts
        ]
        advice = ADVICE if file.has_a_class_line else {**NO_CLASS_ADVICE, **ADVICE}
        sources = {
            class_name: Source(part.path.name, part.text.split("\n"))
            for part in parts
            for class_name in part.top_level()
            if part.path not in self.submission.course
        }
        return Recipe(attempts, java.command(*java.entry()), advice, sources, java)


def other_half_of_the_lab(classes: list[JavaClass], search: str | None) -> str | None:
    """The lab asks for a class for each of two searches. With both here, one is not tested."""
    if not {RECURSIVE, WITH_STACK} <= {one.name for one in classes}:
        return None
    return RECURSIVE if search == "stack" else WITH_STACK


def is_a_copy(one: JavaClass, classes: list[JavaClass]) -> bool:
    """As in `Solver - Copy.java` beside `Solver.java`."""
    homes = {other.file.path.stem for other in classes if other.full_name == one.full_name}
    return one.name in homes and one.file.path.stem != one.name


def copy_for_javac(file: JavaFile, text: str, site: Site) -> str:
    """The copy is in UTF-8 and has the name that javac asks for, whatever the original had."""
    copy = site.write(Path(str(len(site.originals)), file.name_for_javac), text)
    site.originals[copy] = file.path
    return str(copy)
