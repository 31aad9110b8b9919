"""As much of what a solver or a compiler printed as is worth showing, safe for a terminal."""

from __future__ import annotations

import re

from ..base.terminal import printable

MOST_LINES, MOST_COLUMNS = 12, 200
JAVA_EXCEPTION = re.compile(
    r'Exception in thread ".*?" (?P<trace>.*(?:\n.*){0,20}?(?:\n(?:\t|Caused by: ).*)+)'
)
"""Its message may take a few lines. Then come the frames, and the causes with theirs."""
FOREIGN_FRAME = re.compile(r"\t(at (java|jdk|sun)\.|at \w+PathMain[.$]|\.\.\. \d+ more)")


def of_run(stdout: str, stderr: str) -> list[str]:
    """Java's exception comes first, since anything may have been printed before it."""
    shown, stderr = [], stderr.replace("\r\n", "\n")
    if thrown := JAVA_EXCEPTION.search(stderr):
        shown += [f"stderr: {line}" for line in both_ends(own_frames(thrown["trace"]))]
        stderr = stderr[: thrown.start()] + stderr[thrown.end() :].lstrip("\n")
    shown += [f"stdout: {line}" for line in both_ends(lines_of(stdout))]
    return shown + [f"stderr: {line}" for line in both_ends(lines_of(stderr))]


def own_frames(trace: str) -> list[str]:
    """A trace without the frames of Java's library and of the driver, and with each other once."""
    return list(dict.fromkeys(line for line in lines_of(trace) if not FOREIGN_FRAME.match(line)))


def beginning(text: str) -> list[str]:
    lines = lines_of(text)
    if len(lines) > MOST_LINES + 1:
        lines[MOST_LINES:] = [f"... {len(lines) - MOST_LINES:,} more lines"]
    return [safe(line) for line in lines]


def both_ends(lines: list[str]) -> list[str]:
    """Python, for one, names an error last."""
    half = MOST_LINES // 2
    if len(lines) > MOST_LINES + 1:
        lines = [*lines[:half], f"... {len(lines) - MOST_LINES:,} more lines", *lines[-half:]]
    return [safe(line) for line in lines]


def lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []


def safe(line: str) -> str:
    cut = " ..." if len(line) > MOST_COLUMNS else ""
    return printable(line[:MOST_COLUMNS].expandtabs() + cut)
