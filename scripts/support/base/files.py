"""Reading, decoding and writing files."""

from __future__ import annotations

import atexit
import codecs
import hashlib
import io
import os
import shutil
import sys
import tempfile
from pathlib import Path

from .errors import Mistake

ROOT = Path(__file__).resolve().parents[3]
SCRIPTS = ROOT / "scripts"
CACHE = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "scripts"
UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_input(path: Path | None, most_bytes: int) -> bytes:
    """A file, or standard input for `None`. One `read` would reserve `most_bytes` at once."""
    if path is None and sys.stdin is None:
        raise Mistake("standard input is closed")
    data = io.BytesIO()
    with path.open("rb") if path else sys.stdin.buffer as file:
        while data.tell() <= most_bytes and data.write(file.read(1 << 20)):
            pass
    if data.tell() > most_bytes:
        raise Mistake(f"{path or 'the input'} is past the limit of {most_bytes >> 20} MiB")
    return data.getvalue()


def decode(data: bytes) -> str:
    """UTF-8, or the UTF-16 that `>` writes in Windows PowerShell."""
    return data.decode("utf-16" if data.startswith(UTF_16_MARKS) else "utf-8-sig", "replace")


def write_whole(path: Path, data: bytes, partial: Path | None = None) -> None:
    """Writes under another name and then renames, so that nobody ever sees half the file."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A stream, such as /dev/stdout.
        return
    target = Path(os.path.realpath(path))
    partial = partial or target.with_name(f".{target.name}.{os.getpid()}")
    try:
        partial.touch()
        if target.exists():
            shutil.copymode(target, partial)
        partial.write_bytes(data)
        partial.replace(target)
    except OSError as error:
        raise Mistake(f"cannot write {path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)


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
