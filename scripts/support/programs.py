"""The project's three programs, built on demand."""

from __future__ import annotations

import functools
import json
import subprocess
import sys
from pathlib import Path

from .console import Mistake, progress

ROOT = Path(__file__).resolve().parents[2]
MIRROR, FIND, SHORTEST = PROGRAMS = ("mirror-path", "find-path", "shortest-path")
SEARCHES = ("stack", "unmark")


@functools.cache
def binary(program: str) -> str:
    """The path of an up-to-date release build."""
    progress(f"building {program}")
    command = ["cargo", "build", "--release", "--quiet", "--message-format=json", "--bin", program]
    try:
        built = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise Mistake(f"cannot build {program}: cargo is not on the PATH; install Rust") from None
    progress()
    if built.returncode != 0:
        raise Mistake(f"cannot build {program}; to see why, run cargo build --release in {ROOT}")
    messages = map(json.loads, built.stdout.splitlines())
    return next(str(message["executable"]) for message in messages if message.get("executable"))


def solve(program: str, maze: bytes, *options: str) -> str:
    """Our answer. A maze that the program refuses is a `Mistake` with the program's message."""
    command = [binary(program), *options]
    done = subprocess.run(command, input=maze, capture_output=True, check=False)
    if done.returncode != 0:
        raise Mistake(done.stderr.decode(errors="replace").strip())
    sys.stderr.write(done.stderr.decode())  # A warning, if there is one.
    return done.stdout.decode()


def search_options(program: str, search: str | None) -> list[str]:
    if search and program != FIND:
        raise Mistake(f"--search is for {FIND} only")
    return [f"--{search}"] if search else []
