"""The project's three programs: their names and limits, and a build on demand."""

from __future__ import annotations

import atexit
import functools
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ..base.terminal import Mistake, progress, say

ROOT = Path(__file__).resolve().parents[3]
SOLVERS = ROOT / "scripts" / "solvers"
CACHE = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "scripts"
MIRROR, FIND, SHORTEST = PROGRAMS = ("mirror-path", "find-path", "shortest-path")
RECURSION, SEARCHES = "recursion", ("stack", "unmark")
"""The recursion is what find-path runs with no option."""
MAX_BYTES, MAX_CELLS, MAX_SIDE = 128 << 20, 1 << 27, 4_000_000

RELEASE_PROFILE = ["--edition=2021", "-Copt-level=3", "-Clto", "-Ccodegen-units=1"]


class NoBuild(Mistake):
    """Rust is missing, or fails."""


def source(program: str) -> Path:
    return ROOT / "src" / "bin" / f"{program}.rs"


def cache_folder(name: str, *contents: bytes) -> Path:
    """A folder for what is made from `contents`, so that nothing stale is ever found in it.
    In a checkout that cannot be written to, it lasts for this run only."""
    folder = CACHE / f"{name}-{hashlib.sha256(b''.join(contents)).hexdigest()[:12]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        folder = Path(tempfile.mkdtemp())
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@functools.cache
def binary(program: str) -> str:
    """The path of an up-to-date build. Cargo would need the network for the tests' packages."""

    def rustc(*arguments: str | Path) -> bytes:
        command = [os.environ.get("RUSTC", "rustc"), *arguments]
        try:
            return subprocess.run(command, capture_output=True, check=True).stdout
        except (FileNotFoundError, PermissionError):
            raise NoBuild(
                f"cannot build {program}: rustc is not on the PATH; install Rust"
            ) from None
        except subprocess.CalledProcessError as error:
            why = error.stderr.decode(errors="replace").partition("\n")[0]
            raise NoBuild(
                f"cannot build {source(program)} with Rust 1.56 or later: {why}"
            ) from None

    if not source(program).exists():
        raise NoBuild(f"cannot build {program}: {source(program)} is missing")
    folder = cache_folder(program, rustc("-vV"), source(program).read_bytes())
    path = folder / (program + ".exe" * (sys.platform == "win32"))
    if not path.exists():
        progress(f"building {program}")
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            rustc(*RELEASE_PROFILE, "--out-dir", scratch, source(program))
            Path(scratch, path.name).replace(path)
        progress()
    return str(path)


def solve(program: str, maze: bytes, *options: str) -> str:
    """Our answer. A maze that the program refuses is a `Mistake` with the program's message."""
    command = [binary(program), *options]
    done = subprocess.run(command, input=maze, capture_output=True, check=False)
    if done.returncode != 0:
        raise Mistake(done.stderr.decode(errors="replace").strip())
    say(done.stderr.decode(), end="")  # A warning, if there is one.
    return done.stdout.decode()


def search_options(program: str, search: str | None) -> list[str]:
    if search and program != FIND:
        raise Mistake(f"--search is for {FIND} only")
    return [f"--{search}"] if search else []
