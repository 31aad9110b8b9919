"""Source files, and what each language says about them."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TypeVar

import check_path

from ..terminal import Mistake, read_input

MOST_FILES, MOST_BYTES = 10_000, 4 << 20
MADE_BY_TOOLS = {
    "__MACOSX",
    "CMakeFiles",
    "build",
    "node_modules",
    "out",
    "site-packages",
    "target",
}
COMMENT_OR_STRING = re.compile(
    r"""
      //[^\n]*
    | /\*.*?(?:\*/|\Z)
    | \"\"\".*?(?:\"\"\"|\Z)            # Java's text block
    | \bR"(\w*)\(.*?(?:\)\1"|\Z)        # C++'s raw string
    | "(?:\\.|[^"\\\n])*"?
    | '(?:\\[^\n][^'\n]{0,8}|[^\n])'
    """,
    re.DOTALL | re.VERBOSE,
)
Item = TypeVar("Item")


@dataclass
class Submission:
    """What --source names, and the problem that it is for."""

    path: Path
    program: str
    files: list[Path]
    """All that the solver may use: the files of the folder, or those beside the one file."""

    def having(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    def may_start_in(self, path: Path) -> bool:
        return path == self.path or self.path.is_dir()


@dataclass
class Recipe:
    attempts: list[list[str]]
    """Commands that compile. One must succeed, and else the errors of the first are shown."""
    command: list[str]
    copies: dict[Path, Path] = field(default_factory=dict)
    """The original of each file that was copied for the compiler."""


@dataclass
class Candidate:
    """Something in a submission that could be the solver."""

    path: Path
    name: str
    recipe: Callable[[Path], Recipe]
    """Takes the temporary folder to build in."""
    is_last_resort: bool = False
    """It looks like no solver, so it counts only if nothing else does."""
    lack: str | None = None
    """Why it cannot be run, even if it compiles."""
    search: str | None = None
    """The search of find-path that its name stands for, if the user chose none."""


def submission(path: Path, program: str) -> Submission:
    if path.is_file():
        return Submission(path, program, sorted({path, *files_in(path.parent)}))
    if not path.is_dir():
        raise Mistake(f"{path} is not a file or a folder")
    files = list(islice(files_below(path), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise Mistake(f"{path} is past the limit of {MOST_FILES:,} files; give the solver's folder")
    return Submission(path, program, files)


def files_in(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if p.is_file() and not p.name.startswith("."))


def files_below(folder: Path) -> Iterator[Path]:
    yield from files_in(folder)
    for path in sorted(folder.iterdir()):
        is_wanted = not path.name.startswith(".") and path.name not in MADE_BY_TOOLS
        is_folder = path.is_dir() and not path.is_symlink()
        if is_wanted and is_folder and not is_python_environment(path):
            yield from files_below(path)


def is_python_environment(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").exists()


def read_text(path: Path) -> str:
    return "\n".join(check_path.read_lines(read_input(path, MOST_BYTES))) + "\n"


def code_of(text: str) -> str:
    """Java, C, C++ or Rust without its comments and strings, which may look like code."""
    return COMMENT_OR_STRING.sub(" ", text)


def reachable(first: Item, uses: Callable[[Item], Iterable[Item]]) -> list[Item]:
    """`first`, what it uses, what those use, and so on."""
    found = [first]
    for item in found:
        found += [used for used in dict.fromkeys(uses(item)) if used not in found]
    return found


def argument(path: Path) -> str:
    """`path`, so written that no compiler takes it for an option."""
    return os.path.join(os.curdir, path) if str(path).startswith(("-", "@")) else str(path)


def tool(name: str, language: str) -> str:
    if not (path := shutil.which(name)):
        raise Mistake(f"{name} is not on the PATH; install it to compile {language}")
    return path
