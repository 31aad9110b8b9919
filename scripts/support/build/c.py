"""A solver in C or C++: the statement's class under our driver, or a `main`."""

from __future__ import annotations

import functools
import os
import re
import sys
from pathlib import Path

from .build_folder import LINKED_STACK, BuildFolder, argument
from .folders import CPP, HEADERS, C
from .project import Candidate, Compiled, Project
from .source_text import code_of, reachable, read_text, versions_of
from .submission import Submission

OLD_HABITS = ["-Wno-implicit-int", "-Wno-implicit-function-declaration"]
"""Judges accept these, and newer compilers of C do not."""
COMPILERS = {
    "C": ("CC", "gcc", ["gnu17", "gnu2x"], OLD_HABITS),
    "C++": ("CXX", "g++", ["gnu++2a", "gnu++17", "gnu++14", "gnu++2b"], ["-xc++"]),
}
"""No one standard takes all code: each new one has names that old code may clash with."""
AS_IN_JAVA = {"void": "void", "bool": "boolean", "int": "int"}
ADVICE = {
    r"bits/stdc\+\+\.h'?(: No such file| file not found)": (
        "only GCC has bits/stdc++.h: include the standard headers, or name a GCC in CXX"
    )
}


class CProject(Project):
    def __init__(self, submission: Submission, language: str) -> None:
        super().__init__(submission, language)
        self.own = submission.having(*C, *CPP, *HEADERS)
        self.course = {path.name: path for path in submission.course_having(*C, *CPP, *HEADERS)}
        taken = {path.name for path in self.own}
        self.only_in_the_course = [path for name, path in self.course.items() if name not in taken]
        self.files = self.own + self.only_in_the_course
        self.code = functools.cache(lambda path: code_of(read_text(path)))

    def candidates_in(self, path: Path) -> list[Candidate]:
        found = [
            Candidate(f"{name}::{self.method.name}", path, True, name)
            for name in self.method.classes
            if self.driver and self.has_the_method(path, name)
        ]
        return found + [Candidate("main", path)] if self.has_main(path) else found

    def has_main(self, path: Path) -> bool:
        return not is_header(path) and bool(re.search(r"\bmain\s*\(", self.code(path)))

    def has_the_method(self, path: Path, name: str) -> bool:
        """Its types often hide in macros, so only a plain one can show that it does not fit."""
        code, method = self.code(path), self.method.signature
        if not re.search(rf"\b(class|struct)\s+{name}\b|\b{name}\s*::", code):
            return False
        parameters = ",".join("[^(),]+" for _ in method.parameters)
        head = rf"(\b\w+|[>&])\s*(?:{name}\s*::\s*)?\b{method.name}\s*\({parameters}\)"
        returned = re.findall(rf"{head}\s*(?:const\s*)?\{{", code)
        return any(AS_IN_JAVA.get(kind) in (None, method.returns) for kind in returned)

    def text(self, path: Path) -> str:
        """The course's file stands in for a student's copy, unless that could be the solver."""
        is_replaced = path.name in self.course and not self.candidates_in(path)
        return read_text(self.course[path.name] if is_replaced else path)

    def includes(self, path: Path) -> list[Path]:
        names = re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', self.text(path))
        return [other for other in self.files if other.name in map(os.path.basename, names)]

    def uses(self, path: Path) -> list[Path]:
        """What it includes, and for a header the file of the same name that has the code."""
        bodies = [other for other in self.files if other.stem == path.stem and is_header(path)]
        return self.includes(path) + [body for body in bodies if not self.has_main(body)]

    def build(self, candidate: Candidate) -> Compiled:
        """It is tried with the files that it uses, and then with all."""
        folder, path = BuildFolder(self.submission), candidate.path
        used = reachable(path, self.uses)
        others = self.files if self.submission.path.is_dir() else self.only_in_the_course
        at_hand = list(dict.fromkeys(used + others))
        folder.refuse_utf_16(used)
        places = self.copies(at_hand, folder)
        homes = [file.parent for file in [*places.values(), *used]]
        options = [f"-iquote{argument(home)}" for home in dict.fromkeys(homes)]
        start = [str(places[path])]
        if candidate.is_method and self.driver:
            # The driver renames the solver's `main`, and only `main` may lack a return type.
            solver = f'-DSOLVER="{places[path].as_posix()}"'
            start = ["-fpermissive", solver, folder.ours(self.driver)]

        first_errors = ""
        for text in versions_of(read_text(path), candidate.is_method):
            places[path].write_bytes(text.encode())
            for linked in dict.fromkeys(self.to_link(path, files) for files in (used, at_hand)):
                files = [*start, *(argument(places[file]) for file in linked)]
                if not (errors := folder.errors_of(self.attempts(folder, options + files))):
                    used += [file for one in linked for file in reachable(one, self.uses)]
                    return Compiled(folder.command([folder.executable]), used)
                first_errors = first_errors or errors
        raise folder.error(path, first_errors, ADVICE)

    def copies(self, files: list[Path], folder: BuildFolder) -> dict[Path, Path]:
        """Where the compiler finds each. All of the student's are copied, since some are changed
        and an #include looks beside its own file first."""
        given = self.submission.path
        root = folder.originals[folder.path / "src"] = given if given.is_dir() else given.parent
        places = {file: file for file in files}
        for file in set(files) & set(self.own):
            places[file] = folder.write("src" / file.relative_to(root), self.text(file))
        return places

    def to_link(self, path: Path, beside: list[Path]) -> tuple[Path, ...]:
        """Those of `beside` that are compiled on their own, to be linked with `path`."""
        included = {other for file in beside for other in self.includes(file)}
        alone = [other for other in beside if other != path and other not in included]
        return tuple(other for other in alone if not is_header(other) and not self.has_main(other))

    def attempts(self, folder: BuildFolder, arguments: list[str]) -> list[list[str]]:
        """The compiler with the options that a judge would give it, under each standard."""
        variable, usual, standards, its_options = COMPILERS[self.language]
        compiler, *options = os.environ.get(variable, "").split() or [usual]
        has_standard = any(option.startswith(("-std=", "--std")) for option in options)
        options += ["-O2", "-DONLINE_JUDGE", "-w", "-Wfatal-errors", "-o", folder.executable]
        options += its_options
        if sys.platform == "win32":
            options.append(f"-Wl,--stack,{LINKED_STACK}")
        if sys.platform == "darwin":
            options.append(f"-Wl,-stack_size,{LINKED_STACK:#x}")
        words = [folder.sandbox.tool(compiler, self.language), *options, *arguments, "-lm"]
        return [words] if has_standard else [[*words, f"-std={one}"] for one in standards]


def is_header(path: Path) -> bool:
    return path.suffix.lower() in HEADERS
