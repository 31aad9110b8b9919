"""How to start a solver, and what is known of its source."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from . import excerpts
from .sandbox import NO_SANDBOX, Sandbox


class Source(NamedTuple):
    name: str
    lines: list[str]

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def quoted(self, number: int) -> str:
        return excerpts.safe(f"    {number} | {self.line(number).strip()}")


@dataclass
class Java:
    """What it takes to run a compiled class in another way."""

    java: str
    javac: list[str]
    class_path: str
    name: str
    driver: str | None
    """None for a class that is run by its own main."""
    tracer: str
    """The path of Calls.java, which is compiled only if it is wanted."""

    def command(self, *arguments: str) -> list[str]:
        stack = [] if self.driver else ["-Xss64m"]
        return [self.java, "-XX:-UsePerfData", *stack, "-cp", self.class_path, *arguments]

    def entry(self) -> list[str]:
        return [self.driver, self.name] if self.driver else [self.name]


@dataclass(eq=False)
class Command:
    words: list[str]
    sandbox: Sandbox = NO_SANDBOX
    sources: dict[str, Source] = field(default_factory=dict)
    """The student's own: in Java by the name of each outermost class, and in Python by path."""
    names: dict[str, str] = field(default_factory=dict)
    """For the path of each copy that we made, the one that the user knows."""
    java: Java | None = None

    def as_the_user_knows(self, text: str) -> str:
        for copy, original in self.names.items():
            text = text.replace(copy, original)
        return text

    def source_of_class(self, name: str) -> Source | None:
        return self.sources.get(name.partition("$")[0])
