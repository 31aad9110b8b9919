"""Runs a command, and turns signals, mistakes and broken streams into its exit status."""

from __future__ import annotations

import io
import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from .errors import Mistake
from .terminal import discard, note, progress


class Stopped(BaseException):
    """A signal, as an exception, so that a solver that is running is stopped too."""

    def __init__(self, number: int) -> None:
        self.number = number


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
