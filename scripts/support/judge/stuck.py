"""Finds the student's line that was running when time was up, in Java's or Python's dump."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..run import excerpts
from ..run.command import Command, Source

JAVA_FRAME = re.compile(r"\tat ([\w.$]+)\.[\w$<>]+\((?:.*/)?(.+\.java):(\d+)\)")
PYTHON_FRAME = re.compile(r'  File "(.+)", line (\d+),? in ')
PYTHON_LIBRARY = re.compile(r"^<|[/\\]lib[/\\](python|pypy)")
WARM_UP = re.compile(r"\b(onTheSmallMaze|on_the_small_maze)\b")


class Stuck(NamedTuple):
    file: str
    number: int
    source: Source | None
    is_in_warm_up: bool

    def lines(self) -> list[str]:
        lines = [self.source.quoted(self.number)] if self.source else []
        if self.is_in_warm_up:
            lines.append("it never came back from the 5x5 maze that the driver tries first")
        return lines


def where(launch: Command, dump: str) -> Stuck | None:
    """A thread that is at work comes before one that waits."""
    threads = sorted(dump.split("\n\n"), key=lambda thread: "State: RUNNABLE" not in thread)
    for thread in threads:
        for file, number, source in [*java_frames(launch, thread), *python_frames(launch, thread)]:
            # With a command of the user's own there are no sources, and any frame may be theirs.
            if source or not launch.sources:
                name = excerpts.safe(source.name if source else file)
                return Stuck(name, number, source, bool(WARM_UP.search(thread)))
    return None


def java_frames(launch: Command, thread: str) -> Iterator[tuple[str, int, Source | None]]:
    for frame in JAVA_FRAME.finditer(thread):
        if not excerpts.FOREIGN_FRAME.match(frame[0]):
            yield frame[2], int(frame[3]), launch.source_of_class(frame[1])


def python_frames(launch: Command, thread: str) -> Iterator[tuple[str, int, Source | None]]:
    frames = PYTHON_FRAME.findall(thread)
    for path, number in reversed(frames) if "most recent call last" in thread else frames:
        if path in launch.sources or not PYTHON_LIBRARY.search(path):
            yield os.path.basename(path), int(number), launch.sources.get(path)
