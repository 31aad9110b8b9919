"""The files that a student handed in, and those that the course supplies."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path

from ..base.errors import Mistake
from ..run.sandbox import NO_SANDBOX, Sandbox
from . import folders
from .request import Request

OUTPUT_FOLDERS = {"build", "out", "target"}
"""Tools copy sources into these, but a package may have such a name too."""


@dataclass
class Submission:
    request: Request
    sandbox: Sandbox
    temporary: Path
    """The folder for all copies and builds."""
    path: Path
    """The one file or the folder."""
    files: list[Path]
    """All that the solver may use: the files of the folder, or those beside the one file."""
    course: dict[Path, Path] = field(default_factory=dict)
    """The files of --with, each with its name inside the folder that was given."""
    class_path: list[Path] = field(default_factory=list)
    """What CLASSPATH names."""
    originals: dict[Path, Path] = field(default_factory=dict)
    """What the user calls each folder or file that we copied."""

    def having(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    def course_having(self, *suffixes: str) -> list[Path]:
        return [path for path in self.course if path.suffix.lower() in suffixes]

    def starting_points(self, *suffixes: str) -> list[Path]:
        """The files in which the solver may start."""
        files = self.having(*suffixes)
        if not self.path.is_dir():
            return [path for path in files if path == self.path]
        output = {path for path in files if OUTPUT_FOLDERS & {*path.relative_to(self.path).parts}}
        originals = {path.name for path in files if path not in output}
        return [path for path in files if not (path in output and path.name in originals)]

    def shown(self, path: Path) -> Path:
        for copy, original in self.originals.items():
            if path.is_relative_to(copy):
                return original / path.relative_to(copy)
        return path


def gather(path: Path, request: Request, sandbox: Sandbox, temporary: Path) -> Submission:
    """Zips are unpacked into `temporary`. For a sandbox, all other files go there too."""
    originals: dict[Path, Path] = {}

    def fetch(origin: Path) -> Path:
        if not (origin.is_file() or origin.is_dir()):
            raise Mistake(f"{origin} is not a file or a folder")
        # The copy keeps the name, which may be that of a package.
        name = origin.stem if folders.is_zip(origin) else origin.resolve().name
        target = temporary / str(len(originals)) / name
        if folders.is_zip(origin):
            folders.unpack(origin, target)
        elif sandbox is not NO_SANDBOX:
            folders.copy(origin, target)
        else:
            return origin
        is_whole = origin.is_dir() or folders.is_zip(origin)
        originals[target] = origin if is_whole else origin.parent
        return target if is_whole else target / origin.name

    given = {one.resolve() for one in request.course}
    path = fetch(zip_in(path) or path)
    files = folders.files_below(path) if path.is_dir() else folders.files_in(path.parent)
    course: dict[Path, Path] = {}
    for root in map(fetch, request.course):
        if root.is_dir():
            course |= {file: file.relative_to(root) for file in folders.files_below(root)}
        else:
            course[root] = Path(root.name)
    # The course's files may lie in the student's folder.
    own = [file for file in files if not is_given(file, given, path)]
    own = own if path.is_dir() else sorted({path, *own})
    named = map(Path, filter(None, os.environ.get("CLASSPATH", "").split(os.pathsep)))
    class_path = [fetch(one) if one.suffix == ".jar" and one.is_file() else one for one in named]
    sandbox.let_read(temporary)
    return Submission(request, sandbox, temporary, path, own, course, class_path, originals)


def is_given(file: Path, given: set[Path], submitted: Path) -> bool:
    """Whether --with names the file, or a folder around it that does not hold the whole solver."""
    around = {file.resolve(), *file.resolve().parents}
    return bool((around - {submitted.resolve(), *submitted.resolve().parents}) & given)


def zip_in(path: Path) -> Path | None:
    """A course's web site may put each student's zip into a folder of its own."""
    files = folders.files_below(path) if path.is_dir() else []
    zips = [file for file in files if folders.is_zip(file) and not file.is_symlink()]
    return zips[0] if len(zips) == 1 and not any(map(folders.is_source, files)) else None
