"""A solver in Rust: a file with a `main`."""

from __future__ import annotations

import os
import re
import sys
from functools import partial
from pathlib import Path

from .candidate import EXECUTABLE, LINKED_STACK, Candidate, Recipe, Site, Standing, argument
from .source_text import code_of, read_text
from .submission import Submission

ADVICE = {
    r"(?s)E04(32|33|63).*\bcrate\b": (
        "if it needs a crate, build it with Cargo, and give the program as -- COMMAND"
    )
}


def candidates(submission: Submission) -> list[Candidate]:
    files = submission.starting_points(".rs")
    mains = [path for path in files if has_main(path) and path.name != "build.rs"]
    modules = [path for path in files if path not in mains]
    found = [(path, Standing.MAIN, modules) for path in mains]
    found += [(path, Standing.MERE_FILE, []) for path in modules]
    return [
        Candidate("main", standing, [path, *helpers], partial(recipe, path))
        for path, standing, helpers in found
    ]


def has_main(path: Path) -> bool:
    return bool(re.search(r"\bfn\s+main\s*\(", code_of(read_text(path))))


def recipe(path: Path, site: Site) -> Recipe:
    rustc = site.sandbox.tool(os.environ.get("RUSTC", "rustc"), "Rust")
    solver = str(site.out / EXECUTABLE)
    command = [rustc, "-O", "-Awarnings", "--crate-name=solver", "-o", solver, argument(path)]
    if sys.platform == "darwin":
        command.append(f"-Clink-arg=-Wl,-stack_size,{LINKED_STACK:#x}")
    attempts = [[*command, f"--edition={year}"] for year in (2021, 2024, 2015)]
    return Recipe(attempts, [solver], ADVICE)
