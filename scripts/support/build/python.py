"""A solver in Python: the statement's method under our driver, or a program."""

from __future__ import annotations

import functools
import os
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..maze.problems import FIND, MIRROR, SHORTEST
from ..run.command import Source
from .candidate import Candidate, Recipe, Site, Standing, argument
from .source_text import reachable, read_text
from .submission import Submission

CHECK_SYNTAX = "import py_compile, sys; sys.exit(not py_compile.compile(*sys.argv[1:]))"
COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]* | ("{3}|'{3}).*?(?:\1|\Z) | (["'])(?:\\.|(?!\2)[^\\\n])*\2?""",
    re.DOTALL | re.VERBOSE,
)
STATEMENT = r"(?m)^(?!(?:def|class|import|from)\b)\w|^(?:import|from)\b.*;[ \t]*\w"
"""A line that does something when the file is run."""
ONE_PARAMETER = r"\(\s*\w+\s*(?::[^,()]*)?(?:,\s*\w+\s*(?::[^,()=]*)?=[^,]*?)*,?\s*\)\s*(?:->|:)"
"""Any others have defaults."""


class Method(NamedTuple):
    name: str
    pattern: str
    driver: str
    standing: Standing
    file_name: str
    """Of two, the one in this file is tested."""


METHODS = {
    MIRROR.name: Method(
        "MirrorPath.path",
        r"(?ms)^class\s+MirrorPath\b.*^[ \t]+def\s+path\s*\(",
        "mirror_path_main.py",
        Standing.OWN_METHOD,
        "MirrorPath",
    ),
    SHORTEST.name: Method(
        "solve",
        rf"(?m)^def\s+solve\s*{ONE_PARAMETER}",
        "shortest_path_main.py",
        Standing.METHOD,
        "Solver",
    ),
}
LACKS = {
    MIRROR.name: "no class MirrorPath with a method path",
    FIND.name: "no lines that read the maze and print the answer",
    SHORTEST.name: "no function solve(grid) outside a class",
}


def candidates(submission: Submission) -> list[Candidate]:
    project = Project(submission)
    files = submission.starting_points(".py")
    if submission.path.is_dir():
        files = [path for path in files if not project.is_test(path)]
    found = [project.as_method(path) for path in files if project.has_the_method(path)]

    programs = [path for path in files if project.has(path, STATEMENT)]
    helpers = {helper for path in files for helper in project.uses(path)}
    outermost = [path for path in programs if path not in helpers or project.has(path, "__name__")]
    found += [project.as_program(path, Standing.MAIN) for path in outermost or programs]
    if files and not found:
        found.append(project.as_program(files[0], Standing.MERE_FILE))
        found[0].lack = f"only definitions, and {LACKS[submission.request.problem.name]}"
    return found


class Project:
    """The Python files of a submission. Each is read only if it is wanted."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.files = submission.having(".py")
        self.text = functools.cache(read_text)
        self.code = functools.cache(lambda path: COMMENT_OR_STRING.sub(" ", self.text(path)))

    def has(self, path: Path, pattern: str) -> bool:
        return bool(re.search(pattern, self.code(path)))

    def has_the_method(self, path: Path) -> bool:
        method = METHODS.get(self.submission.request.problem.name)
        return method is not None and self.has(path, method.pattern)

    def imported(self, path: Path) -> set[str]:
        lines = re.findall(r"(?m)(?:^|;)[ \t]*(?:from|import)\b([^;\n]*)", self.code(path))
        return set(re.findall(r"\w+", " ".join(lines)))

    def is_test(self, path: Path) -> bool:
        """The solver's own file may hold its tests too."""
        has_tests = bool(self.imported(path) & {"unittest", "pytest"})
        tests_another = any(map(self.has_the_method, self.uses(path))) if has_tests else False
        is_the_solver = self.has_the_method(path) and not tests_another
        return path.name.startswith("test_") or (has_tests and not is_the_solver)

    def uses(self, path: Path) -> list[Path]:
        """What it imports, and the __init__.py that comes with its package."""
        names = (self.imported(path) - {path.stem}) | (
            {"__init__"} if self.package(path) else set()
        )
        return [other for other in self.files if other.stem in names and other != path]

    def package(self, path: Path) -> list[str]:
        """The folders of the package that the file imports from as its own, if it does."""
        folder = Path(os.path.abspath(path)).parent
        names = [folder.name]
        for above in folder.parents:
            if not (above / "__init__.py").is_file():
                break
            names.insert(0, above.name)
        top = re.escape(names[0])
        # A file may have the name of its folder, and then a bare import of it means the file.
        ending = r"\." if (folder / f"{names[0]}.py").exists() else r"\b"
        return names if self.has(path, rf"\bfrom\s+\.|\b(from|import)\s+{top}{ending}") else []

    def as_method(self, path: Path) -> Candidate:
        method = METHODS[self.submission.request.problem.name]
        parts, recipe = reachable(path, self.uses), partial(self.recipe, path, method.driver)
        return Candidate(method.name, method.standing, parts, recipe, method.file_name)

    def as_program(self, path: Path, standing: Standing) -> Candidate:
        recipe = partial(self.recipe, path, "solver_file.py")
        return Candidate("the program", standing, reachable(path, self.uses), recipe)

    def recipe(self, path: Path, runner: str, site: Site) -> Recipe:
        python = site.sandbox.python()
        check = [python, "-I", "-c", CHECK_SYNTAX, argument(path), str(site.out / "solver.pyc")]
        file, package = Path(os.path.abspath(path)), self.package(path)
        folders = [self.course_folder(path, site), file.parents[len(package)]]
        if path.is_symlink():
            folders.append(path.resolve().parent)
        for name in "solver_file.py", "method_call.py":
            site.ours(f"python/{name}")
        command = [python, "-B", site.ours(f"python/{runner}"), str(file), ".".join(package)]
        sources = {
            os.path.abspath(part): Source(part.name, self.text(part).split("\n"))
            for part in reachable(path, self.uses)
        }
        return Recipe([check], command + [str(folder) for folder in folders], sources=sources)

    def course_folder(self, solver: Path, site: Site) -> Path:
        """It is searched first, so it holds nothing that would hide the solver."""
        parts = reachable(solver, self.uses)
        solvers = {part.name for part in parts if part == solver or self.has_the_method(part)}
        for path in self.submission.course_having(".py"):
            if path.name not in solvers:
                copy = site.write("course" / self.submission.course[path], self.text(path))
                site.originals[copy] = path
        return site.folder / "course"
