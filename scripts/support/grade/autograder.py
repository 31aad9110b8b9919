"""The zip that Gradescope builds an autograder from."""

from __future__ import annotations

import io
import shlex
import sys
import zipfile
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import ROOT
from ..build import folders
from ..judge import cases
from ..judge.plan import Plan, ignore

SCRIPTS = ROOT / "scripts"
NOT_IMPORTED = ("java/*.java", "cpp/*", "python/*.py", "support/**/*.java", "support/maze/**/*.py")
"""The drivers, the Java behind --source, and all that names the folder of the large cases."""

SETUP = """#!/bin/sh
set -e
export DEBIAN_FRONTEND=noninteractive
install() { apt-get install -y --no-install-recommends "$@"; }
apt-get update
install python3 g++ rustc
install openjdk-25-jdk-headless ||
  install openjdk-21-jdk-headless ||
  install openjdk-17-jdk-headless
"""
RUN = """#!/bin/sh
# Grades ./submission, and writes ./results/results.json.
grader=$(dirname "$0")
if [ -d source/scripts ]; then grader=source; fi
mkdir -p results
# Gradescope's metadata holds earlier results, and so the hidden cases.
for private in results submission_metadata.json; do
  if [ -e "$private" ]; then chmod o-rwx "$private"; fi
done
exec python3 -B "$grader/scripts/grade.py" {arguments}
"""


class Contents:
    """The zip's files, by name, and the arguments by which run_autograder finds them."""

    def __init__(self, plan: Plan, searches: list[str]) -> None:
        self.plan, self.searches = plan, searches
        self.files = {f"scripts/{path.relative_to(SCRIPTS).as_posix()}": path for path in code()}
        self.words = [plan.request.problem.name, "submission", "--json", "results/results.json"]
        self.add_options()
        if plan.own_cases:
            self.add_path("--cases", self.add_cases(plan.own_cases, "cases"))
        else:
            self.add_cases(cases.STORED, cases.STORED.name)
        for number, root in enumerate(plan.hidden, 1):
            self.add_path("--hidden", self.add_cases(root, f"hidden/{number}"))
        for number, root in enumerate(plan.request.course, 1):
            self.add_course(root, f"course/{number}/{root.resolve().name}")
        if plan.large:
            self.add_large_cases()

    def add_options(self) -> None:
        request, conditions = self.plan.request, self.plan
        self.words += [
            "--timeout",
            f"{conditions.timeout:g}",
            "--memory",
            str(conditions.megabytes),
        ]
        self.words += [word for search in request.searches for word in ("--search", search)]
        self.words += ["--as", request.kind] if request.kind else []

    def add_path(self, option: str, name: str) -> None:
        self.words += [option, f'"$grader"/{shlex.quote(name)}']

    def add_cases(self, root: Path, name: str) -> str:
        """Returns what `root` is called in the zip."""
        folder = root if root.is_dir() else root.parent
        for search in self.searches:
            for case in self.plan.cases_in(root, search, ignore):
                for path in *cases.files_beside(case.input).values(), *case.saved:
                    self.files[f"{name}/{path.relative_to(folder).as_posix()}"] = path
        return name if root.is_dir() else f"{name}/{root.name}"

    def add_course(self, root: Path, name: str) -> None:
        if root.is_dir():
            below = folders.files_below(root)
            self.files |= {f"{name}/{path.relative_to(root).as_posix()}": path for path in below}
        else:
            self.files[name] = root
        self.add_path("--with", name)

    def add_large_cases(self) -> None:
        """They lie where the scripts keep them, or each student would wait while they are made."""
        self.words.append("--large")
        for search in self.searches:
            for case in self.plan.cases(search, ignore):
                if case.is_generated:
                    for path in case.input, *cases.generate(case).saved:
                        self.files[f"target/scripts/{path.parent.name}/{path.name}"] = path


def code() -> list[Path]:
    """What grade.py has imported, and the files that those modules use."""
    names = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    imported = {Path(name).resolve() for name in names if name}
    others = {path for pattern in NOT_IMPORTED for path in SCRIPTS.glob(pattern)}
    unix_only = set(Path(__file__).resolve().parent.glob("*.py"))
    return sorted(path for path in imported | others | unix_only if path.is_relative_to(SCRIPTS))


def write(path: Path, plan: Plan, searches: list[str]) -> None:
    check_replaceable(path)
    contents, made = Contents(plan, searches), io.BytesIO()
    run = RUN.format(arguments=" ".join(contents.words))
    with zipfile.ZipFile(made, "w") as archive:
        add(archive, "setup.sh", SETUP.encode(), 0o755)
        add(archive, "run_autograder", run.encode(), 0o755)
        for name, file in sorted(contents.files.items()):
            add(archive, name, file.read_bytes(), 0o644)
    path.write_bytes(made.getvalue())


def add(archive: zipfile.ZipFile, name: str, data: bytes, mode: int) -> None:
    member = zipfile.ZipInfo(name)
    member.create_system, member.external_attr = 3, (0o100000 | mode) << 16  # A file, from Unix.
    archive.writestr(member, data, zipfile.ZIP_DEFLATED)


def check_replaceable(path: Path) -> None:
    if not path.is_file() or path.stat().st_size == 0:
        return
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if {"run_autograder", "scripts/grade.py"} <= set(archive.namelist()):
                return
    raise Mistake(f"{path} is not an earlier autograder, so it is left alone; name another file")
