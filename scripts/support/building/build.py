"""From the path of --source to a command that runs the solver."""

from __future__ import annotations

import contextlib
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from ..judging import excerpts, process
from ..programs import FIND
from ..terminal import Mistake, note, progress, some_of
from . import java, native, python, sources
from .sources import Candidate, Recipe

COMPILE_SECONDS = 120
EMPTY_PROGRAMS = {
    ".java": "class Empty { public static void main(String[] args) {} }",
    ".rs": "fn main() {}",
    ".py": "pass",
    **dict.fromkeys(native.C + native.CPP + native.HEADERS, "int main() { return 0; }"),
}


class CompileError(Exception):
    def __init__(self, path: Path, lines: list[str], seconds: float) -> None:
        self.path, self.lines, self.seconds = path, lines, seconds


def find(path: Path, program: str, search: str | None) -> Candidate:
    """The one solver that a file or a folder holds."""
    submission = sources.submission(path, program)
    found = [
        *java.candidates(submission, search),
        *native.c_candidates(submission),
        *native.rust_candidates(submission),
        *python.candidates(submission),
    ]
    found = [candidate for candidate in found if not candidate.is_last_resort] or found
    if not found:
        raise Mistake(f"{path} holds no solver in Java, C++, C, Python or Rust")
    if len(found) > 1:
        names = some_of([f"{one.name} in {one.path}" for one in found])
        advice = "give the file of one" if path.is_dir() else "keep one"
        raise Mistake(f"{path} holds more than one solver: {names}; {advice}")
    return found[0]


@contextlib.contextmanager
def compiled(candidate: Candidate) -> Iterator[list[str]]:
    """The command that runs the solver. It lasts as long as this context."""
    with tempfile.TemporaryDirectory(prefix="solver-") as name:
        began = time.perf_counter()
        recipe = candidate.recipe(Path(name))
        if errors := compile_errors(recipe):
            seconds = time.perf_counter() - began
            check_the_compiler(candidate.path.suffix, recipe.attempts[0][0])
            lines = excerpts.beginning(errors) + advice_on(errors)
            raise CompileError(candidate.path, lines, seconds)
        if candidate.lack:
            raise Mistake(f"{candidate.path} has {candidate.lack}")
        search = f", as --search {candidate.search}" if candidate.search else ""
        note(f"testing {candidate.name} in {candidate.path}{search}")
        yield recipe.command


def compile_errors(recipe: Recipe) -> str | None:
    """What the first attempt printed, unless one succeeds."""
    progress("compiling")
    runs = []
    for command in recipe.attempts:
        run = process.run(command, b"", COMPILE_SECONDS, 1 << 20, deep_stack=False)
        runs.append(run)
        progress()
        if run.timed_out:
            raise Mistake(f"{command[0]} was still compiling after {COMPILE_SECONDS} s")
        if run.status == 0:
            return None
    errors = runs[0].stderr + runs[0].stdout.decode(errors="replace")
    for copy, original in recipe.copies.items():
        errors = errors.replace(str(copy), str(original))
    return errors.strip("\n") or f"exit status {runs[0].status}"


def check_the_compiler(suffix: str, compiler: str) -> None:
    """A compiler that fails on an empty program says nothing about the solver."""
    with tempfile.TemporaryDirectory(prefix="solver-") as name:
        empty = Path(name, f"empty{'.cpp' if suffix.lower() in native.HEADERS else suffix}")
        empty.write_text(EMPTY_PROGRAMS[suffix.lower()])
        if errors := compile_errors(find(empty, FIND, None).recipe(Path(name))):
            why = errors.lstrip("# \r\n").partition("\n")[0]  # Java frames a crash in #.
            raise Mistake(f"{compiler} cannot compile anything: {why}")


def advice_on(errors: str) -> list[str]:
    if re.search(r"package [\w.]+ does not exist", errors):
        return ["a library such as algs4.jar must be in CLASSPATH, or in the solver's folder"]
    if re.search(r"E04(32|33|63).*\bcrate\b", errors, re.DOTALL):
        return ["if it needs a crate, build it with Cargo, and give the program as -- COMMAND"]
    return []
