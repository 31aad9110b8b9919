"""Reads enough of Java files to know their classes, and which files each one needs."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from .sources import code_of, files_in, reachable, read_text

DECLARATION = r"(?<![.\w])(?:class|interface|enum|record)\s+([\w$]+)"
MAIN = r"\bvoid\s+main\s*\("


@dataclass(eq=False)
class JavaClass:
    file: JavaFile
    name: str
    full_name: str
    """As `java` takes it, such as `hw5.Outer$Inner`."""
    members: str = ""
    """Its code without the bodies of its methods and inner classes."""

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.members))


@dataclass(eq=False)
class JavaFile:
    path: Path
    text: str
    code: str
    package: str
    classes: list[JavaClass] = field(default_factory=list)
    public_class: str | None = None

    def declares(self, name: str) -> bool:
        return any(one.name == name for one in self.classes)

    def top_level(self) -> set[str]:
        """The full names of the classes that are inside no other."""
        return {one.full_name for one in self.classes if "$" not in one.full_name}

    def is_junit(self) -> bool:
        return bool(re.search(r"\b(org\.junit|junit\.framework|org\.testng)\b", self.code))

    def has_main(self) -> bool:
        return any(one.has(MAIN) for one in self.classes)


def read(path: Path) -> JavaFile:
    text = read_text(path)
    code = code_of(text)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    file = JavaFile(path, text, code, package[1] if package else "")

    blocks: list[JavaClass | None] = []  # Those that are open. A method's body is `None`.
    for piece, brace in re.findall(r"([^{}]*)([{}]|\Z)", code):
        outer = blocks[-1] if blocks else None
        if outer:
            outer.members += f"{piece};"
        if brace != "{":
            del blocks[-1:]
            continue
        head = piece.rpartition(";")[2]
        if not (declared := re.search(DECLARATION, head)):
            blocks.append(None)
            continue
        prefix = f"{outer.full_name}$" if outer else f"{file.package}.".lstrip(".")
        if not blocks and re.search(r"\bpublic\b", head):
            file.public_class = declared[1]
        opened = JavaClass(file, declared[1], prefix + declared[1])
        blocks.append(opened)
        file.classes.append(opened)
    return file


class Project:
    """The files of a submission. A solver is compiled with only those that it needs, so JUnit's
    files, old copies and other homework do no harm."""

    def __init__(self, paths: list[Path]) -> None:
        self.files = {path: read(path) for path in paths}
        self.direct_uses: dict[JavaFile, list[JavaFile]] = {}

    def needed_by(self, file: JavaFile) -> list[JavaFile]:
        """`file` comes first. No class is declared twice."""
        needed: list[JavaFile] = []
        declared: set[str] = set()
        for other in reachable(file, self.uses):
            if not declared & other.top_level():
                needed.append(other)
                declared |= other.top_level()
        return needed

    def uses(self, file: JavaFile) -> list[JavaFile]:
        if file not in self.direct_uses:
            words = set(re.findall(r"[\w$]+", file.code)) - {one.name for one in file.classes}
            homes: dict[str, list[JavaFile]] = {}
            for other in self.visible_from(file):
                for name in sorted(other.top_level()):
                    if name.rpartition(".")[2] in words and not is_imported_elsewhere(name, file):
                        homes.setdefault(name, []).append(other)
            self.direct_uses[file] = [nearest(file, name, homes[name]) for name in homes]
        return self.direct_uses[file]

    def visible_from(self, file: JavaFile) -> list[JavaFile]:
        """The files of its own package, and of those that it names."""
        packages = {file.package}
        for name in set(re.findall(r"(?<![\w.])(?:\w+\.)+", file.code)):
            parts = name.split(".")
            packages.update(".".join(parts[:count]) for count in range(1, len(parts)))
        root = source_root(file)
        for package in sorted(packages - {file.package}):
            self.add_folder(root.joinpath(*package.split(".")))
        visible = (other for other in self.files.values() if other.package in packages)
        return [other for other in visible if not other.is_junit()]

    def add_folder(self, folder: Path) -> None:
        """A package beside the submission's own, which --source with one file does not list."""
        for path in files_in(folder) if os.path.isdir(folder) else []:
            if path.suffix == ".java" and path not in self.files:
                self.files[path] = read(path)


def source_root(file: JavaFile) -> Path:
    """The folder that holds the packages, if the file is in the folder of its own."""
    parts = tuple(file.package.split(".")) if file.package else ()
    if not parts or file.path.resolve().parent.parts[-len(parts) :] != parts:
        return file.path.parent
    return Path(os.path.normpath(file.path.parent.joinpath(*[os.pardir] * len(parts))))


def is_imported_elsewhere(full_name: str, file: JavaFile) -> bool:
    """As with `import java.util.Stack` beside a `Stack.java` from an earlier lab."""
    name = re.escape(full_name.rpartition(".")[2])
    imported = re.search(rf"\bimport\s+([\w.]+\.{name})\s*;", file.code)
    return imported is not None and imported[1] != full_name


def nearest(file: JavaFile, full_name: str, homes: list[JavaFile]) -> JavaFile:
    """Of the files that declare one class, the one that `file` most likely means."""

    def distance(home: JavaFile) -> tuple[int, bool]:
        way = Path(os.path.relpath(home.path, file.path.parent))
        return len(way.parts), home.path.stem != full_name.rpartition(".")[2]

    return min(homes, key=distance)
