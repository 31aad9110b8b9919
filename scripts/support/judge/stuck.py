"""Finds the student's line that was running when time was up, in Java's or Python's dump."""

from __future__ import annotations

import ast
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..build.source_text import code_of
from ..run import excerpts
from ..run.command import Command, Source

JAVA_FRAME = re.compile(r"\tat ([\w.$]+)\.[\w$<>]+\((?:.*/)?(.+\.java):(\d+)\)")
PYTHON_FRAME = re.compile(r'  File "(.+)", line (\d+),? in ')
PYTHON_LIBRARY = re.compile(r"^<|[/\\]lib[/\\](python|pypy)")
WARM_UP = re.compile(r"\b(onTheSmallMaze|on_the_small_maze)\b")
NEVER_BACK = "it never came back from the 5x5 maze that the driver tries first"
JAVA_TOKEN = re.compile(r"\b(?:for|while|do)\b|[(){};\n]")


class Stuck(NamedTuple):
    file: str
    number: int
    lines: list[str]
    """To show: the first line of each loop that was running, and the line itself."""


def where(command: Command, dump: str) -> Stuck | None:
    """A thread that is at work comes before one that waits."""
    for thread in sorted(dump.split("\n\n"), key=lambda thread: "State: RUNNABLE" not in thread):
        frames = [*java_frames(command, thread), *python_frames(command, thread)]
        notes = [NEVER_BACK] if WARM_UP.search(thread) else []
        if own := [(source, number) for _, number, source in frames if source]:
            stuck = in_the_source(own)
            return stuck._replace(lines=stuck.lines + notes)
        # With a command of the user's own there are no sources, and any frame may be theirs.
        if frames and not command.sources:
            return Stuck(excerpts.safe(frames[0][0]), frames[0][1], notes)
    return None


def in_the_source(frames: list[tuple[Source, int]]) -> Stuck:
    """The innermost frame comes first. If it is in no loop, the loop may be its caller's."""
    source, number = frames[0]
    loops = next(filter(None, (loops_round(*frame) for frame in frames)), [])
    # Java puts the jump back to a loop's start on the line of its closing brace.
    if loops and not re.search(r"\w", code_of(source.line(number))):
        source, number = loops[-1]
    lines = [file.quoted(line) for file, line in [*loops, (source, number)]]
    return Stuck(excerpts.safe(source.name), number, list(dict.fromkeys(lines)))


def loops_round(source: Source, number: int) -> list[tuple[Source, int]]:
    """The first line of each, from the outermost in."""
    text = "\n".join(source.lines)
    loops = python_loops if source.name.lower().endswith(".py") else java_loops
    return [(source, line) for line in loops(text, number)]


def java_loops(text: str, number: int) -> list[int]:
    blocks: list[int] = []  # For each open brace, the line of its loop, or 0.
    line, loop, open_brackets = 1, 0, 0
    for token in JAVA_TOKEN.findall(code_of(text)):
        if line == number:
            break
        line += token == "\n"
        open_brackets += (token == "(") - (token == ")")
        if token.isalpha():
            loop = loop or line
        elif token == "{":
            blocks.append(loop)
            loop = 0
        elif token == "}":
            del blocks[-1:]
        elif token == ";" and not open_brackets:
            loop = 0
    return [first for first in [*blocks, loop] if first]


def python_loops(text: str, number: int) -> list[int]:
    try:
        nodes = ast.walk(ast.parse(text))
    except (SyntaxError, ValueError, RecursionError):
        return []
    loops = (node for node in nodes if isinstance(node, (ast.For, ast.While)))
    return [loop.lineno for loop in loops if loop.lineno <= number <= (loop.end_lineno or 0)]


def java_frames(command: Command, thread: str) -> Iterator[tuple[str, int, Source | None]]:
    for frame in JAVA_FRAME.finditer(thread):
        if not excerpts.FOREIGN_FRAME.match(frame[0]):
            yield frame[2], int(frame[3]), command.source_of_class(frame[1])


def python_frames(command: Command, thread: str) -> Iterator[tuple[str, int, Source | None]]:
    frames = PYTHON_FRAME.findall(thread)
    for path, number in reversed(frames) if "most recent call last" in thread else frames:
        if path in command.sources or not PYTHON_LIBRARY.search(path):
            yield os.path.basename(path), int(number), command.sources.get(path)
