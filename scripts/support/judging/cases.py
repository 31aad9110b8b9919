"""The cases to run: the stored ones, a user's own, and the large ones that are generated."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from check_path import decode

from ..mazes import large, reference
from ..mazes.families import as_text
from ..programs import MAX_BYTES, PROGRAMS, ROOT, cache_folder
from ..terminal import Mistake, progress, read_input

STORED = ROOT / "testdata"
KINDS = ("", "options", "extended", "errors")
"""The folders that may stand above PROGRAM in a layout like testdata's."""


@dataclass
class Case:
    name: str
    program: str
    options: list[str]
    input: Path
    saved: Path

    def maze(self) -> bytes:
        return read_input(self.input, MAX_BYTES)

    def answer(self) -> str:
        text = decode(read_input(self.saved, 2 * MAX_BYTES))
        return re.sub("\r\n?", "\n", text.rstrip("\r\n")) + "\n"


def find(
    root: Path, program: str | None, search: list[str], ours: bool
) -> tuple[list[Case], dict[str, list[str]]]:
    """The cases under `root`, and the names of the files left out, by the reason."""
    if not root.is_dir():
        raise Mistake(f"{root} is not a folder")
    found: list[tuple[int, int, Case]] = []
    skipped: dict[str, list[str]] = {}
    for files in file_sets(root):
        path = files.get(".in") or files.get(".out") or files[".ans"]
        name = path.relative_to(root)
        kind, owner = place_in_layout(name)
        args = files.get(".args")
        options = decode(read_input(args, 1 << 20)).split() if args else [] if owner else search
        solved_by = owner or program
        if program and solved_by != program:
            continue
        if not solved_by:
            reason = "name the PROGRAM that they are for"
        elif ".in" not in files:
            reason = "there is no .in beside them"
        elif kind == "errors" or (kind == "extended" and not ours):
            reason = f"{kind}/ is not for {'regress.py' if ours else 'another solver'}"
        # Another solver is given no options, so it gets only the cases for the search that it runs.
        elif options != search and (search or not ours):
            reason = "they are for other options; see their .args and --search"
        elif saved := files.get(".out") or files.get(".ans"):
            case = Case(name.with_suffix("").as_posix(), solved_by, options, path, saved)
            found.append((PROGRAMS.index(solved_by), KINDS.index(kind), case))
            continue
        else:
            raise Mistake(f"{path} has no {path.stem}.out or {path.stem}.ans beside it")
        skipped.setdefault(reason, []).append(name.as_posix())
    return [case for *_, case in sorted(found, key=lambda entry: entry[:2])], skipped


def place_in_layout(name: Path) -> tuple[str, str | None]:
    """The kind of a case and its program, if its folders are like testdata's."""
    folders = [*name.parts[:-1], "", ""]
    kind, owner = folders[:2] if folders[0] in KINDS else ("", folders[0])
    return (kind, owner) if owner in PROGRAMS else ("", None)


def file_sets(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[dict[str, Path]]:
    """The files of each case by their suffix in lower case, here and in every folder below."""
    entries = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    stems = {path.stem for path in entries if path.suffix.lower() == ".in"}
    any_case = {stem.lower(): stem for stem in sorted(stems)}
    sets: dict[str, dict[str, Path]] = {}
    for path in entries:
        if path.suffix.lower() in (".in", ".out", ".ans", ".args") and not path.is_dir():
            stem = path.stem if path.stem in stems else any_case.get(path.stem.lower(), path.stem)
            if (other := sets.setdefault(stem, {}).setdefault(path.suffix.lower(), path)) != path:
                raise Mistake(f"{other} and {path.name} differ only in letter case; rename one")
    yield from (files for files in sets.values() if set(files) != {".args"})
    above = (*above, folder.resolve())
    for path in entries:
        if path.is_dir() and path.resolve() not in above:
            yield from file_sets(path, above)


def generated(program: str, search: list[str]) -> Iterator[Case]:
    """The large cases. Each is made when it is first wanted, and kept until its code changes."""
    code = sorted(Path(large.__file__).parent.glob("*.py"))
    folder = cache_folder("large", *(path.read_bytes() for path in code))
    for name, make in large.MAZES[program].items():
        stem = f"{program}-{name}"
        files = folder / f"{stem}.in", folder / f"{stem}{''.join(search)}.out"
        case = Case(f"large/{program}/{name}", program, search, *files)
        if not (case.input.exists() and case.saved.exists()):
            progress(f"generating {case.name}")
            maze = as_text(program, make())
            write_whole(case.input, maze)
            write_whole(case.saved, reference.answer(program, maze, *search).encode())
            progress()
        yield case


def write_whole(path: Path, data: bytes) -> None:
    """An interrupted run, or another one, never sees half a file."""
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(data)
    partial.replace(path)
