"""A command's arguments."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import NoReturn

from .errors import Mistake

HOW_TO_GIVE_A_SOLVER = "give the solver as --source PATH, or as -- COMMAND after the options"


class Parser(argparse.ArgumentParser):
    def __init__(self, description: str | None, usage: str | None = None) -> None:
        raw = argparse.RawDescriptionHelpFormatter
        super().__init__(usage=usage, description=description, formatter_class=raw)

    def error(self, message: str) -> NoReturn:
        raise Mistake(f"{message}; see --help")

    def print_help(self, file: object = None) -> None:
        """argparse's own would hide a failed write."""
        print(self.format_help(), end="", flush=True)

    def add_source(self) -> None:
        """The other way to name a solver, for a parser that takes `-- COMMAND`."""
        about = "a file, a folder or a zip, in Java, C++, C, Python or Rust"
        self.add_argument("--source", type=Path, metavar="PATH", help=about)

    def parse_with_command(self) -> tuple[argparse.Namespace, list[str]]:
        """The options, and the words after `--`."""
        words = sys.argv[1:]
        split = words.index("--") if "--" in words else len(words)
        options, extra = self.parse_known_args(words[:split])
        if extra and extra[0].startswith("-"):
            self.error(f"unknown option {extra[0]}")
        if extra or split == len(words) - 1:
            self.error(HOW_TO_GIVE_A_SOLVER)
        if options.source and split < len(words):
            self.error("give either --source PATH or -- COMMAND")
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
