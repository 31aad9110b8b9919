"""Runs grade.py as a teacher does: from a copy of the project, and not as root."""

import csv
import io
import os
import shutil
import sys
import zipfile

from harness import ROOT, SHORTEST, ScriptTest

METHODS = ROOT / "tests/scripts/methods"
SOLVER = (METHODS / "hw5/Solver.java").read_text()
RIGHT = "def solve(grid):\n    return 'R' if grid[0][1] == 'f' else 'DR'\n"
WRONG_ON_E = "def solve(grid):\n    return 'R'\n"
IS_ROOT, NOBODY = os.geteuid() == 0, 65534


class Grading(ScriptTest):
    """There are five cases, of which all but `e` have the answer R."""

    drops_root = IS_ROOT

    def setUp(self):
        super().setUp()
        self.folder.chmod(0o777)
        unused = shutil.ignore_patterns("page", "solvers", "docs", "mains")
        shutil.copytree(ROOT / "scripts", self.folder / "project/scripts", ignore=unused)
        for name in "abcd":
            self.write(f"cases/{name}.in", "sf\n  \n")
        self.write("cases/e.in", "s*\n f\n")

    def command(self, name, *args):
        python = "/usr/bin/python3" if self.drops_root else sys.executable
        return [python, self.folder / f"project/scripts/{name}.py", *map(str, args)]

    def as_the_teacher(self, **variables):
        """Arguments for `subprocess`."""
        if not self.drops_root:
            return {"env": {**os.environ, **variables}}
        env = {"PATH": "/usr/bin:/bin", "HOME": str(self.folder), "LANG": "C.UTF-8", **variables}
        return {"user": NOBODY, "group": NOBODY, "extra_groups": [], "env": env}

    def run_grade(self, *options, program=SHORTEST, download="class", status=0, **variables):
        arguments = program, download, "--cases", "cases", *options
        how = self.as_the_teacher(**variables)
        self.done = self.script("grade", *arguments, status=status, **how)
        return self.done.stdout

    def grade(self, *options, **how):
        table = csv.DictReader(io.StringIO(self.run_grade(*options, **how)))
        return {row["submission"]: row for row in table}

    def assert_refused(self, words, *options, **how):
        """It says one line, and touches no file."""
        before = self.files()
        self.assertEqual(self.run_grade(*options, status=2, **how), "")
        self.assertEqual(self.done.stderr.count("\n"), 1, self.done.stderr)
        self.assertIn(words, self.done.stderr)
        self.assertEqual(self.files(), before)

    def files(self):
        paths = (p for p in self.folder.rglob("*") if not p.is_relative_to(self.folder / "project"))
        return {path: (path.stat().st_mode, path.is_file() and path.read_bytes()) for path in paths}

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")


def zipped(files):
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return made.getvalue()
