"""The zip that Gradescope builds an autograder from."""

from __future__ import annotations

import io
import shlex
import zipfile
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import SCRIPTS, write_whole
from ..base.terminal import note, printable
from ..build import folders
from ..build.request import PROGRAM
from ..judge import cases
from ..judge.plan import Plan, ignore
from . import sandboxes
from .scheme import Scheme

CODE = ("grade.py", "check_path.py", "support/**/*.py", "support/**/*.java")
DRIVERS = ("java/*.java", "cpp/*", "python/*.py")

SETUP = """#!/bin/sh
set -e
fail() {
  echo "This autograder needs $1. Choose Ubuntu 22.04 or later as its base image." >&2
  exit 1
}
install() { apt-get install -y --no-install-recommends "$@"; }
export DEBIAN_FRONTEND=noninteractive

command -v apt-get || fail apt
apt-get update
install python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 9))' || fail "Python 3.9 or later"
install g++ rustc
install openjdk-25-jdk-headless ||
  install openjdk-21-jdk-headless ||
  install openjdk-17-jdk-headless
"""
RUN = """#!/bin/sh
# Grades ./submission, and writes ./results/results.json.
set -e
mkdir -p results
failure="The autograder failed. Tell your teacher."
printf '{"score": 0, "output": "%s", "output_format": "text"}' "$failure" >results/results.json

grader=$(dirname "$0")
if [ -d source/scripts ]; then grader=source; fi
# In Gradescope's container bubblewrap cannot start, so the code runs as a second user.
if [ "$grader" = source ] && [ "$(id -u)" = 0 ]; then
  # The metadata holds earlier results, and so the hidden cases.
  for private in source results submission submission_metadata.json; do
    if [ -e "$private" ]; then chmod o-rwx "$private"; fi
  done
  set -- --guest
fi
exec python3 -B "$grader/scripts/grade.py" ARGUMENTS "$@"
"""


class Contents:
    """The zip's files, by name, and the arguments by which run_autograder finds them."""

    def __init__(self, scheme: Scheme, budget: float) -> None:
        self.scheme, plan = scheme, scheme.plan
        code = (path for pattern in CODE + DRIVERS for path in SCRIPTS.glob(pattern))
        self.files = {f"scripts/{path.relative_to(SCRIPTS).as_posix()}": path for path in code}
        self.words = [plan.request.problem.name, "submission", "--json", "results/results.json"]
        self.words += ["--budget", f"{budget:g}"]
        self.add_options(plan)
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

    def add_options(self, plan: Plan) -> None:
        self.words += ["--timeout", f"{plan.timeout:g}", "--memory", str(plan.megabytes)]
        self.words += [word for search in plan.request.searches for word in ("--search", search)]
        self.words += ["--as", plan.request.kind] if plan.request.kind else []
        self.words += ["--exact"] if plan.is_exact else []

    def add_path(self, option: str, name: str) -> None:
        self.words += [option, f'"$grader"/{shlex.quote(name)}']

    def add_cases(self, root: Path, name: str) -> str:
        """Returns what `root` is called in the zip."""
        folder = root if root.is_dir() else root.parent
        for search in self.scheme.searches:
            for case in self.scheme.plan.cases_in(root, search, ignore):
                check_plain(case)
                for path in *cases.files_beside(case.input).values(), *case.saved:
                    self.files[f"{name}/{path.relative_to(folder).as_posix()}"] = path
        return name if root.is_dir() else f"{name}/{root.name}"

    def add_course(self, root: Path, name: str) -> None:
        if root.is_dir():
            below = (path for path in folders.files_below(root) if not path.is_symlink())
            self.files |= {f"{name}/{path.relative_to(root).as_posix()}": path for path in below}
        else:
            self.files[name] = root
        self.add_path("--with", name)

    def add_large_cases(self) -> None:
        """They lie where the scripts keep them, or each student would wait while they are made."""
        self.words.append("--large")
        for found in self.scheme.by_search.values():
            for case in found:
                for path in (case.input, *case.saved) if case.is_generated else ():
                    self.files[f"target/scripts/{path.parent.name}/{path.name}"] = path


def check_plain(case: cases.Case) -> None:
    """The zip does not hold our programs, which read the other forms."""
    try:
        case.problem.parse(case.data())
    except Mistake as mistake:
        raise Mistake(f"{case.input}: {mistake}; for Gradescope, save it as plain rows") from None


def write(path: Path, plan: Plan, budget: float) -> None:
    check_replaceable(path)
    request = plan.request
    searches = list(dict.fromkeys(request.problem.method.classes.values()))
    if len(searches) > 1 and not request.searches and request.kind != PROGRAM:
        options = " ".join(f"--search {search}" for search in searches)
        raise Mistake(f"the lab has two classes; give {options} to mark both, or one of those")
    scheme = Scheme(plan)
    sandboxes.check_the_course(scheme, [path])
    contents, made = Contents(scheme, budget), io.BytesIO()
    run = RUN.replace("ARGUMENTS", " ".join(contents.words))
    with zipfile.ZipFile(made, "w") as archive:
        add(archive, "setup.sh", SETUP.encode(), 0o755)
        add(archive, "run_autograder", run.encode(), 0o755)
        for name, file in sorted(contents.files.items()):
            add(archive, name, file.read_bytes(), 0o644)
    write_whole(path, made.getvalue())
    if scheme.remark():
        note(scheme.remark())
    print(f"Upload {printable(path)}, and set Autograder Points to {scheme.points()}.")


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
