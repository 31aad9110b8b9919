"""Tests the tests: each solver of the collection must get the verdict that its folder names.

regress.py judges them all, unless $PROBLEMTOOLS names the folder of Kattis's verifyproblem. Then
that judges those that are in a package, as Kattis would, and regress.py only the rest.
"""

import os
import re
import shutil
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from harness import FIND, PROGRAMS, ROOT, SOLVERS, ScriptTest

# isort: split
from support.judge import stress
from support.maze.problems import PROBLEMS
from support.maze.programs import solve

PROBLEMTOOLS = os.environ.get("PROBLEMTOOLS")
COLLECTION = sorted(SOLVERS.glob("*/*/*.*"))
PACKAGED = [path for path in COLLECTION if path.parts[-3] in PROGRAMS]
FOR_REGRESS = [path for path in COLLECTION if not (PROBLEMTOOLS and path in PACKAGED)]
VERDICTS = {"wrong_answer": "WA", "run_time_error": "RE", "time_limit_exceeded": "TLE"}
RIGHT_UP_TO_50 = {
    "cells_numbered_in_16_bits",
    "rows_in_a_fixed_array",
    "visited_cells_in_a_list",
    "distance_in_16_bits",
    "queue_of_a_fixed_size",
    "one_sweep_for_each_level",
    "path_copied_at_each_step",
    "seen_cells_in_a_list",
}


def stored_cases(program):
    paths = sorted((ROOT / "testdata" / program).glob("*.in"))
    assert len(paths) > 20, program
    return paths


def is_right(path):
    return path.parent.name == "accepted"


class Collection(unittest.TestCase):
    def test_each_problem_has_right_solvers_in_three_languages_and_many_wrong_ones(self):
        for program in PROGRAMS:
            paths = [path for path in COLLECTION if path.parts[-3] == program]
            right = [path for path in paths if is_right(path)]
            self.assertEqual({path.suffix for path in right}, {".cpp", ".java", ".py"})
            self.assertGreaterEqual(len(paths) - len(right), 8)


class UnderRegress(ScriptTest):
    def regress(self, path, timeout, status):
        problem = path.parts[-3]
        if path.suffix == ".py":
            command = [sys.executable, "-S", path]
        elif path.suffix == ".cpp":
            subprocess.run(["g++", "-O2", "-std=c++17", "-o", self.folder / "a", path], check=True)
            command = ["./a"]
        else:
            subprocess.run(["javac", "-d", self.folder, path], check=True)
            command = ["java", "-Xss64m", "-cp", ".", path.stem]
        which = [problem] if problem in PROGRAMS else ["--search", problem.split("-")[-1]]
        options = ["--large", "--fail-fast", "--timeout", timeout]
        return self.script("regress", *which, *options, "--", *command, status=status).stdout

    def test_right_solvers_pass(self):
        self.assertTrue(paths := list(filter(is_right, FOR_REGRESS)))
        for path in paths:
            with self.subTest(path):
                self.regress(path, 120, status=0)

    def test_wrong_and_slow_solvers_fail(self):
        self.assertTrue(paths := [path for path in FOR_REGRESS if not is_right(path)])
        for path in paths:
            with self.subTest(path):
                verdict = VERDICTS[path.parent.name]
                shown = self.regress(path, 5 if verdict == "TLE" else 120, status=1)
                failure = re.search(r"(?m)^(WA|RE|TLE|MLE|CE) .*", shown)[0]
                self.assertEqual(failure.split()[0], verdict)
                self.assertEqual("large/" in failure, path.stem in RIGHT_UP_TO_50, failure)


@unittest.skipUnless(PROBLEMTOOLS, "regress.py judges them")
class UnderProblemtools(ScriptTest):
    def setUp(self):
        super().setUp()
        self.script("package", "packages", "--license", "educational")
        (self.folder / "problemtools").mkdir()
        shutil.copy(ROOT / ".ci/languages.yaml", self.folder / "problemtools")

    def run_tool(self, name, *args):
        done = subprocess.run(
            [Path(PROBLEMTOOLS, name), *args],
            env={**os.environ, "XDG_CONFIG_HOME": str(self.folder)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout

    def verify_solvers(self, package, solvers, cases):
        """The limit is the package's own. One derived from this run would vary with the load.

        Only CPU time counts, and a right solver may take twice the limit, so a slow machine passes.
        """
        names = [f"{path.parent.name}/{path.name}" for path in solvers]
        shown = self.run_tool(
            "verifyproblem",
            package,
            "--parts=submissions",
            f"--fixed_timelim={(package / '.timelimit').read_text().strip()}",
            f"--submission_filter={'|'.join(map(re.escape, names))}",
            f"--data_filter={'|'.join(re.escape(case.stem) for case in cases)}",
        )
        for name in names:
            language = "PyPy" if name.endswith(".py") else ""
            self.assertRegex(shown, rf"{re.escape(name)} \(.*{language}.*\) OK")

    def test_each_solver_gets_its_verdict(self):
        with ThreadPoolExecutor(max_workers=2) as pool:
            runs = []
            for program in reversed(PROGRAMS):  # The slowest first.
                package = self.folder / "packages" / program.replace("-", "")
                cases = list(package.glob("data/*/*.in"))
                small_cases = [case for case in cases if case.stat().st_size <= 50 * 51]
                solvers = {path for path in PACKAGED if path.parts[-3] == program}
                lasting = {
                    path for path in solvers if is_right(path) or path.stem in RIGHT_UP_TO_50
                }
                lasting.add(package / "submissions/accepted" / f"{program.replace('-', '_')}.rs")
                runs.append(pool.submit(self.verify_solvers, package, lasting, cases))
                runs.append(
                    pool.submit(self.verify_solvers, package, solvers - lasting, small_cases)
                )
        for run in runs:
            with self.subTest():
                run.result()

    def test_the_rest_of_each_package_draws_no_warning(self):
        for package in (self.folder / "packages" / name.replace("-", "") for name in PROGRAMS):
            self.run_tool(
                "verifyproblem", package, "--werror", "-p", "config", "data", "validators"
            )
            # Half of verifyproblem's check of a statement. The other half needs LaTeX.
            self.run_tool("problem2html", "--messy", "--dest-dir", self.folder / "html", package)


class References(ScriptTest):
    def test_they_agree_with_the_programs(self):
        for name, problem in PROBLEMS.items():
            stored = [problem.parse(path.read_bytes()) for path in stored_cases(name)]
            for maze in [*stored, *stress.mazes(problem, 300, 60, Random(1))]:
                self.assertIsNone(problem.beyond_the_statement(maze))
                for search in problem.searches:
                    ours = solve(name, maze.text().encode(), *problem.options(search))
                    self.assertEqual(problem.answer(maze, search), ours, maze)


class StoredCases(ScriptTest):
    def test_no_two_are_the_same(self):
        mazes = [path.read_bytes() for name in PROGRAMS for path in stored_cases(name)]
        self.assertEqual(len(set(mazes)), len(mazes))

    def test_each_of_find_path_serves_every_search(self):
        for path in stored_cases(FIND):
            for search in "stack", "unmark":
                twin = ROOT / "testdata/options" / FIND / f"{search}-{path.name}"
                self.assertEqual(twin.read_bytes(), path.read_bytes())
