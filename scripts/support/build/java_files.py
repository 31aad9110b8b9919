"""Reads enough of a Java file to know its classes and their members."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from .source_text import code_of, read_text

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
    name_for_javac: str
    classes: list[JavaClass] = field(default_factory=list)
    has_a_class_line: bool = True

    def declares(self, name: str) -> bool:
        return any(one.name == name for one in self.classes)

    def top_level(self) -> set[str]:
        """The full names of the classes that are inside no other."""
        return {one.full_name for one in self.classes if "$" not in one.full_name}

    def is_junit(self) -> bool:
        return bool(re.search(r"\b(org\.junit|junit\.framework|org\.testng)\b", self.code))


def read(path: Path) -> JavaFile:
    text = read_text(path)
    code = code_of(text)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    name = path.stem if path.stem.isascii() and path.stem.isidentifier() else "Source"
    file = JavaFile(path, text, code, package[1] if package else "", f"{name}.java")
    outside = add_classes(file, code)
    if re.search(MAIN, outside) and not file.declares(name):
        # Since Java 25, such a file is the body of a class that has its name.
        file.classes, file.has_a_class_line = [], False
        add_classes(file, f"public class {name} {{{code}}}")
    return file


def add_classes(file: JavaFile, code: str) -> str:
    """Returns the code that is outside them all."""
    outside = ""
    blocks: list[JavaClass | None] = []  # Those that are open. A method's body is `None`.
    for piece, brace in re.findall(r"([^{}]*)([{}]|\Z)", code):
        outer = blocks[-1] if blocks else None
        if outer:
            outer.members += f"{piece};"
        elif not blocks:
            outside += f"{piece};"
        if brace != "{":
            del blocks[-1:]
            continue
        head = piece.rpartition(";")[2]
        if not (declared := re.search(DECLARATION, head)):
            blocks.append(None)
            continue
        prefix = f"{outer.full_name}$" if outer else f"{file.package}.".lstrip(".")
        if not blocks and re.search(r"\bpublic\b", head):
            file.name_for_javac = f"{declared[1]}.java"
        opened = JavaClass(file, declared[1], prefix + declared[1])
        blocks.append(opened)
        file.classes.append(opened)
    return outside
