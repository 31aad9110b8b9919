"""The cases to run: the stored ones, a user's own, and the large ones that are generated."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from check_path import decode

from ..base.terminal import Mistake, progress, read_input
from ..maze import large, reference
from ..maze.families import as_text
from ..maze.programs import MAX_BYTES, PROGRAMS, ROOT, cache_folder

STORED = ROOT / "testdata"
KINDS = ("", "options", "extended", "errors")
"""The folders that may stand above PROGRAM in a layout like testdata's."""
ANSWERS = (".out", ".ans")
UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

Files = dict[str, Path]
"""The files of one case, by their suffix in lower case."""


@dataclass
class Case:
    name: str
    program: str
    options: list[str]
    input: Path
    saved: list[Path]
    """The files that hold its answer: none, one, or both an .out and an .ans."""
    is_generated: bool = False
    is_hidden: bool = False
    """Students are told nothing of it."""

    def maze(self) -> bytes:
        return read_input(self.input, MAX_BYTES)

    def maze_for_others(self) -> bytes:
        """As it is saved, unless that is UTF-16, which PowerShell's `>` makes of any text."""
        maze = self.maze()
        return decode(maze).replace("\r\n", "\n").encode() if maze[:2] in UTF_16_MARKS else maze

    def answer(self) -> str:
        return read_answer(self.saved[0])


def read_answer(path: Path) -> str:
    text = decode(read_input(path, 2 * MAX_BYTES))
    return re.sub("\r\n?", "\n", text.rstrip("\r\n")) + "\n"


def find(
    root: Path, program: str | None, search: list[str], ours: bool
) -> tuple[list[Case], dict[str, list[str]]]:
    """The cases in `root`, a folder or a maze's file, and the files left out, by the reason."""
    if not (root.is_dir() or root.is_file()):
        raise Mistake(f"{root} is not a folder or a file")
    folder = root if root.is_dir() else root.parent
    sets = file_sets(root) if root.is_dir() else [files_beside(root)]
    found: list[Case] = []
    skipped: dict[str, list[str]] = {}
    for files in sets:
        saved = [files[suffix] for suffix in ANSWERS if suffix in files]
        path = files.get(".in") or saved[0]
        name = path.relative_to(folder)
        kind, owner = place_in_layout(name)
        options = [] if owner else search
        if ".args" in files:
            options = decode(read_input(files[".args"], 1 << 20)).split()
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
        else:
            found.append(Case(name.with_suffix("").as_posix(), solved_by, options, path, saved))
            continue
        skipped.setdefault(reason, []).append(name.as_posix())
    return sorted(found, key=running_order), skipped


def running_order(case: Case) -> tuple[int, int]:
    kind, _ = place_in_layout(Path(case.name))
    return PROGRAMS.index(case.program), KINDS.index(kind)


def place_in_layout(name: Path) -> tuple[str, str | None]:
    """The kind of a case and its program, if its folders are like testdata's."""
    folders = [*name.parts[:-1], "", ""]
    kind, owner = folders[:2] if folders[0] in KINDS else ("", folders[0])
    return (kind, owner) if owner in PROGRAMS else ("", None)


def files_beside(maze: Path) -> Files:
    """The case of one maze, which may have any suffix."""
    if maze.suffix.lower() in ANSWERS:
        raise Mistake(f"{maze} is named like an answer; give the file of the maze")
    files = {".in": maze}
    for path in sorted(maze.parent.iterdir()):
        is_its_own = path.stem == maze.stem and path.suffix.lower() in (*ANSWERS, ".args")
        if is_its_own and not path.is_dir():
            files[path.suffix.lower()] = path
    return files


def file_sets(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Files]:
    """The files of each case, here and in every folder below."""
    entries = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    stems = {path.stem for path in entries if path.suffix.lower() == ".in"}
    any_case = {stem.lower(): stem for stem in sorted(stems)}
    sets: dict[str, Files] = {}
    for path in entries:
        if path.suffix.lower() in (".in", *ANSWERS, ".args") and not path.is_dir():
            stem = path.stem if path.stem in stems else any_case.get(path.stem.lower(), path.stem)
            files = sets.setdefault(stem, {})
            if other := files.get(path.suffix.lower()):
                raise Mistake(f"{other} and {path.name} differ only in letter case; rename one")
            files[path.suffix.lower()] = path
    yield from (files for files in sets.values() if set(files) != {".args"})
    above = (*above, folder.resolve())
    for path in entries:
        if path.is_dir() and path.resolve() not in above:
            yield from file_sets(path, above)


def large_cases(program: str, search: list[str]) -> list[Case]:
    """Their files are made by `generate`, and kept until the code that makes them changes."""
    code = sorted(Path(large.__file__).parent.glob("*.py"))
    folder = cache_folder("large", *(path.read_bytes() for path in code))
    return [
        Case(
            f"large/{program}/{name}",
            program,
            search,
            folder / f"{program}-{name}.in",
            [folder / f"{program}-{name}{''.join(search)}.out"],
            is_generated=True,
        )
        for name in large.MAZES[program]
    ]


def generate(case: Case) -> Case:
    """Makes the files of a large case, unless they are there."""
    if case.is_generated and not (case.input.exists() and case.saved[0].exists()):
        progress(f"generating {case.name}")
        make = large.MAZES[case.program][case.name.rpartition("/")[2]]
        maze = as_text(case.program, make())
        write_whole(case.input, maze)
        write_whole(case.saved[0], reference.answer(case.program, maze, *case.options).encode())
        progress()
    return case


def generated(program: str, search: list[str]) -> Iterator[Case]:
    """The large cases, each with its files."""
    return map(generate, large_cases(program, search))


def write_whole(path: Path, data: bytes) -> None:
    """An interrupted run, or another one, never sees half a file."""
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(data)
    partial.replace(path)
