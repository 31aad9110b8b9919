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
    if submission.program == MIRROR:
        holders = [path for path in project.starting_points(CPP + HEADERS) if project.holds(path)]
        if holders:
            return [project.under_the_driver(path) for path in holders]
    return [project.as_it_is(path) for path in project.starting_points(C + CPP)]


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

    def under_the_driver(self, path: Path) -> Candidate:
        return Candidate(path, "MirrorPath::path", functools.partial(self.recipe, path, True))

    def as_it_is(self, path: Path) -> Candidate:
        recipe = functools.partial(self.recipe, path, False)
        return Candidate(path, "main", recipe, is_last_resort=not self.has_main(path))

    def recipe(self, path: Path, has_driver: bool, folder: Path) -> Recipe:
        used = reachable(path, self.uses)
        helpers = [self.to_compile(path, used)]
        if self.submission.path.is_dir() and self.to_compile(path, self.files) != helpers[0]:
            helpers.append(self.to_compile(path, self.files))

        solver = str(folder / EXECUTABLE)
        command = [*compiler_for(path), "-o", solver]
        command += dict.fromkeys(f"-iquote{argument(file.parent)}" for file in used)
        if has_driver:
            # The driver renames the solver's `main`, and only `main` may lack a return type.
            command += ["-fpermissive", f'-DSOLVER="{path.resolve().as_posix()}"', str(DRIVER)]
        else:
            command.append(argument(path))
        # No one standard takes all code: each new one has names that old code may clash with.
        standards = ["gnu17", "gnu2x"] if is_c(path) else ["gnu++2a", "gnu++14"]
        attempts = [
            [*command, *map(argument, files), f"-std={standard}", "-lm"]
            for files in helpers
            for standard in standards
        ]
        return Recipe(attempts, [solver])


def compiler_for(path: Path) -> list[str]:
    """The compiler, with the options that a judge would give it."""
    variable, usual, language = ("CC", "gcc", "C") if is_c(path) else ("CXX", "g++", "C++")
    compiler, *options = os.environ.get(variable, "").split() or [usual]
    options += ["-O2", "-DONLINE_JUDGE", "-w", "-Wfatal-errors"]
    if is_c(path):  # Newer compilers refuse these old habits, which judges accept.
        options += ["-Wno-implicit-int", "-Wno-implicit-function-declaration"]
    if sys.platform == "win32":
        options.append(f"-Wl,--stack,{256 << 20}")
    return [tool(compiler, language), *options]


def is_c(path: Path) -> bool:
    return path.suffix == ".c"


def is_header(path: Path) -> bool:
    return path.suffix.lower() in HEADERS


def rust_candidates(submission: Submission) -> list[Candidate]:
    files = [path for path in submission.having(".rs") if submission.may_start_in(path)]
    return [rust_candidate(path) for path in files]


def rust_candidate(path: Path) -> Candidate:
    has_main = re.search(rf"\bfn\s+{MAIN}", code_of(read_text(path)))
    is_cargo_s = path.name == "build.rs"
    recipe = functools.partial(rust_recipe, path)
    return Candidate(path, "main", recipe, is_last_resort=is_cargo_s or not has_main)


def rust_recipe(path: Path, folder: Path) -> Recipe:
    rustc, solver = tool(os.environ.get("RUSTC", "rustc"), "Rust"), str(folder / EXECUTABLE)
    command = [rustc, "-O", "-Awarnings", "--crate-name=solver", "-o", solver, argument(path)]
    return Recipe([[*command, f"--edition={year}"] for year in (2021, 2024, 2015)], [solver])
