"""From a submission to the solvers in it."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..base.errors import Mistake
from ..base.terminal import printable, some_of
from ..run.command import Command
from ..run.sandbox import Sandbox
from . import build_folder
from .choice import Choice
from .languages import Builder, language_of
from .project import Candidate, Compiled
from .request import Request
from .submission import gather

CompileError = build_folder.CompileError


@dataclass
class Built:
    """One thing to test."""

    tested: str
    """Such as `Solver.solve in hw5/Solver.java`."""
    search: str
    command: Command | CompileError
    is_method: bool = False
    notes: list[str] = field(default_factory=list)
    """What is tested, and what is left out."""


@contextlib.contextmanager
def built(path: Path, request: Request, sandbox: Sandbox) -> Iterator[list[Built]]:
    """One for each search that is tested. They can be run while this context lasts."""
    with tempfile.TemporaryDirectory(prefix="solver-") as temporary:
        builder = Builder(gather(path, request, sandbox, Path(temporary).resolve()))
        choice = Choice(builder)
        chosen = {search: choice.for_search(search) for search in choice.searches()}
        candidates = [one for one in dict.fromkeys(chosen.values()) if one]
        builder.build_together(candidates)
        found = [for_search(choice, search, one) for search, one in chosen.items()]
        results = [builder.build(one) for one in candidates]
        # Which files a solver needs is known only if it compiles.
        if not any(isinstance(result, CompileError) for result in results):
            used = {file for one in results if isinstance(one, Compiled) for file in one.files}
            found[0].notes += left_out(builder, used) + choice.passed_over()
        yield found


def for_search(choice: Choice, search: str, candidate: Candidate | None) -> Built:
    request = choice.request
    if not candidate:
        name, other = choice.method.class_for(search), choice.own_classes()[0]
        lack = f"no class {name} for the search {search}, but only {other}"
        return Built(name, search, lacking(choice, choice.where, lack), is_method=True)
    tested = choice.described(candidate)
    is_set_by_the_class = not request.searches and search != request.problem.searches[0]
    if is_set_by_the_class and len(choice.searches()) == 1:
        tested += f", as --search {search}"
    result = choice.builder.build(candidate)
    if isinstance(result, CompileError):
        choice.builder.check_the_compiler(language_of(candidate.path))
    elif candidate.lack:
        result = lacking(choice, choice.submission.shown(candidate.path), candidate.lack)
    else:
        return Built(tested, search, result.command, candidate.is_method, [f"testing {tested}"])
    return Built(tested, search, result, candidate.is_method)


def lacking(choice: Choice, path: Path, lack: str) -> CompileError:
    """Alone, it is a refusal. With another search to test, it fails only its own."""
    message = "; ".join([f"{path} has {lack}", *choice.passed_over()])
    if len(choice.searches()) == 1:
        raise Mistake(message)
    return CompileError(path, [printable(message)], 0)


def left_out(builder: Builder, used: set[Path]) -> list[str]:
    unused = [str(builder.submission.shown(path)) for path in builder.sources if path not in used]
    return [f"left out: {some_of(unused)}"] if unused else []
