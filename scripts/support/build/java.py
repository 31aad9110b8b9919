"""A solver in Java: the statement's method under our driver, or a `main`.

Each file is copied to where `javac -sourcepath` looks for its class. So javac reads only those that
the solver needs, and JUnit's files, old copies and other homework do no harm.
"""

from __future__ import annotations

import dataclasses
import os
import re
import shutil
import zipfile
from pathlib import Path

from ..base.errors import Mistake
from ..run.command import Java, Source
from .build_folder import BuildFolder, CompileError
from .folders import files_in
from .java_files import JavaClass, JavaFile, read
from .project import Candidate, Compiled, Project
from .source_text import code_of, versions_of
from .submission import Submission

OPTIONS = ["-nowarn", "-proc:none", "-encoding", "UTF-8"]
# javac is done before its optimiser would pay, and a solver starts sooner with + on strings inline.
QUICK_START = ["-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline"]
ADVICE = {
    r"package [\w.]+ does not exist": (
        "a library such as algs4.jar must be named by --with or CLASSPATH, or be in the folder"
    ),
    r"symbol: +(class |variable [A-Z][a-z])": (
        "if the course supplies that class, check your package line, and name its file by --with"
    ),
}
NO_CLASS_ADVICE = {r"class, interface,|preview feature": "a file with no class needs Java 25"}


class JavaProject(Project):
    def __init__(self, submission: Submission, language: str) -> None:
        super().__init__(submission, language)
        self.files = {path: read(path) for path in submission.having(".java")}
        if not submission.path.is_dir():
            self.add_packages_beside(self.files[submission.path])
        # The course may hold a stub or a model of the solver's class, and that is never used.
        course = map(read, submission.course_having(".java"))
        self.course = [file for file in course if not self.has_an_own_class(file)]
        in_jars = (name for jar in submission.course_having(".jar") for name in classes_in(jar))
        self.in_jars = {one for one in in_jars if one.split(".")[-1] not in self.method.classes}
        self.at_home = {
            one.full_name
            for path in submission.starting_points(".java")
            for one in self.files[path].classes
            if one.name == path.stem
        }

    def has_an_own_class(self, file: JavaFile) -> bool:
        return any(one.name in self.method.classes for one in file.classes)

    def add_packages_beside(self, given: JavaFile) -> None:
        """With one file given, only those in its own folder are listed."""
        root, files = source_root(given), list(self.files.values())
        for file in files:
            for package in set(re.findall(r"(?<![\w.])([\w.]+?)\.[A-Z*]", code_of(file.text))):
                folder = root.joinpath(*package.split("."))
                for path in files_in(folder) if os.path.isdir(folder) else []:
                    if path.suffix == ".java" and path not in self.files:
                        files.append(self.files.setdefault(path, read(path)))

    def candidates_in(self, path: Path) -> list[Candidate]:
        found, wanted = [], self.method.signature
        for one in self.files[path].classes:
            if one.full_name in self.at_home and one.name != path.stem:
                continue  # Such as `Solver - Copy.java` beside `Solver.java`.
            heads = [(method.name, method.parameters) for method in one.methods]
            is_meant = one.name in self.method.classes or (wanted.name, wanted.parameters) in heads
            if self.driver and is_meant:
                name = f"{one.full_name}.{wanted.name}"
                found.append(Candidate(name, path, True, one.full_name, self.lack_of(one)))
            if one.has_main():
                found.append(Candidate(f"{one.full_name}.main", path, False, one.full_name))
        return found

    def lack_of(self, one: JavaClass) -> str:
        wanted, constructor = self.method.signature, self.method.constructor
        alike = [
            method
            for method in one.methods
            if (method.name, method.parameters) == (wanted.name, wanted.parameters)
            and method.returns.lower() == wanted.returns.lower()  # Boolean will do for boolean.
        ]
        if not alike:
            return f"no {wanted} in the class {one.name}"
        if wanted.is_static and not alike[0].is_static:
            return f"no {wanted} in the class {one.name}; make {wanted.name} static"
        constructors = [method.parameters for method in one.methods if method.name == one.name]
        if constructor is not None and constructor not in constructors:
            return f"no constructor {one.name}({', '.join(constructor)})"
        return ""

    def whole_file(self, path: Path) -> Candidate:
        lack = f"no class with {self.method.signature}, and no main"
        return Candidate(path.stem, path, lack=lack)

    def build(self, candidate: Candidate) -> Compiled:
        return self.compile([candidate])[candidate]

    def build_together(self, candidates: list[Candidate]) -> dict[Candidate, Compiled]:
        """Each may have its own helper of one name, in its file or in another folder."""
        paths = {one.path for one in candidates}
        names = [one.full_name for path in paths for one in self.files[path].classes]
        if len({path.parent for path in paths}) > 1 or len(set(names)) < len(names):
            return {}
        try:
            return self.compile(candidates)
        except CompileError:
            return {}

    def compile(self, candidates: list[Candidate]) -> dict[Candidate, Compiled]:
        folder, first = BuildFolder(self.submission), candidates[0]
        starts = list(dict.fromkeys(self.files[one.path] for one in candidates))
        folder.refuse_utf_16([file.path for file in starts], unless_marked=True)
        driver = self.driver if first.is_method else None
        java = self.java_in(folder, driver)
        words = [*java.javac, "-cp", java.class_path, "-sourcepath", str(folder.path / "src")]
        words += ["-Xprefer:source", folder.ours("support/judge/ManyMazes.java")]
        words += [folder.ours(driver)] if driver else []
        copies = self.copies(starts, folder)

        first_errors = ""
        for texts in zip(*(versions_of(file.text, first.is_method) for file in starts)):
            for file, text in zip(starts, texts):
                copies[file].write_bytes(text.encode())
            if not (errors := errors_of(folder, words, starts, copies)):
                used = [file for file in copies if (folder.out / file.place(".class")).exists()]
                return {one: self.compiled(one, java, used, folder) for one in candidates}
            first_errors = first_errors or errors
        advice = ADVICE if starts[0].has_a_class_line else NO_CLASS_ADVICE | ADVICE
        raise folder.error(first.path, first_errors, advice)

    def compiled(
        self, candidate: Candidate, java: Java, used: list[JavaFile], folder: BuildFolder
    ) -> Compiled:
        java = dataclasses.replace(java, name=candidate.class_name)
        command = dataclasses.replace(folder.command(java.command(*java.entry())), java=java)
        for file in used:
            command.names[f"({file.place('.java').name}:"] = f"({file.path.name}:"  # In a trace.
            if file not in self.course:
                source = Source(file.path.name, file.text.split("\n"))
                command.sources |= {one.full_name: source for one in file.top_level()}
        return Compiled(command, [file.path for file in used])

    def java_in(self, folder: BuildFolder, driver: str | None) -> Java:
        javac = folder.sandbox.tool("javac", self.language)
        # The first java on the PATH is often an older one, which cannot run what javac makes.
        beside = shutil.which("java", path=str(Path(javac).resolve().parent))
        places = [folder.out, *self.submission.course_having(".jar")]
        places += [*self.submission.class_path, *self.submission.having(".jar")]
        return Java(
            java=beside or folder.sandbox.tool("java", self.language),
            javac=[javac, *QUICK_START, *OPTIONS, "-d", str(folder.out)],
            class_path=os.pathsep.join(map(os.path.abspath, places)),
            name="",
            driver=driver and Path(driver).stem,
            tracer=folder.ours("support/explain/trace/Calls.java"),
        )

    def copies(self, starts: list[JavaFile], folder: BuildFolder) -> dict[JavaFile, Path]:
        """Of the files for one class, the course's is taken, or else the nearest."""

        def distance(file: JavaFile) -> tuple[int, bool]:
            way = Path(os.path.relpath(file.path, starts[0].path.parent))
            return len(way.parts), all(one.name != file.path.stem for one in file.classes)

        taken = self.in_jars | {one.full_name for file in starts for one in file.classes}
        files = list(starts)
        for file in [*self.course, *sorted(self.files.values(), key=distance)]:
            if file.classes and file.class_name() not in taken:
                taken.add(file.class_name())
                files.append(file)
        return {one: folder.write("src" / one.place(".java"), one.text, one.path) for one in files}


def errors_of(
    folder: BuildFolder, words: list[str], starts: list[JavaFile], copies: dict[JavaFile, Path]
) -> str:
    """javac finds a file by one class only. If it misses another, it is handed the file."""
    others = {one.name: file for file in reversed(copies) for one in file.top_level()[1:]}
    found = {copy.stem for copy in copies.values()}
    while errors := folder.errors_of([words + [str(copies[file]) for file in starts]]):
        found |= {one.name for file in starts for one in file.classes}
        named = set(re.findall(r"[\w$]+", errors)) - found
        if not (missed := {others[name] for name in named if name in others}):
            break
        starts = starts + [file for file in copies if file in missed]
    return errors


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
