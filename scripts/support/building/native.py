"""A solver in C, C++ or Rust: a `main`, or TopCoder's class under our driver."""

from __future__ import annotations

import functools
import os
import re
import sys
from pathlib import Path

from ..programs import MIRROR, ROOT
from .sources import Candidate, Recipe, Submission, argument, code_of, reachable, read_text, tool

C, CPP, HEADERS = (".c",), (".cpp", ".cc", ".cxx"), (".h", ".hpp", ".hh")
DRIVER = ROOT / "scripts" / "cpp" / "MirrorPathMain.cpp"
EXECUTABLE = "solver.exe" if sys.platform == "win32" else "solver"

MAIN = r"\bmain\s*\("
DEFINES_PATH = r"(\w+|[>&])\s*(?:MirrorPath\s*::\s*)?\bpath\s*\([^(),]+\)\s*(?:const\s*)?\{"


def c_candidates(submission: Submission) -> list[Candidate]:
    project = Project(submission)
    files = project.starting_points(C + CPP)
    if submission.program == MIRROR:
        holders = [path for path in project.starting_points(CPP + HEADERS) if project.holds(path)]
        if holders:
            return [project.candidate(path, "MirrorPath::path", True) for path in holders]
    if mains := [path for path in files if project.has_main(path)]:
        return [project.candidate(path, "main", False) for path in mains]
    return [project.candidate(path, "main", False, is_last_resort=True) for path in files]


class Project:
    """The C and C++ files of a submission. Each is read only if it is wanted."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.files = submission.having(*C, *CPP, *HEADERS)
        self.text = functools.cache(read_text)

    def starting_points(self, suffixes: tuple[str, ...]) -> list[Path]:
        return list(filter(self.submission.may_start_in, self.submission.having(*suffixes)))

    def has_main(self, path: Path) -> bool:
        return bool(re.search(MAIN, code_of(self.text(path))))

    def holds(self, path: Path) -> bool:
        """Whether the file defines TopCoder's method, whose types often hide in macros."""
        code = code_of(self.text(path))
        has_the_class = re.search(r"\b(class|struct)\s+MirrorPath\b|\bMirrorPath\s*::", code)
        returned = re.findall(DEFINES_PATH, code) if has_the_class else []
        return any(kind not in ("void", "bool", "int") for kind in returned)

    def includes(self, path: Path) -> list[Path]:
        names = re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', self.text(path))
        return [other for other in self.files if other.name in map(os.path.basename, names)]

    def uses(self, path: Path) -> list[Path]:
        """What it includes, and for a header the file of the same name that has the code."""
        bodies = [other for other in self.files if other.stem == path.stem and is_header(path)]
        return self.includes(path) + [body for body in bodies if not self.has_main(body)]

    def to_compile(self, path: Path, beside: list[Path]) -> list[Path]:
        """Those of `beside` that are compiled on their own, to be linked with `path`."""
        included = {other for file in [path, *beside] for other in self.includes(file)}
        alone = [other for other in beside if other != path and other not in included]
        return [other for other in alone if not is_header(other) and not self.has_main(other)]

    def candidate(
        self, path: Path, name: str, has_driver: bool, is_last_resort: bool = False
    ) -> Candidate:
        recipe = functools.partial(self.recipe, path, has_driver)
        return Candidate(path, name, recipe, is_last_resort)

    def recipe(self, path: Path, has_driver: bool, folder: Path) -> Recipe:
        used = reachable(path, self.uses)
        helpers = [self.to_compile(path, used)]
        if self.submission.path.is_dir() and self.to_compile(path, self.files) != helpers[0]:
            helpers.append(self.to_compile(path, self.files))

        # No one standard takes all code: each new one has names that old code may clash with.
        standards = ["gnu17", "gnu2x"] if is_c(path) else ["gnu++2a", "gnu++14"]
        variable, usual, language = ("CC", "gcc", "C") if is_c(path) else ("CXX", "g++", "C++")
        compiler, *options = os.environ.get(variable, "").split() or [usual]
        options += ["-O2", "-w", "-Wfatal-errors", "-o", str(folder / EXECUTABLE)]
        options += dict.fromkeys(f"-iquote{argument(file.parent)}" for file in used)
        if is_c(path):  # Newer compilers refuse these old habits, which judges accept.
            options += ["-Wno-implicit-int", "-Wno-implicit-function-declaration"]
        if sys.platform == "win32":
            options.append(f"-Wl,--stack,{256 << 20}")
        start = [f'-DSOLVER="{path.resolve().as_posix()}"', str(DRIVER)]
        options += start if has_driver else [argument(path)]
        attempts = [
            [tool(compiler, language), *options, *map(argument, files), f"-std={standard}", "-lm"]
            for files in helpers
            for standard in standards
        ]
        return Recipe(attempts, [str(folder / EXECUTABLE)])


def is_c(path: Path) -> bool:
    return path.suffix == ".c"


def is_header(path: Path) -> bool:
    return path.suffix.lower() in HEADERS


def rust_candidates(submission: Submission) -> list[Candidate]:
    files = [path for path in submission.having(".rs") if submission.may_start_in(path)]
    mains = [path for path in files if re.search(rf"\bfn\s+{MAIN}", code_of(read_text(path)))]
    return [
        Candidate(path, "main", functools.partial(rust_recipe, path), is_last_resort=not mains)
        for path in mains or files
    ]


def rust_recipe(path: Path, folder: Path) -> Recipe:
    rustc, solver = tool(os.environ.get("RUSTC", "rustc"), "Rust"), str(folder / EXECUTABLE)
    command = [rustc, "-O", "-Awarnings", "--crate-name=solver", "-o", solver, argument(path)]
    return Recipe([[*command, f"--edition={year}"] for year in (2021, 2024, 2015)], [solver])
