"""Our three programs in Rust, built on demand."""

from __future__ import annotations

import functools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import ROOT, cache_folder, decode
from ..base.terminal import progress

RELEASE_PROFILE = ["--edition=2021", "-Copt-level=3", "-Clto", "-Ccodegen-units=1"]


class NoBuild(Mistake):
    """Rust is missing, or fails."""


def source(program: str) -> Path:
    return ROOT / "src" / "bin" / f"{program}.rs"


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
            why = decode(error.stderr).partition("\n")[0]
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
        # It may advise an option of its own, which the scripts do not have.
        raise Mistake(decode(done.stderr).strip().partition(", or give --")[0])
    return done.stdout.decode()
