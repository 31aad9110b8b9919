"""A solver in C or C++: TopCoder's class under our driver, or a `main`."""

from __future__ import annotations

import functools
import os
import re
import sys
from functools import partial
from pathlib import Path

from ..maze.problems import MIRROR
from .candidate import EXECUTABLE, LINKED_STACK, Candidate, Recipe, Site, Standing, argument
from .folders import CPP, HEADERS, C
from .source_text import as_submitted, code_of, reachable, read_text
from .submission import Submission

DEFINES_PATH = r"(\w+|[>&])\s*(?:MirrorPath\s*::\s*)?\bpath\s*\([^(),]+\)\s*(?:const\s*)?\{"
# No one standard takes all code: each new one has names that old code may clash with.
C_STANDARDS, CPP_STANDARDS = ("gnu17", "gnu2x"), ("gnu++2a", "gnu++17", "gnu++14", "gnu++2b")
ADVICE = {
    r"bits/stdc\+\+\.h'?(: No such file| file not found)": (
        "only GCC has bits/stdc++.h: include the standard headers, or name a GCC in CXX"
    )
}


def candidates(submission: Submission) -> list[Candidate]:
    project = Project(submission)
    found = []
    for path in submission.starting_points(*CPP, *HEADERS):
        if project.has_the_method(path):
            recipe = partial(project.recipe, path, True)
            name, parts = "MirrorPath::path", project.parts(path)
            found.append(Candidate(name, Standing.OWN_METHOD, parts, recipe, "MirrorPath"))
    for path in submission.starting_points(*C, *CPP):
        recipe = partial(project.recipe, path, False)
        if project.has_main(path):
            found.append(Candidate("main", Standing.MAIN, project.parts(path), recipe))
        else:
            found.append(Candidate("main", Standing.MERE_FILE, [path], recipe))
    return found


class Project:
    """The C and C++ files of a submission and its course. Each is read only if it is wanted."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.own = submission.having(*C, *CPP, *HEADERS)
        self.course = {path.name: path for path in submission.course_having(*C, *CPP, *HEADERS)}
        taken = {path.name for path in self.own}
        self.only_in_the_course = [path for name, path in self.course.items() if name not in taken]
        self.files = self.own + self.only_in_the_course
        self.saved_text = functools.cache(read_text)
        self.code = functools.cache(lambda path: code_of(self.saved_text(path)))

    def has_main(self, path: Path) -> bool:
        return bool(re.search(r"\bmain\s*\(", self.code(path)))

    def has_the_method(self, path: Path) -> bool:
        """Whether the file defines TopCoder's method, whose types often hide in macros."""
        if self.submission.request.problem is not MIRROR:
            return False
        code = self.code(path)
        has_the_class = re.search(r"\b(class|struct)\s+MirrorPath\b|\bMirrorPath\s*::", code)
        returned = re.findall(DEFINES_PATH, code) if has_the_class else []
        return any(kind not in ("void", "bool", "int") for kind in returned)

    def text(self, path: Path) -> str:
        """The course's file stands in for a student's copy, unless that is the solver."""
        if path.name in self.course and not (self.has_main(path) or self.has_the_method(path)):
            return self.saved_text(self.course[path.name])
        return self.saved_text(path)

    def includes(self, path: Path) -> list[Path]:
        names = re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', self.text(path))
        return [other for other in self.files if other.name in map(os.path.basename, names)]

    def uses(self, path: Path) -> list[Path]:
        """What it includes, and for a header the file of the same name that has the code."""
        bodies = [other for other in self.files if other.stem == path.stem and is_header(path)]
        return self.includes(path) + [body for body in bodies if not self.has_main(body)]

    def parts(self, path: Path) -> list[Path]:
        return reachable(path, self.uses)

    def to_link(self, path: Path, beside: list[Path]) -> list[Path]:
        """Those of `beside` that are compiled on their own, to be linked with `path`."""
        included = {other for file in [path, *beside] for other in self.includes(file)}
        alone = [other for other in beside if other != path and other not in included]
        return [other for other in alone if not is_header(other) and not self.has_main(other)]

    def recipe(self, path: Path, has_driver: bool, site: Site) -> Recipe:
        """The attempts try the files that it includes before all files, and each standard."""
        parts = self.parts(path)
        others = self.files if self.submission.path.is_dir() else self.only_in_the_course
        at_hand = list(dict.fromkeys(parts + others))
        helper_sets = dict.fromkeys(tuple(self.to_link(path, files)) for files in (parts, at_hand))

        solver = str(site.out / EXECUTABLE)
        compiler, standards = compiler_for(path, site)
        attempts = []
        for text in self.versions(path, has_driver):
            places = self.places({file: self.text(file) for file in at_hand} | {path: text}, site)
            folders = [places[part].parent for part in parts] + [part.parent for part in parts]
            command = [*compiler, "-o", solver]
            command += [f"-iquote{argument(folder)}" for folder in dict.fromkeys(folders)]
            command += under_driver(places[path], site) if has_driver else [argument(places[path])]
            for files in helper_sets:
                helpers = [argument(places[file]) for file in files]
                attempts += [[*command, *helpers, *standard, "-lm"] for standard in standards]
        return Recipe(attempts, [solver], ADVICE)

    def versions(self, path: Path, has_driver: bool) -> list[str]:
        """TopCoder compiles a class without its cut blocks, but it may need them here."""
        text = self.text(path)
        return list(dict.fromkeys([as_submitted(text) if has_driver else text, text]))

    def places(self, texts: dict[Path, str], site: Site) -> dict[Path, Path]:
        """Where the compiler finds each file. If any text is not as saved, the student's files are
        all copied, since an #include looks beside its own file first."""
        places = {path: path for path in texts}
        if any(text != self.saved_text(path) for path, text in texts.items()):
            given = self.submission.path
            root = given if given.is_dir() else given.parent
            copies = Path(f"copies-{len(site.originals)}")
            for path in set(texts) & set(self.own):
                places[path] = site.write(copies / path.relative_to(root), texts[path])
            site.originals[site.folder / copies] = root
        return places


def under_driver(path: Path, site: Site) -> list[str]:
    """The driver renames the solver's `main`, and only `main` may lack a return type."""
    solver = f'-DSOLVER="{path.resolve().as_posix()}"'
    return ["-fpermissive", solver, site.ours("cpp/MirrorPathMain.cpp")]


def compiler_for(path: Path, site: Site) -> tuple[list[str], list[list[str]]]:
    """The compiler with the options that a judge would give it, and those for each standard."""
    is_c = path.suffix == ".c"
    variable, usual, language = ("CC", "gcc", "C") if is_c else ("CXX", "g++", "C++")
    compiler, *options = os.environ.get(variable, "").split() or [usual]
    has_standard = any(option.startswith(("-std=", "--std")) for option in options)
    standards = [[f"-std={name}"] for name in (C_STANDARDS if is_c else CPP_STANDARDS)]
    options += ["-O2", "-DONLINE_JUDGE", "-w", "-Wfatal-errors"]
    if is_c:  # Newer compilers refuse these old habits, which judges accept.
        options += ["-Wno-implicit-int", "-Wno-implicit-function-declaration"]
    if sys.platform == "win32":
        options.append(f"-Wl,--stack,{LINKED_STACK}")
    if sys.platform == "darwin":
        options.append(f"-Wl,-stack_size,{LINKED_STACK:#x}")
    return [site.sandbox.tool(compiler, language), *options], [[]] if has_standard else standards


def is_header(path: Path) -> bool:
    return path.suffix.lower() in HEADERS
