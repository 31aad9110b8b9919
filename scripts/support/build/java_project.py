"""Which files a Java class needs. It is compiled with only those, so that JUnit's files, old copies
and other homework do no harm."""

from __future__ import annotations

import os
import re
import zipfile
from pathlib import Path

from ..base.errors import Mistake
from .folders import files_in
from .java_files import JavaFile, read
from .source_text import reachable
from .submission import Submission


class Project:
    def __init__(self, submission: Submission, solver_names: tuple[str, ...]) -> None:
        """The course may hold a stub or a model of the solver's class, and that is never used."""
        self.submission = submission
        self.files = {path: read(path) for path in submission.having(".java")}
        course = map(read, submission.course_having(".java"))
        self.course = [file for file in course if not any(map(file.declares, solver_names))]
        in_jars = (name for jar in submission.course_having(".jar") for name in classes_in(jar))
        self.in_jars = {name for name in in_jars if simple(name) not in solver_names}
        self.direct_uses: dict[JavaFile, list[JavaFile]] = {}

    def libraries(self) -> list[str | Path]:
        """For the class path, in the order in which they are searched."""
        named = filter(None, os.environ.get("CLASSPATH", "").split(os.pathsep))
        return [*self.submission.course_having(".jar"), *named, *self.submission.having(".jar")]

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
                for name in sorted(other.top_level() - self.in_jars):
                    if simple(name) in words and not is_imported_elsewhere(name, file):
                        homes.setdefault(name, []).append(other)
            self.direct_uses[file] = [self.home(file, name, homes[name]) for name in homes]
        return self.direct_uses[file]

    def home(self, file: JavaFile, full_name: str, homes: list[JavaFile]) -> JavaFile:
        """Of the files that declare one class: the course's, or else the nearest to `file`."""

        def remoteness(home: JavaFile) -> tuple[int, bool]:
            way = Path(os.path.relpath(home.path, file.path.parent))
            return len(way.parts), home.path.stem != simple(full_name)

        from_the_course = [home for home in homes if home in self.course]
        return from_the_course[0] if from_the_course else min(homes, key=remoteness)

    def visible_from(self, file: JavaFile) -> list[JavaFile]:
        """The files of its own package, and of those that it names."""
        packages = {file.package}
        for name in set(re.findall(r"(?<![\w.])(?:\w+\.)+", file.code)):
            parts = name.split(".")
            packages.update(".".join(parts[:count]) for count in range(1, len(parts)))
        if file not in self.course:
            for package in sorted(packages - {file.package}):
                self.add_folder(source_root(file).joinpath(*package.split(".")))
        visible = (one for one in [*self.course, *self.files.values()] if one.package in packages)
        return [other for other in visible if not other.is_junit()]

    def add_folder(self, folder: Path) -> None:
        """A package beside the submission's own, which --source with one file does not list."""
        for path in files_in(folder) if os.path.isdir(folder) else []:
            if path.suffix == ".java" and path not in self.files:
                self.files[path] = read(path)


def simple(full_name: str) -> str:
    return full_name.rpartition(".")[2]


def classes_in(jar: Path) -> list[str]:
    try:
        with zipfile.ZipFile(jar) as archive:
            names = [name for name in archive.namelist() if name.endswith(".class")]
    except zipfile.BadZipFile:
        raise Mistake(f"{jar.name}, from --with, is damaged or is not a jar") from None
    return [name.removesuffix(".class").replace("/", ".") for name in names]


def source_root(file: JavaFile) -> Path:
    """The folder that holds the packages, if the file is in the folder of its own."""
    parts = tuple(file.package.split(".")) if file.package else ()
    if not parts or file.path.resolve().parent.parts[-len(parts) :] != parts:
        return file.path.parent
    return Path(os.path.normpath(file.path.parent.joinpath(*[os.pardir] * len(parts))))


def is_imported_elsewhere(full_name: str, file: JavaFile) -> bool:
    """As with `import java.util.Stack` beside a `Stack.java` from an earlier lab."""
    imported = re.search(rf"\bimport\s+([\w.]+\.{re.escape(simple(full_name))})\s*;", file.code)
    return imported is not None and imported[1] != full_name
