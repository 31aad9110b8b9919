"""The temporary folder in which one thing is compiled."""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import SCRIPTS, UTF_16_MARKS
from ..base.terminal import progress
from ..run import excerpts, process
from ..run.command import Command
from .submission import Submission

LIMITS = process.Limits(seconds=120, output_bytes=16 << 20, memory_bytes=4 << 30)
LINKED_STACK = 256 << 20
"""Where a script cannot raise a program's stack, the linker is told its size."""


class CompileError(Exception):
    def __init__(self, path: Path, lines: list[str], seconds: float) -> None:
        self.path, self.lines, self.seconds = path, lines, seconds


class BuildFolder:
    def __init__(self, submission: Submission) -> None:
        self.submission, self.sandbox = submission, submission.sandbox
        self.began = time.perf_counter()
        self.path = Path(tempfile.mkdtemp(dir=submission.temporary))
        self.out = self.path / "out"
        """The only folder that a compiler may write to."""
        self.out.mkdir()
        self.executable = str(self.out / ("solver.exe" if sys.platform == "win32" else "solver"))
        self.originals: dict[Path, Path] = {}
        """Of the files and folders that were copied here."""

    def write(self, name: Path, text: str, original: Path | None = None) -> Path:
        copy = self.path / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(text.encode())
        if original:
            self.originals[copy] = original
        return copy

    def ours(self, name: str) -> str:
        """A copy of a file in scripts/, which the sandbox may be unable to read."""
        (self.path / "ours").mkdir(exist_ok=True)
        return str(shutil.copyfile(SCRIPTS / name, self.path / "ours" / Path(name).name))

    def hand_over(self) -> None:
        self.sandbox.let_read(self.path)
        self.sandbox.let_write(self.out)

    def command(self, words: list[str]) -> Command:
        originals = {copy: self.submission.shown(path) for copy, path in self.originals.items()}
        names = {}
        for copy, original in (originals | self.submission.originals).items():
            ending = os.sep if copy.is_dir() else ""
            names[f"{copy}{ending}"] = f"{original}{ending}"
        return Command(words, self.sandbox, names=names)

    def run(self, words: list[str], stdin: bytes = b"") -> process.Run:
        """Runs a compiler."""
        self.hand_over()
        progress("compiling")
        run = process.run(Command(words, self.sandbox), stdin, LIMITS, is_solver=False)
        progress()
        if run.timed_out:
            raise Mistake(f"{words[0]} was still compiling after {LIMITS.seconds} s")
        if run.out_of_memory:
            raise Mistake(f"{words[0]} ran out of memory")
        return run

    def errors_of(self, attempts: Iterable[list[str]]) -> str:
        """What the first attempt printed, unless one of them succeeds."""
        errors = ""
        for words in attempts:
            run = self.run(words)
            if run.status == 0:
                return ""
            printed = run.stderr + run.stdout.decode(errors="replace")
            errors = errors or printed.strip("\n") or f"exit status {run.status}"
        return errors

    def error(self, path: Path, text: str, advice: dict[str, str] | None = None) -> CompileError:
        """Of `advice`, the first whose pattern is in the text is added."""
        text = self.command([]).as_the_user_knows(text)
        fitting = [line for pattern, line in (advice or {}).items() if re.search(pattern, text)]
        lines = excerpts.beginning(text) + fitting[:1]
        return CompileError(self.submission.shown(path), lines, time.perf_counter() - self.began)

    def refuse_utf_16(self, paths: Iterable[Path], unless_marked: bool = False) -> None:
        """A compiler would find fault with every other byte."""
        for path in paths:
            with path.open("rb") as file:
                start = file.read(2)
            if b"\0" in start or (start in UTF_16_MARKS and not unless_marked):
                raise self.error(path, f"{path}: error: it is saved as UTF-16; save it as UTF-8")


def argument(path: Path) -> str:
    """`path`, so written that no compiler takes it for an option."""
    return os.path.join(os.curdir, path) if str(path).startswith(("-", "@")) else str(path)
