"""From a submission to the solvers in it."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..base.errors import Mistake
from ..run.command import Command
from ..run.sandbox import Sandbox
from . import choice, java_files, workshop
from .request import PROGRAM, Request

CompileError = workshop.CompileError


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
    with contextlib.ExitStack() as folders:
        found = []
        method = request.problem.method
        first = folders.enter_context(workshop.opened(path, request, sandbox)).submission
        files = [java_files.read(file) for file in first.starting_points(".java")]
        here = [name for name in method.classes if any(file.declares(name) for file in files)]
        here = [] if request.kind == PROGRAM else here
        both = [method.classes[name] for name in here] if len(here) > 1 else [""]
        for search in request.searches or both:
            if search and here and (name := method.class_for(search)) not in here:
                lack = f"has no class {name} for --search {search}, only {here[0]}"
                if len(request.searches) == 1:
                    raise Mistake(f"{path} {lack}")
                found.append(Built(name, search, CompileError(path, [f"{path} {lack}"], 0), True))
                continue
            asked = dataclasses.replace(request, searches=(search,) if search else ())
            shop = folders.enter_context(workshop.opened(path, asked, sandbox))
            chosen = choice.choose(shop)
            is_method = chosen.candidate.standing in choice.OF_KIND["method"]
            try:
                command = shop.build(chosen.candidate)
            except CompileError as error:
                found.append(Built(chosen.tested, chosen.search, error, is_method))
            else:
                found.append(
                    Built(chosen.tested, chosen.search, command, is_method, chosen.notes())
                )
        yield found
