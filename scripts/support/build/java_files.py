"""Reads what a Java file declares. Which files a class needs is left to javac."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..maze.problem import Signature
from .source_text import code_of, read_text

CLASS_HEAD = re.compile(r"(?<![.\w])(?:class|interface|enum|record)\s+([\w$]+)")
METHOD_HEAD = re.compile(r"(?<![\w$])([\w$]+)\s*\(([^()]*)\)[^()]*$")


@dataclass(eq=False)
class JavaClass:
    name: str
    full_name: str
    """As `java` takes it, such as `hw5.Outer$Inner`."""
    is_public: bool = False
    methods: list[Signature] = field(default_factory=list)
    """Its constructors too."""

    def has_main(self) -> bool:
        return any((one.returns, one.name) == ("void", "main") for one in self.methods)


@dataclass(eq=False)
class JavaFile:
    path: Path
    text: str
    package: str
    classes: list[JavaClass] = field(default_factory=list)
    has_a_class_line: bool = True

    def top_level(self) -> list[JavaClass]:
        """The classes that are inside no other. The first is the one that the file is for."""
        classes = [one for one in self.classes if one.full_name.split(".")[-1] == one.name]
        return sorted(classes, key=lambda one: (not one.is_public, one.name != self.path.stem))

    def class_name(self) -> str:
        """In full, of the class that the file is for."""
        stem = self.path.stem
        unnamed = stem if stem.isascii() and stem.isidentifier() else "Source"
        return self.top_level()[0].full_name if self.classes else unnamed

    def place(self, suffix: str) -> Path:
        """Where javac looks for it, or puts its class."""
        return Path(*self.class_name().split(".")).with_suffix(suffix)


def read(path: Path) -> JavaFile:
    text = read_text(path)
    code = code_of(text)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    file = JavaFile(path, text, package[1] if package else "")
    outside = JavaClass(file.class_name(), file.class_name())
    blocks: list[JavaClass | None] = [outside]  # Those that are open. Code is `None`.
    for piece, brace in re.findall(r"([^{}]*)([{}]|\Z)", code):
        if brace == "{":
            owner, head = blocks[-1], piece.rpartition(";")[2]
            blocks.append(owner and declare(file, owner, head, is_top_level=owner is outside))
        elif len(blocks) > 1:
            blocks.pop()
    if outside.has_main() and not any(x.is_public or x.name == path.stem for x in file.classes):
        # Since Java 25, such a file is the body of a class that has its name.
        file.classes, file.has_a_class_line = [outside], False
    return file


def declare(file: JavaFile, owner: JavaClass, head: str, is_top_level: bool) -> JavaClass | None:
    """Records what stands before a brace, and returns it if it is a class."""
    if declared := CLASS_HEAD.search(head):
        prefix = f"{file.package}.".lstrip(".") if is_top_level else f"{owner.full_name}$"
        is_public = is_top_level and "public" in head.split()
        file.classes.append(JavaClass(declared[1], prefix + declared[1], is_public))
        return file.classes[-1]
    if method := METHOD_HEAD.search(head):
        before = head[: method.start()]
        parameters = tuple(type_in(one) for one in method[2].split(",") if one.strip())
        returns = type_in(f"{before} {method[1]}")
        owner.methods.append(Signature(returns, method[1], parameters, "static" in before.split()))
    return None


def type_in(declaration: str) -> str:
    """Such as `char[][]` for `final char[] grid[]`."""
    words = ["", "", *re.findall(r"[\w$]+", declaration)]
    return words[-2] + "[]" * (declaration.count("[") + declaration.count("..."))
