"""A solver in Rust: a file with a `main`."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path

from .build_folder import LINKED_STACK, BuildFolder, argument
from .project import Candidate, Compiled, Project
from .source_text import code_of, read_text

EDITIONS = (2021, 2024, 2015)
ADVICE = {
    r"(?s)E04(32|33|63).*\bcrate\b": (
        "if it needs a crate, build it with Cargo, and give the program as -- COMMAND"
    )
}


class RustProject(Project):
    def candidates_in(self, path: Path) -> list[Candidate]:
        return [Candidate("main", path)] if has_main(path) and path.name != "build.rs" else []

    def build(self, candidate: Candidate) -> Compiled:
        folder, path = BuildFolder(self.submission), candidate.path
        modules = [file for file in self.submission.starting_points(".rs") if not has_main(file)]
        rustc = folder.sandbox.tool(os.environ.get("RUSTC", "rustc"), self.language)
        words = [rustc, "-O", "-Awarnings", "--crate-name=solver", *stack_options(rustc, folder)]
        words += ["-o", folder.executable, argument(path)]
        if errors := folder.errors_of([*words, f"--edition={year}"] for year in EDITIONS):
            folder.refuse_utf_16([path, *modules])
            raise folder.error(path, errors, ADVICE)
        return Compiled(folder.command([folder.executable]), [path, *modules])


def has_main(path: Path) -> bool:
    return bool(re.search(r"\bfn\s+main\s*\(", code_of(read_text(path))))


def stack_options(rustc: str, folder: BuildFolder) -> list[str]:
    if sys.platform == "darwin":
        return [f"-Clink-arg=-Wl,-stack_size,{LINKED_STACK:#x}"]
    if sys.platform == "win32":
        has_microsoft_s_linker = b'target_env="msvc"' in folder.run([rustc, "--print=cfg"]).stdout
        option = "/STACK:" if has_microsoft_s_linker else "-Wl,--stack,"
        return [f"-Clink-arg={option}{LINKED_STACK}"]
    return []
