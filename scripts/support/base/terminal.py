"""Messages, colours and progress, for the terminal."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TextIO

RED, GREEN = "31", "32"


def printable(text: object) -> str:
    """`text` on one line, with nothing that a terminal would obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def some_of(names: list[str]) -> str:
    more = f" and {len(names) - 3} more" if len(names) > 3 else ""
    return ", ".join(names[:3]) + more


def has_colour(stream: TextIO) -> bool:
    # Windows' older console shows escape codes as text, and sets neither variable.
    able = sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM" in os.environ
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return stream.isatty() and able and wanted


def paint(text: str, colour: str) -> str:
    """`text` in colour, if standard output takes it."""
    return f"\033[{colour}m{text}\033[0m" if has_colour(sys.stdout) else text


def progress(text: str = "") -> None:
    """Shows what is going on, in place, on a terminal. With no text it clears the line."""
    if sys.stderr.isatty():
        say(f"\r{text:60.60}", end="\r")


def say(text: str, end: str = "\n") -> None:
    """Writes to standard error in one piece, so that the messages of a pipe do not mingle.
    A fault in that changes no result."""
    try:
        sys.stderr.write(text + end)
        sys.stderr.flush()
    except OSError:
        discard(sys.stderr)


def note(message: object) -> None:
    progress()
    say(f"{Path(sys.argv[0]).name}: {printable(message)}")


def discard(stream: TextIO) -> None:
    """What could not be written must not be tried again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
