"""Records the calls of a student's findPath on one maze."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Union

from ...base.files import decode
from ...build.source_text import code_of
from ...maze.model import Cell
from ...run import process
from ...run.command import Command, Java, Source

LIMITS = process.Limits(seconds=20, output_bytes=4 << 20)
EVENTS_PER_CELL = 150
CALLS_ITSELF = re.compile(r"(?<!oolean )\bfindPath\s*\(")


class Helper(NamedTuple):
    """A call of a method such as isOpen(row, column)."""

    name: str
    at: Cell
    value: str
    line: int


@dataclass(eq=False)
class Call:
    at: Cell
    line: int
    """Where it was made."""
    caller: Call | None
    callers_place: Cell | None
    """What the caller's own parameters were by then."""
    events: list[Event] = field(default_factory=list)
    """In order: its calls, its helpers, and the numbers of the lines that it reached."""
    value: bool | None = None
    """None if it never returned."""
    return_line: int = 0

    def calls(self) -> list[Call]:
        return [event for event in self.events if isinstance(event, Call)]

    def leading_to(self, call: Call | None) -> list[Event]:
        """Its events since its previous call, up to this one, or else to its end."""
        events = self.events[: self.events.index(call)] if call else self.events
        after_calls = [n + 1 for n, event in enumerate(events) if isinstance(event, Call)]
        return events[max(after_calls, default=0) :]

    def leading_to_it(self) -> list[Event]:
        return self.caller.leading_to(self) if self.caller else []


Event = Union[Call, Helper, int]


@dataclass
class Recording:
    source: Source
    calls: list[Call]
    """All of them, in the order in which they began."""
    sites: list[int]
    """For each call of itself in findPath's text, the line."""
    is_whole: bool


def record(command: Command, java: Java, maze: bytes) -> Recording | None:
    """None if the method does not call itself, or cannot be followed."""
    source = command.source_of_class(java.name)
    events = [line.split() for line in run_the_tracer(command, java, maze).split("\n")[:-1]]
    if not source or ["overload"] in events:
        return None
    lines = {int(event[1]) for event in events if event[0] == "code"}
    sites = [n for n in sorted(lines) for _ in CALLS_ITSELF.findall(code_of(source.line(n)))]
    calls = tree_of(events)
    is_recursive = len(calls) > 1 or (len(calls) == 1 and bool(sites))
    return Recording(source, calls, sites, ["end"] in events) if is_recursive else None


def run_the_tracer(command: Command, java: Java, maze: bytes) -> str:
    # Java 8 keeps the debugger in a jar of its own.
    tools = Path(java.javac[0]).resolve().parents[1] / "lib" / "tools.jar"
    class_path = os.pathsep.join([java.class_path, str(tools)])
    tracer = ["mazescripts.Calls", java.name, str(EVENTS_PER_CELL * len(maze))]
    for words in (
        [*java.javac, "-cp", class_path, java.tracer],
        [java.java, "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-cp", class_path, *tracer],
    ):
        run = process.run(Command(words, command.sandbox), maze, LIMITS, is_solver=False)
    return decode(run.stdout)


def tree_of(events: list[list[str]]) -> list[Call]:
    """The calls, as far as they nest. An exception that is caught may skip their returns."""
    calls: list[Call] = []
    running: list[Call] = []
    for kind, *words in events:
        caller = running[-1] if running else None
        if kind == "call":
            row, column, depth, line, *own = map(int, words)
            is_a_second_search = bool(calls) and not caller
            if depth != len(running) + 1 or is_a_second_search:
                return []
            call = Call((row, column), line, caller, (own[0], own[1]) if own else None)
            if caller:
                caller.events.append(call)
            calls.append(call)
            running.append(call)
        elif caller and kind == "line":
            caller.events.append(int(words[0]))
        elif caller and kind == "helper":
            name, *place, value, last = words
            caller.events.append(Helper(name, (int(place[0]), int(place[1])), value, int(last)))
        elif caller and kind == "return":
            caller.value, caller.return_line = words[0] == "true", int(words[1])
            running.pop()
    return calls
