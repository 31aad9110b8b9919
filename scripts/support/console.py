"""Arguments, one-line errors, colour and progress."""

from __future__ import annotations

import argparse
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TextIO

RED, GREEN = "31", "32"


class Mistake(Exception):
    """Something that the user can put right."""


class Parser(argparse.ArgumentParser):
    def __init__(self, description: str | None, usage: str | None = None) -> None:
        raw = argparse.RawDescriptionHelpFormatter
        super().__init__(usage=usage, description=description, formatter_class=raw)

    def error(self, message: str) -> NoReturn:
        raise Mistake(f"{message}; see --help")

    def parse_with_command(self) -> tuple[argparse.Namespace, list[str]]:
        """The options, and the words after `--`."""
        words = sys.argv[1:]
        split = words.index("--") if "--" in words else len(words)
        options, extra = self.parse_known_args(words[:split])
        if extra and extra[0].startswith("-"):
            self.error(f"unknown option {extra[0]}")
        if extra or split == len(words) - 1:
            self.error("give the solver as -- COMMAND, after the options")
        return options, words[split + 1 :]


def natural(text: str) -> int:
    if not text.isdecimal() or int(text) >= 1 << 64:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 2^64 - 1")
    return int(text)


def count(text: str) -> int:
    if natural(text) == 0:
        raise argparse.ArgumentTypeError("it must be above 0")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise argparse.ArgumentTypeError(f"{text!r} is not a time above 0")
    return float(text)


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def paint(text: str, colour: str) -> str:
    """`text` in colour, if standard output takes it."""
    return f"\033[{colour}m{text}\033[0m" if has_colour(sys.stdout) else text


def progress(text: str = "") -> None:
    """Shows what is going on, in place, on a terminal. With no text it clears the line."""
    if sys.stderr.isatty():
        print(f"\r{text:60.60}\r", end="", file=sys.stderr, flush=True)


def run_main(main: Callable[[], int]) -> NoReturn:
    """Exits with the status of `main`, or with 2 and one line for a mistake."""
    # Leaving by an exception lets a solver that is running be stopped.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        status = main()
        sys.stdout.flush()
    except (Mistake, OSError) as error:
        # Output that could not be written must not be tried again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(128 + signal.SIGPIPE)
        progress()
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        sys.exit(2)
    sys.exit(status)
