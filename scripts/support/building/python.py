"""A solver in Python, which the interpreter of this script runs."""

from __future__ import annotations

import functools
import re
import sys
from pathlib import Path

from .sources import Candidate, Recipe, Submission, argument, read_text

COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]* | ("{3}|'{3}).*?(?:\1|\Z) | (["'])(?:\\.|(?!\2)[^\\\n])*\2?""",
    re.DOTALL | re.VERBOSE,
)
STATEMENT = r"(?m)^(?!(?:def|class|import|from)\b)\w"
"""The start of a line that does something when the file is run."""
CHECK_SYNTAX = "import py_compile, sys; sys.exit(not py_compile.compile(*sys.argv[1:]))"


def candidates(submission: Submission) -> list[Candidate]:
    files = [path for path in submission.having(".py") if submission.may_start_in(path)]
    codes = {path: COMMENT_OR_STRING.sub(" ", read_text(path)) for path in files}
    imports = {path: imported(code) for path, code in codes.items()}
    if submission.path.is_dir():
        files = [path for path in files if not is_test(path, imports[path])]
    programs = [path for path in files if re.search(STATEMENT, codes[path])]
    if not programs:
        lack = "only definitions; a solver in Python reads the maze and prints the answer"
        return [candidate(path, lack) for path in files[:1]]
    helpers = {name for path in files for name in imports[path] - {path.stem}}
    outermost = [path for path in programs if path.stem not in helpers or "__name__" in codes[path]]
    return [candidate(path, None) for path in outermost or programs]


def imported(code: str) -> set[str]:
    modules = re.findall(r"(?m)^[ \t]*(from\s+\S+|import\b.*)", code)
    return set(re.findall(r"\w+", " ".join(modules)))


def is_test(path: Path, imports: set[str]) -> bool:
    return bool(imports & {"unittest", "pytest"}) or path.name.startswith("test_")


def candidate(path: Path, lack: str | None) -> Candidate:
    recipe_for_it = functools.partial(recipe, path)
    return Candidate(path, "the program", recipe_for_it, is_last_resort=bool(lack), lack=lack)


def recipe(path: Path, folder: Path) -> Recipe:
    check = [sys.executable, "-I", "-c", CHECK_SYNTAX, argument(path), str(folder / "solver.pyc")]
    return Recipe([check], [sys.executable, "-B", argument(path)])
