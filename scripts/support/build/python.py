"""A solver in Python: the statement's method under our driver, or a program."""

from __future__ import annotations

import json
import os
from pathlib import Path

from ..base.errors import Mistake
from ..run.command import Source
from .build_folder import BuildFolder
from .project import Candidate, Compiled, Project
from .python_outline import Outline
from .source_text import reachable, read_text
from .submission import Submission


class PythonProject(Project):
    def __init__(self, submission: Submission, language: str) -> None:
        super().__init__(submission, language)
        self.files = submission.having(".py")
        self.outlines: dict[Path, Outline] = {}
        self.read(submission.starting_points(".py"))

    def read(self, paths: list[Path]) -> None:
        folder = BuildFolder(self.submission)
        words = [folder.sandbox.python(), "-IS", folder.ours("support/build/python_outline.py")]
        run = folder.run(words, json.dumps(list(map(str, paths))).encode())
        lines = run.stdout.split(b"\n")[:-1]
        if len(lines) < len(paths):
            why = run.stderr.strip().rpartition("\n")[2] or f"exit status {run.status}"
            raise Mistake(f"Python cannot read {self.submission.shown(paths[len(lines)])}: {why}")
        self.outlines |= {path: Outline(*json.loads(line)) for path, line in zip(paths, lines)}

    def outline(self, path: Path) -> Outline:
        if path not in self.outlines:
            self.read([path])
        return self.outlines[path]

    def candidates_in(self, path: Path) -> list[Candidate]:
        programs = [Candidate("the program", path)] if self.outline(path).is_program else []
        return self.methods_in(path) + programs

    def methods_in(self, path: Path) -> list[Candidate]:
        """A file that cannot be parsed may be the one with the method, if it has its name."""
        outline, wanted, text = self.outline(path), self.method.signature, read_text(path)
        if not self.driver:
            return []
        if wanted.is_static:
            fits = len(wanted.parameters) in outline.functions.get(wanted.name, [])
            may_fit = outline.error and f"def {wanted.name}" in text
            return [Candidate(wanted.name, path, True)] if fits or may_fit else []
        return [
            Candidate(f"{name}.{wanted.name}", path, True, name)
            for name in self.method.classes
            if f"{name}.{wanted.name}" in outline.functions
            or (outline.error and f"class {name}" in text)
        ]

    def whole_file(self, path: Path) -> Candidate:
        wanted = f"class {' or '.join(self.method.classes)} with a method {self.method.name}"
        if self.method.signature.is_static:
            wanted = f"function {self.method.name}(grid) outside a class"
        if not self.driver:
            wanted = "lines that read the maze and print the answer"
        return Candidate("the program", path, lack=f"only definitions, and no {wanted}")

    def build(self, candidate: Candidate) -> Compiled:
        folder, path = BuildFolder(self.submission), candidate.path
        used = reachable(path, self.uses)
        folder.refuse_utf_16(used)
        if error := self.outline(path).error:
            raise folder.error(path, error)
        file, package = Path(os.path.abspath(path)), self.package(path)
        places = [self.copy_course(used, folder), file.parents[len(package)], path.resolve().parent]
        runner = folder.ours("python/solver_file.py")
        if candidate.is_method and self.driver:
            folder.ours("python/method_call.py")
            runner = folder.ours(self.driver)
        words = [folder.sandbox.python(), "-B", runner, str(file), ".".join(package)]
        command = folder.command([*words, *map(str, places)])
        for one in used:
            command.sources[os.path.abspath(one)] = Source(one.name, read_text(one).split("\n"))
        folder.hand_over()
        return Compiled(command, used)

    def uses(self, path: Path) -> list[Path]:
        """What it imports, and the __init__.py that comes with its package."""
        names = {name for module in self.outline(path).imports for name in module.split(".")}
        names = (names - {path.stem}) | ({"__init__"} if self.package(path) else set())
        return [other for other in self.files if other.stem in names]

    def package(self, path: Path) -> list[str]:
        """The folders of the package that the file imports from as its own, if it does."""
        folder = Path(os.path.abspath(path)).parent
        names = [folder.name]
        for above in folder.parents:
            if not (above / "__init__.py").is_file():
                break
            names.insert(0, above.name)
        # A file may have the name of its folder, and then a bare import of it means the file.
        is_a_file_too = (folder / f"{names[0]}.py").exists()
        imports = self.outline(path).imports
        has_a_part = any(module.startswith((".", f"{names[0]}.")) for module in imports)
        return names if has_a_part or (names[0] in imports and not is_a_file_too) else []

    def copy_course(self, used: list[Path], folder: BuildFolder) -> Path:
        """That folder is searched first, so it holds nothing that would hide the solver."""
        solvers = {file.name for file in used if file == used[0] or self.methods_in(file)}
        for path in self.submission.course_having(".py"):
            if path.name not in solvers:
                folder.write("course" / self.submission.course[path], read_text(path), path)
        return folder.path / "course"
