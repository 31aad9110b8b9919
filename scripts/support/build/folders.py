"""Lists, copies and unpacks a student's files, within limits."""

from __future__ import annotations

import contextlib
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ..base.errors import Mistake

MOST_FILES, MOST_SOURCE_BYTES, MOST_COPIED_BYTES = 10_000, 4 << 20, 128 << 20
C, CPP = (".c",), (".cpp", ".cc", ".cxx", ".c++")
HEADERS = (".h", ".hpp", ".hh", ".hxx", ".h++", ".inl", ".ipp", ".tpp")
SOURCES = (".java", ".py", ".rs", *C, *CPP, *HEADERS)
MADE_BY_TOOLS = {"__MACOSX", "CMakeFiles", "node_modules", "site-packages"}
MARKS_OF_TOOLS = ("pyvenv.cfg", "CACHEDIR.TAG", ".rustc_info.json")
"""Python and Cargo put these in the folders that they make."""
ZIP_HAS_PASSWORD, ZIP_NAME_IS_UTF_8 = 1, 1 << 11


class Entry(NamedTuple):
    """A file to copy."""

    name: Path
    size: int
    read: Callable[[], bytes]


def is_source(path: Path) -> bool:
    return path.suffix.lower() in SOURCES


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def is_skipped_folder(name: str) -> bool:
    return name.startswith(".") or name in MADE_BY_TOOLS


def files_in(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if p.is_file() and not p.name.startswith("."))


def files_below(folder: Path) -> list[Path]:
    files = list(islice(walk(folder), MOST_FILES + 1))
    check_count(folder, len(files))
    return files


def walk(folder: Path) -> Iterator[Path]:
    yield from files_in(folder)
    for path in sorted(folder.iterdir()):
        is_folder = path.is_dir() and not path.is_symlink()
        if is_folder and not is_skipped_folder(path.name) and not is_marked_by_a_tool(path):
            yield from walk(path)


def is_marked_by_a_tool(folder: Path) -> bool:
    return any((folder / mark).exists() for mark in MARKS_OF_TOOLS)


def check_count(origin: Path, count: int) -> None:
    if count > MOST_FILES:
        raise Mistake(f"{origin} is past the limit of {MOST_FILES:,} files; give only the solver's")


def copy(origin: Path, target: Path) -> None:
    """Copies one file, or a folder's files, into `target`. A link could lead to a private file,
    so none inside the folder is followed."""
    if origin.is_dir():
        files = {p.relative_to(origin): p for p in files_below(origin) if not p.is_symlink()}
    else:
        files = {Path(origin.name): origin}
    entries = [Entry(name, path.stat().st_size, path.read_bytes) for name, path in files.items()]
    write(origin, entries, target)


def unpack(origin: Path, target: Path) -> None:
    if origin.stat().st_size > MOST_COPIED_BYTES:
        raise Mistake(f"{origin} is past the limit of {MOST_COPIED_BYTES >> 20} MiB")
    try:
        with zipfile.ZipFile(origin) as archive:
            write(origin, list(entries_of(origin, archive)), target)
    except Mistake:
        raise
    except Exception as error:  # noqa: BLE001
        # Each way of packing has its own kinds of error.
        raise Mistake(f"cannot unpack {origin}: {error}") from None


def entries_of(origin: Path, archive: zipfile.ZipFile) -> Iterator[Entry]:
    names = {member: name_of(origin, member) for member in archive.infolist()}
    marked = {name.parent for name in names.values() if name.name in MARKS_OF_TOOLS} - {Path()}
    for member, name in names.items():
        if member.flag_bits & ZIP_HAS_PASSWORD:
            raise Mistake(f"cannot unpack {origin}: it has a password")
        is_folder = member.filename.endswith(("/", "\\"))
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        is_skipped = any(is_skipped_folder(one.name) or one in marked for one in name.parents)
        if not (is_folder or is_link or is_skipped):
            yield Entry(name, member.file_size, partial(read, archive, member))


def name_of(origin: Path, member: zipfile.ZipInfo) -> Path:
    """macOS writes UTF-8 without saying so, and parts an accent from its letter."""
    text = member.filename
    if not member.flag_bits & ZIP_NAME_IS_UTF_8:
        with contextlib.suppress(UnicodeError):
            text = text.encode("cp437").decode()
    name = PureWindowsPath(unicodedata.normalize("NFC", text))  # Either slash may part folders.
    if name.anchor or ".." in name.parts:
        raise Mistake(f"{origin} holds {text}, a path that leads out of it")
    # To Windows, a colon in any part starts again from a drive.
    return Path(*(part.replace(":", "_") for part in name.parts))


def read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than the size that the zip states, even if that is a lie."""
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def write(origin: Path, entries: list[Entry], target: Path) -> None:
    """A large file that is no code, such as a report or a video, is left behind."""
    check_count(origin, len(entries))
    for entry in entries:
        if is_source(entry.name) and entry.size > MOST_SOURCE_BYTES:
            limit = f"the limit of {MOST_SOURCE_BYTES >> 20} MiB"
            raise Mistake(f"{entry.name} in {origin} is past {limit}")
    wanted = [e for e in entries if e.size <= MOST_SOURCE_BYTES or e.name.suffix.lower() == ".jar"]
    if sum(entry.size for entry in wanted) > MOST_COPIED_BYTES:
        raise Mistake(f"the files in {origin} are past the limit of {MOST_COPIED_BYTES >> 20} MiB")
    target.mkdir(parents=True)
    for entry in wanted:
        (target / entry.name).parent.mkdir(parents=True, exist_ok=True)
        (target / entry.name).write_bytes(entry.read())
