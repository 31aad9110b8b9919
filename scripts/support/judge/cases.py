"""The cases to run: the stored ones, a user's own, and the large ones that are generated."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import ROOT, SCRIPTS, cache_folder, decode, read_input, write_whole
from ..base.terminal import progress, some_of
from ..maze.model import MAX_BYTES
from ..maze.problem import Problem
from ..maze.problems import PROBLEMS

STORED = ROOT / "testdata"
KINDS = ("", "options", "extended", "errors")
"""The folders that may stand above PROGRAM in a layout like testdata's."""
ANSWERS = (".out", ".ans")

Files = dict[str, Path]
"""The files of one case, by their suffix in lower case."""


@dataclass
class Case:
    name: str
    problem: Problem
    options: list[str]
    input: Path
    saved: list[Path]
    """The files that hold its answer: none, one, or both an .out and an .ans."""
    is_generated: bool = False
    is_hidden: bool = False
    """Students are told nothing of it."""
    has_own_options: bool = True
    """If not, it runs with whichever search is tested."""

    def data(self) -> bytes:
        return read_input(self.input, MAX_BYTES)

    def search(self) -> str | None:
        """None if the options are more than a search."""
        fitting = (s for s in self.problem.searches if self.problem.options(s) == self.options)
        return next(fitting, None)


def read_answer(path: Path) -> str:
    text = decode(read_input(path, 2 * MAX_BYTES))
    return re.sub("\r\n?", "\n", text.rstrip("\r\n")) + "\n"


def needed(
    own: Path | None,
    problem: Problem | None,
    search: str,
    note: Callable[[str], None],
    ours: bool = False,
) -> list[Case]:
    """The user's own cases, or else the stored ones. There must be some."""
    root = own or STORED
    found, skipped = find(root, problem, search, ours)
    left_out = [f"skipped {some_of(names)}: {why}" for why, names in skipped.items()]
    if not found:
        advice = "; ".join(left_out) or "a case is NAME.in and NAME.out"
        which = f" for --search {search}" if search else ""
        raise Mistake(f"no cases to run{which} in {root}; {advice}")
    for line in left_out if own else []:
        note(line)
    return found


def find(
    root: Path, problem: Problem | None, search: str, ours: bool
) -> tuple[list[Case], dict[str, list[str]]]:
    """The cases in `root`, a folder or a maze's file, and the files left out, by the reason."""
    if not (root.is_dir() or root.is_file()):
        raise Mistake(f"{root} is not a folder or a file")
    folder = root if root.is_dir() else root.parent
    sets = file_sets(root) if root.is_dir() else [files_beside(root)]
    asked = problem.options(search) if problem else []
    found: list[Case] = []
    skipped: dict[str, list[str]] = {}
    for files in sets:
        saved = [files[suffix] for suffix in ANSWERS if suffix in files]
        path = files.get(".in") or saved[0]
        name = path.relative_to(folder)
        kind, owner = place_in_layout(name)
        options = [] if owner else asked
        if ".args" in files:
            options = decode(read_input(files[".args"], 1 << 20)).split()
        solved_by = owner or problem
        if problem and solved_by is not problem:
            continue
        if not solved_by:
            reason = "name the PROGRAM that they are for"
        elif ".in" not in files:
            reason = "there is no .in beside them"
        elif kind == "errors" or (kind == "extended" and not ours):
            reason = f"{kind}/ is not for {'regress.py' if ours else 'another solver'}"
        # Another solver is given no options, so it gets only the cases for the search that it runs.
        elif options != asked and (search or not ours):
            reason = (
                "they are for other options; give the --search that their .args or folder is for"
            )
        else:
            case = Case(name.with_suffix("").as_posix(), solved_by, options, path, saved)
            case.has_own_options = bool(owner) or ".args" in files
            found.append(case)
            continue
        skipped.setdefault(reason, []).append(name.as_posix())
    return sorted(found, key=running_order), skipped


def running_order(case: Case) -> tuple[int, int]:
    kind, _ = place_in_layout(Path(case.name))
    return list(PROBLEMS).index(case.problem.name), KINDS.index(kind)


def place_in_layout(name: Path) -> tuple[str, Problem | None]:
    """The kind of a case and its problem, if its folders are like testdata's."""
    folders = [*name.parts[:-1], "", ""]
    kind, owner = folders[:2] if folders[0] in KINDS else ("", folders[0])
    return (kind, PROBLEMS[owner]) if owner in PROBLEMS else ("", None)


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


def large_cases(problem: Problem, search: str) -> list[Case]:
    """Their files are made by `generate`, and kept until the code that makes them changes."""
    code = sorted((SCRIPTS / "support" / "maze").rglob("*.py"))
    folder = cache_folder("large", *(path.read_bytes() for path in code))
    options = problem.options(search)
    return [
        Case(
            f"large/{problem.name}/{name}",
            problem,
            options,
            folder / f"{problem.name}-{name}.in",
            [folder / f"{problem.name}-{name}{''.join(options)}.out"],
            is_generated=True,
        )
        for name in problem.large
    ]


def generate(case: Case) -> Case:
    """Makes the files of a large case, unless they are there."""
    if case.is_generated and not (case.input.exists() and case.saved[0].exists()):
        progress(f"generating {case.name}")
        problem = case.problem
        maze = problem.from_grid(problem.large[case.name.rpartition("/")[2]]())
        write_whole(case.input, maze.text().encode())
        write_whole(case.saved[0], problem.answer(maze, case.search() or "").encode())
        progress()
    return case
