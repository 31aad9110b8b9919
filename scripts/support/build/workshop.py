"""Compiles candidates in a temporary folder."""

from __future__ import annotations

import contextlib
import os
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from ..base.errors import Mistake
from ..base.terminal import progress
from ..maze.problems import FIND
from ..run import excerpts, process
from ..run.command import Command
from ..run.sandbox import NO_SANDBOX, Sandbox
from . import c, folders, java, python, rust
from .candidate import Candidate, Recipe, Site
from .request import Request
from .submission import Submission, gather

COMPILE_LIMITS = process.Limits(seconds=120, output_bytes=1 << 20, memory_bytes=4 << 30)
EMPTY_PROGRAMS = {
    ".java": "class Empty { public static void main(String[] args) {} }",
    ".rs": "fn main() {}",
    ".py": "pass",
    **dict.fromkeys(folders.C + folders.CPP, "int main() { return 0; }"),
}


class CompileError(Exception):
    def __init__(self, path: Path, lines: list[str], seconds: float) -> None:
        self.path, self.lines, self.seconds = path, lines, seconds


def candidates_in(submission: Submission) -> list[Candidate]:
    return [one for language in (java, c, rust, python) for one in language.candidates(submission)]


@contextlib.contextmanager
def opened(path: Path, request: Request, sandbox: Sandbox = NO_SANDBOX) -> Iterator[Workshop]:
    """What is built in it lasts as long as this context."""
    with tempfile.TemporaryDirectory(prefix="solver-") as name:
        folder = Path(name).resolve()
        submission = gather(path, request, folder / "files", must_copy=sandbox is not NO_SANDBOX)
        sandbox.let_read(folder)
        yield Workshop(submission, folder, sandbox)


class Workshop:
    def __init__(self, submission: Submission, folder: Path, sandbox: Sandbox) -> None:
        self.submission, self.folder, self.sandbox = submission, folder, sandbox
        self.built: dict[Candidate, Command] = {}

    def new_site(self) -> Site:
        site = Site(Path(tempfile.mkdtemp(dir=self.folder)), self.sandbox)
        site.out.mkdir()
        return site

    def empty_folder(self) -> Path:
        site = self.new_site()
        self.hand_over(site)
        return site.out

    def hand_over(self, site: Site) -> None:
        self.sandbox.let_read(site.folder)
        self.sandbox.let_write(site.out)

    def build(self, candidate: Candidate) -> Command:
        """A `CompileError` if the fault is the student's, and a `Mistake` if it may not be."""
        if candidate not in self.built:
            began, path = time.perf_counter(), self.submission.shown(candidate.path)
            launch, errors = self.compile(candidate)
            if errors:
                seconds = time.perf_counter() - began
                self.check_the_compiler(candidate.path.suffix.lower())
                raise CompileError(path, errors, seconds)
            if candidate.lack:
                raise Mistake(f"{path} has {candidate.lack}")
            self.built[candidate] = launch
        return self.built[candidate]

    def compile(self, candidate: Candidate) -> tuple[Command, list[str]]:
        """Also returns the lines to show if it failed."""
        site = self.new_site()
        recipe = candidate.recipe(site)
        self.hand_over(site)
        launch = Command(
            recipe.command, self.sandbox, recipe.sources, self.names(site), recipe.java
        )
        errors = launch.as_the_user_knows(self.first_errors(recipe))
        advice = [text for sign, text in recipe.advice.items() if re.search(sign, errors)]
        return launch, excerpts.beginning(errors) + advice[:1]

    def names(self, site: Site) -> dict[str, str]:
        """For the path of each copy, the one that the user knows."""
        originals = {copy: self.submission.shown(path) for copy, path in site.originals.items()}
        names = {}
        for copy, original in {**originals, **self.submission.originals}.items():
            ending = os.sep if copy.is_dir() else ""
            names[f"{copy}{ending}"] = f"{original}{ending}"
        return names

    def first_errors(self, recipe: Recipe) -> str:
        """What the first attempt printed, unless one succeeds."""
        progress("compiling")
        runs = []
        for command in recipe.attempts:
            run = process.run(Command(command, self.sandbox), b"", COMPILE_LIMITS, is_solver=False)
            runs.append(run)
            progress()
            if run.timed_out:
                raise Mistake(f"{command[0]} was still compiling after {COMPILE_LIMITS.seconds} s")
            if run.out_of_memory:
                raise Mistake(f"{command[0]} ran out of memory")
            if run.status == 0:
                return ""
        errors = runs[0].stderr + runs[0].stdout.decode(errors="replace")
        return errors.strip("\n") or f"exit status {runs[0].status}"

    def check_the_compiler(self, suffix: str) -> None:
        """A compiler that fails on an empty program says nothing about the solver."""
        suffix = suffix if suffix in EMPTY_PROGRAMS else ".cpp"
        site = self.new_site()
        empty = site.write(Path(f"empty{suffix}"), EMPTY_PROGRAMS[suffix])
        self.sandbox.let_read(site.folder)
        (candidate,) = candidates_in(Submission(Request(FIND), empty, [empty]))
        if errors := self.compile(candidate)[1]:
            why = next(filter(None, (line.lstrip("# ") for line in errors)), "")  # Java's frame.
            raise Mistake(f"the compiler for {suffix} files cannot compile anything: {why}")
