"""Runs a solver that may crash, hang or flood, in one way on every system."""

from __future__ import annotations

import contextlib
import os
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from ..base.errors import Mistake
from . import memory, starting, system
from .command import Command

STDERR_KEPT = DUMP_KEPT = 1 << 20
TICK, DUMP_SECONDS = 0.02, 1
END_OF_DUMP = re.compile(rb"JNI global ref|most recent call first\):|KeyboardInterrupt")


class Limits(NamedTuple):
    seconds: float
    output_bytes: int
    memory_bytes: int | None = None


@dataclass
class Run:
    stdout: bytes
    stderr: str
    status: int = 0
    seconds: float = 0
    timed_out: bool = False
    flooded: bool = False
    out_of_memory: bool = False
    has_read: bool = True
    peak_bytes: int | None = None
    # These are known only for a run that timed out.
    processor_seconds: float | None = None
    was_printing: bool = False
    dump: str = ""
    """What Java or Python said when asked where it was."""


class Watch:
    """Collects what a child prints. It is over when the child ends or floods."""

    def __init__(self, child: subprocess.Popen[bytes], limits: Limits) -> None:
        self.child, self.limits = child, limits
        self.stdout, self.stderr = bytearray(), bytearray()
        self.dumps = bytearray(), bytearray()
        self.is_dumping = self.has_printed = self.was_printing = False
        self.is_past_memory = self.cannot_keep_up = False
        self.peak_bytes: int | None = None
        self.over = threading.Event()
        self.readers = [
            in_background(self.read, child.stdout, self.stdout, self.dumps[0]),
            in_background(self.read, child.stderr, self.stderr, self.dumps[1]),
        ]
        self.waiter = in_background(self.wait)

    def read(self, pipe: IO[bytes], text: bytearray, dump: bytearray) -> None:
        with pipe:
            try:
                while chunk := pipe.read(1 << 16):
                    if self.is_dumping:
                        dump += chunk
                        del dump[DUMP_KEPT:]
                        continue
                    text += chunk
                    self.has_printed = True
                    del self.stdout[self.limits.output_bytes + 1 :]
                    del self.stderr[:-STDERR_KEPT]
                    if self.is_flooded():
                        self.over.set()
            except MemoryError:
                self.cannot_keep_up = True
                self.over.set()

    def wait(self) -> None:
        self.peak_bytes = system.wait(self.child)
        self.over.set()

    def is_flooded(self) -> bool:
        return len(self.stdout) > self.limits.output_bytes

    def ends_in_time(self) -> bool:
        """Counting ticks lets Windows see Ctrl-C, and leaves out time spent suspended by Ctrl-Z."""
        left, printing, cap = self.limits.seconds, 0.0, self.limits.memory_bytes
        while left > 0:
            began = time.perf_counter()
            if self.over.wait(min(left, TICK)):
                return True
            if cap and system.resident_bytes(self.child) > cap:
                self.is_past_memory = True
                return True
            tick = min(time.perf_counter() - began, 5 * TICK)
            left -= tick
            printing += tick if self.has_printed else 0
            self.has_printed = False
        self.was_printing = printing > self.limits.seconds / 2
        return self.over.is_set()

    def ask_where_it_is(self, command: str) -> str:
        self.is_dumping = True
        if not system.ask_for_dump(self.child, command):
            return ""
        for _ in range(int(DUMP_SECONDS / TICK)):
            has_answered = any(END_OF_DUMP.search(bytes(dump)) for dump in self.dumps)
            time.sleep(TICK)
            if has_answered or self.over.is_set():
                break
        return b"\n".join(map(bytes, self.dumps)).decode(errors="replace")

    def finish(self) -> None:
        self.waiter.join()
        for reader in self.readers:
            reader.join(1)  # A child that made itself a daemon may hold the pipe for ever.
        if self.cannot_keep_up:
            raise MemoryError


def in_background(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    try:
        thread.start()
    except RuntimeError:
        raise Mistake("cannot start a thread: out of memory, or too many processes") from None
    return thread


def run(
    command: Command, stdin: bytes, limits: Limits, is_solver: bool, folder: Path | None = None
) -> Run:
    """Times the command's own process, and then stops all that it left running."""
    raise_stack = system.stack_raiser(len(stdin)) if is_solver else None
    cap = limits.memory_bytes
    variables = memory.java_variables(cap) if cap and is_solver else None
    with tempfile.TemporaryFile() as file:
        file.write(stdin)
        file.seek(0)
        began = time.perf_counter()
        child = starting.start(command, file, is_solver, raise_stack, variables, folder)
        with stopping_all_of(child, command):
            watch = Watch(child, limits)
            timed_out = not watch.ends_in_time()
            seconds = time.perf_counter() - began
            processor_seconds = system.processor_seconds(child) if timed_out else None
            dump = watch.ask_where_it_is(command.words[0]) if timed_out else ""
        has_read = os.lseek(file.fileno(), 0, os.SEEK_CUR) > 0
    watch.finish()
    if child.returncode == 127 and (cause := starting.crlf_script(command.words[0])):
        raise Mistake(f"cannot run {command.words[0]!r}: {cause}")

    stderr = bytes(watch.stderr).decode(errors="replace")
    was_refused_memory = child.returncode != 0 and memory.is_refusal(stderr)
    is_past_memory = watch.is_past_memory or memory.is_past(cap, watch.peak_bytes)
    return Run(
        stdout=bytes(watch.stdout),
        stderr=memory.without_notice(stderr) if variables else stderr,
        status=command.sandbox.status(child.returncode, stderr),
        seconds=seconds,
        timed_out=timed_out,
        flooded=watch.is_flooded(),
        out_of_memory=bool(cap) and (is_past_memory or was_refused_memory),
        has_read=has_read,
        peak_bytes=watch.peak_bytes,
        processor_seconds=processor_seconds,
        was_printing=watch.was_printing,
        dump=dump,
    )


@contextlib.contextmanager
def stopping_all_of(child: subprocess.Popen[bytes], command: Command) -> Iterator[None]:
    with system.stopping_all_of(child):
        try:
            yield
        finally:
            command.sandbox.stop_all()
