"""Arguments, the standard streams, signals and one-line errors."""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TextIO

RED, GREEN = "31", "32"
HOW_TO_GIVE_A_SOLVER = "give the solver as --source PATH, or as -- COMMAND after the options"


class Mistake(Exception):
    """Something that the user can put right."""


class Stopped(BaseException):
    """A signal, as an exception, so that a solver that is running is stopped too."""

    def __init__(self, number: int) -> None:
        self.number = number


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


def read_input(path: Path | None, most_bytes: int) -> bytes:
    """A file, or standard input for `None`."""
    if path is None and sys.stdin is None:
        raise Mistake("standard input is closed")
    data = io.BytesIO()
    with path.open("rb") if path else sys.stdin.buffer as file:
        while data.tell() <= most_bytes and data.write(file.read(1 << 20)):
            pass
    if data.tell() > most_bytes:
        raise Mistake(f"{path or 'the input'} is past the limit of {most_bytes >> 20} MiB")
    return data.getvalue()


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


def buffered(stream: io.TextIOWrapper) -> io.TextIOWrapper:
    """With no buffer, as under PYTHONUNBUFFERED, a write that is cut short raises no error."""
    if not isinstance(stream.buffer, io.RawIOBase):
        return stream
    return io.TextIOWrapper(io.BufferedWriter(stream.buffer), stream.encoding, line_buffering=True)


def stop(number: int, _frame: object) -> NoReturn:
    raise Stopped(number)


def run_main(main: Callable[[], int]) -> NoReturn:
    """Exits with the status of `main`, or with 2 and one line for a mistake."""
    for number in signal.Signals:
        stops = number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
        if stops and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)
    sys.stderr = sys.stderr or io.StringIO()
    if not isinstance(sys.stdout, io.TextIOWrapper):
        note("standard output is closed")
        sys.exit(2)
    sys.stdout = buffered(sys.stdout)
    sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = main()
        sys.stdout.flush()
    except Stopped as stopped:
        progress()
        discard(sys.stdout)
        # A shell leaves its loop only if Ctrl-C killed the command.
        if stopped.number == signal.SIGINT and sys.platform != "win32":
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.raise_signal(signal.SIGINT)
        status = 128 + stopped.number
    except BrokenPipeError:
        discard(sys.stdout)
        status = 141  # As for SIGPIPE.
    except (Mistake, OSError) as error:
        discard(sys.stdout)
        note(error)
        status = 2
    except MemoryError as error:
        error.__traceback__ = None  # This frees what `main` held.
        discard(sys.stdout)
        note("out of memory")
        status = 2
    sys.exit(status)
