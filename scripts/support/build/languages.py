"""The table of the languages, and building in whichever one a file is in."""

from __future__ import annotations

import dataclasses
from pathlib import Path
from typing import NamedTuple

from ..base.errors import Mistake
from .build_folder import BuildFolder, CompileError
from .c import CProject
from .folders import CPP, HEADERS, SOURCES, C
from .java import JavaProject
from .project import Candidate, Compiled, Project
from .python import PythonProject
from .rust import RustProject
from .submission import Submission


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    project: type[Project]
    empty_program: str


LANGUAGES = (
    Language("Java", (".java",), JavaProject, "class Empty {}"),
    Language("C++", CPP + HEADERS, CProject, "int main() { return 0; }"),
    Language("C", C, CProject, "int main() { return 0; }"),
    Language("Python", (".py",), PythonProject, "pass"),
    Language("Rust", (".rs",), RustProject, "fn main() {}"),
)


def language_of(path: Path) -> Language:
    return next(one for one in LANGUAGES if path.suffix.lower() in one.suffixes)


class Builder:
    """Builds each candidate once at most."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.sources = submission.starting_points(*SOURCES)
        languages = dict.fromkeys(map(language_of, self.sources))
        self.projects = {one: one.project(submission, one.name) for one in languages}
        self.results: dict[Candidate, Compiled | CompileError] = {}
        self.known_to_work: set[Language] = set()

    def project_of(self, path: Path) -> Project:
        return self.projects[language_of(path)]

    def candidates(self) -> list[Candidate]:
        return [one for path in self.sources for one in self.project_of(path).candidates_in(path)]

    def build_together(self, candidates: list[Candidate]) -> None:
        if len(candidates) > 1 and len({language_of(one.path) for one in candidates}) == 1:
            self.results |= self.project_of(candidates[0].path).build_together(candidates)

    def build(self, candidate: Candidate) -> Compiled | CompileError:
        if candidate not in self.results:
            try:
                self.results[candidate] = self.project_of(candidate.path).build(candidate)
                self.known_to_work.add(language_of(candidate.path))
            except CompileError as error:
                self.results[candidate] = error
        return self.results[candidate]

    def check_the_compiler(self, language: Language) -> None:
        """A compiler that fails on an empty program says nothing about the solver."""
        if language in self.known_to_work:
            return
        folder = BuildFolder(self.submission)
        empty = folder.write(Path(f"empty{language.suffixes[0]}"), language.empty_program)
        folder.hand_over()
        alone = dataclasses.replace(self.submission, path=empty, files=[empty], course={})
        project = language.project(alone, language.name)
        try:
            project.build(project.whole_file(empty))
        except CompileError as error:
            words = (line.lstrip("# ") for line in error.lines)  # Java frames them when it crashes.
            why = next(filter(None, words), "")
            raise Mistake(f"the {language.name} compiler cannot compile anything: {why}") from None
        self.known_to_work.add(language)
