"""What each language must do with a submission."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..run.command import Command
from .submission import Submission


@dataclass(frozen=True)
class Candidate:
    """A main or a method that could be the solver."""

    name: str
    path: Path
    is_method: bool = False
    class_name: str = ""
    """In full, such as `hw5.Solver`."""
    lack: str = ""
    """Why it cannot be run, even if it compiles."""

    @property
    def simple_class_name(self) -> str:
        return self.class_name.replace("$", ".").rpartition(".")[2]


class Compiled(NamedTuple):
    command: Command
    files: list[Path]
    """The sources that went into it."""


class Project(ABC):
    """The files of a submission that are in one language."""

    def __init__(self, submission: Submission, language: str) -> None:
        self.submission, self.language = submission, language
        self.method = submission.request.problem.method
        self.driver = self.method.drivers.get(language)

    @abstractmethod
    def candidates_in(self, path: Path) -> list[Candidate]:
        """Finding them runs none of the student's code."""

    @abstractmethod
    def build(self, candidate: Candidate) -> Compiled:
        """Raises `CompileError` if the compiler refuses it."""

    def build_together(self, candidates: list[Candidate]) -> dict[Candidate, Compiled]:
        """All of them at once if that saves time and all compile, and else none."""
        return {}

    def whole_file(self, path: Path) -> Candidate:
        """For a file in which nothing was found. The compiler may know why."""
        return Candidate("main", path)
