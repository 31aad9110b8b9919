"""A solver in Python: a program, or TopCoder's class under our driver.

The interpreter of this script runs it.
"""

from __future__ import annotations

import functools
import re
import sys
from pathlib import Path

from ..programs import MIRROR, ROOT
from .sources import Candidate, Recipe, Submission, argument, reachable, read_text

DRIVER = ROOT / "scripts" / "python" / "mirror_path_main.py"
CHECK_SYNTAX = "import py_compile, sys; sys.exit(not py_compile.compile(*sys.argv[1:]))"

COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]* | ("{3}|'{3}).*?(?:\1|\Z) | (["'])(?:\\.|(?!\2)[^\\\n])*\2?""",
    re.DOTALL | re.VERBOSE,
)
STATEMENT = r"(?m)^(?!(?:def|class|import|from)\b)\w|^(?:import|from)\b.*;[ \t]*\w"
"""A line that does something when the file is run."""
READS_INPUT = r"\bstdin\b|\bfileinput\b|\binput\s*\(|\b(?:open|read)\(\s*0\b"
TOPCODER_S_CLASS = r"(?ms)^class\s+MirrorPath\b.*^[ \t]+def\s+path\s*\("


def candidates(submission: Submission) -> list[Candidate]:
    project = Project(submission)
    files = project.starting_points()
    programs = [path for path in files if project.has(path, STATEMENT)]
    if submission.program == MIRROR:
        parts = {part for path in programs if project.reads(path) for part in project.parts(path)}
        holders = [path for path in files if project.has(path, TOPCODER_S_CLASS)]
        if holders and parts.isdisjoint(holders):
            return [under_the_driver(path) for path in holders]
    if not programs:
        return [misfit(path) for path in files[:1]]
    helpers = {helper for path in files for helper in project.uses(path)}
    outermost = [path for path in programs if path not in helpers or project.has(path, "__name__")]
    return [as_it_is(path, project.reads(path)) for path in outermost or programs]


class Project:
    """The Python files of a submission. Each is read only if it is wanted."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.files = submission.having(".py")
        self.code = functools.cache(read_code)

    def starting_points(self) -> list[Path]:
        if self.submission.path.is_dir():
            return [path for path in self.files if not self.is_test(path)]
        return [path for path in self.files if path == self.submission.path]

    def has(self, path: Path, pattern: str) -> bool:
        return bool(re.search(pattern, self.code(path)))

    def imported(self, path: Path) -> set[str]:
        lines = re.findall(r"(?m)(?:^|;)[ \t]*(?:from|import)\b([^;\n]*)", self.code(path))
        return set(re.findall(r"\w+", " ".join(lines)))

    def is_test(self, path: Path) -> bool:
        return path.name.startswith("test_") or bool(self.imported(path) & {"unittest", "pytest"})

    def uses(self, path: Path) -> list[Path]:
        names = self.imported(path) - {path.stem}
        return [other for other in self.files if other.stem in names]

    def parts(self, path: Path) -> list[Path]:
        return reachable(path, self.uses)

    def reads(self, path: Path) -> bool:
        """Whether the program reads standard input, which a demonstration or setup.py does not."""
        return any(self.has(part, READS_INPUT) for part in self.parts(path))


def read_code(path: Path) -> str:
    return COMMENT_OR_STRING.sub(" ", read_text(path))


def under_the_driver(path: Path) -> Candidate:
    return Candidate(path, "MirrorPath.path", functools.partial(recipe, path, [str(DRIVER)]))


def as_it_is(path: Path, reads_input: bool) -> Candidate:
    run_alone = functools.partial(recipe, path, [])
    return Candidate(path, "the program", run_alone, is_last_resort=not reads_input)


def misfit(path: Path) -> Candidate:
    lack = "only definitions; a solver in Python reads the maze and prints the answer"
    run_alone = functools.partial(recipe, path, [])
    return Candidate(path, "the program", run_alone, is_last_resort=True, lack=lack)


def recipe(path: Path, driver: list[str], folder: Path) -> Recipe:
    check = [sys.executable, "-I", "-c", CHECK_SYNTAX, argument(path), str(folder / "solver.pyc")]
    return Recipe([check], [sys.executable, "-B", *driver, argument(path)])
