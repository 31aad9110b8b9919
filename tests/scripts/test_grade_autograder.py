"""The zip for Gradescope, laid out and run as Gradescope does."""

import json
import os
import shutil
import subprocess
import time
import unittest
import zipfile

from grading import IS_ROOT, METHODS, RIGHT, SOLVER, WRONG_ON_E, Grading, zipped
from harness import FIND, ROOT, SHORTEST

# isort: split
from support.base.files import CACHE
from support.maze.problems import PROBLEMS

BOTH = "--search", "recursion", "--search", "stack"


class Autograder(Grading):
    drops_root = False

    def build(self, program, *options):
        """Returns the points."""
        env = {**os.environ, "CARGO_TARGET_DIR": str(CACHE.parent)}
        arguments = program, "--cases", "cases", "--gradescope", "grader.zip", *options
        shown = self.script("grade", *arguments, env=env).stdout
        with zipfile.ZipFile(self.folder / "grader.zip") as archive:
            archive.extractall(self.folder / "autograder/source")
            self.assertTrue(archive.getinfo("run_autograder").external_attr >> 16 & 0o100)
            self.assertNotRegex(" ".join(archive.namelist()), r"solvers/|\.rs|example|\.md")
        shutil.copy(self.folder / "autograder/source/run_autograder", self.folder / "autograder")
        shutil.rmtree(self.folder / "project")
        return int(shown.split()[-1].rstrip("."))

    def results(self, files, folder="autograder", status=0):
        shutil.rmtree(self.folder / folder / "submission", ignore_errors=True)
        for name, text in files.items():
            self.write(f"{folder}/submission/{name}", text)
        how = {"cwd": self.folder / folder, "capture_output": True, "text": True}
        done = subprocess.run(["sh", "run_autograder"], **how, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        results = json.loads(self.read(f"{folder}/results/results.json"))
        self.assertEqual(results["output_format"], "text")
        return results

    def test_the_zip_is_whole(self):
        self.write("my secret's/tricky.in", "s \n*f\n")
        self.write("course/Graph.java", "package hw5; class Graph { static String NONE; }")
        points = self.build(SHORTEST, "--hidden", "my secret's", "--with", "course")
        results = self.results({"Solver.java": SOLVER.replace("return null", "return Graph.NONE")})
        self.assertEqual((points, results["score"]), (6, 6))

        for folder in "autograder", "autograder/source":  # The second is how a teacher tries it.
            results = self.results({"a.py": RIGHT}, folder)
            visibilities = [test.get("visibility") for test in results["tests"]]
            self.assertEqual((results["score"], visibilities), (5, [None] * 5 + ["hidden"]))
            self.assertRegex(results["output"], "^5 of 5 cases passed\n")

        results = self.results({"Solver.java": SOLVER.replace("return null", "return Bag.NONE")})
        self.assertRegex(results["output"], "(?s)^0 of 5.*cannot find symbol")
        self.assertNotRegex(json.dumps(results), f"--|{self.folder.name}")

        results = self.results({"notes.txt": ""})
        self.assertEqual(results["score"], 0)
        self.assertIn("not judged: submission holds no solver", results["output"])

        self.write("autograder/source/cases/a.out", "wrong")
        self.assertIn("autograder failed", self.results({"a.py": RIGHT}, status=2)["output"])

    def test_a_method_can_earn_every_point(self):
        self.write("cases/shut.in", "s*\n*f\n")
        self.assertEqual(self.build(SHORTEST), 6)
        self.assertEqual(self.results({"a.py": RIGHT})["score"], 6)
        self.assertEqual(self.results({"a.py": WRONG_ON_E})["score"], 4.8)

    def test_exact_is_kept(self):
        self.write("cases/shut.in", "s*\n*f\n")
        self.assertEqual(self.build(SHORTEST, "--exact", "--as", "method"), 6)
        self.assertEqual(self.results({"a.py": RIGHT})["score"], 5)

    def test_both_of_the_lab_s_classes(self):
        self.write("lab/a.in", "S.\n.G\n")
        self.write("secret/a.in", "S###G\n")
        self.assert_mistake("--search stack", "grade", FIND, "--gradescope", "grader.zip")
        self.assertEqual(self.build(FIND, *BOTH, "--cases", "lab", "--hidden", "secret"), 4)
        names = "MazeSolver.java", "MazeSolverWithStack.java"
        results = self.results({name: (METHODS / name).read_text() for name in names})
        self.assertEqual(results["score"], 4)
        self.assertEqual(
            [test["name"] for test in results["tests"]][::2], ["recursion: a", "stack: a"]
        )

        hoarder = "with open('seen', 'a+') as f: f.write(input()); f.seek(0); exit(f.read())"
        tests = self.results({"a.py": hoarder})["tests"]
        self.assertIn("S###G", str(tests))
        self.assertNotIn("S###G", str([test for test in tests if "visibility" not in test]))

    def test_it_ends_within_its_budget_with_what_was_earned(self):
        self.build(SHORTEST, "--budget", 6, "--timeout", 100)
        began = time.monotonic()
        results = self.results(
            {"a.py": "while input() != 'sf': __import__('time').sleep(99)\nprint('R')"}
        )
        self.assertLess(time.monotonic() - began, 30)
        self.assertEqual(results["score"], 4)
        self.assertIn("the time ran out before 1 of them", results["output"])

    def test_the_large_cases_are_made_once_for_all_students(self):
        points = self.build(SHORTEST, "--cases", "cases/a.in", "--large")
        self.assertEqual(points, 1 + len(PROBLEMS[SHORTEST].large))
        before = sorted((self.folder / "autograder/source").rglob("*"))
        right = (ROOT / "scripts/solvers" / SHORTEST / "accepted/textbook.cpp").read_text()
        self.assertEqual(self.results({"a.cpp": right})["score"], points)
        self.assertEqual(sorted((self.folder / "autograder/source").rglob("*")), before)

    @unittest.skipUnless(IS_ROOT, "only root can run code as another user")
    def test_a_submission_cannot_read_the_grader_or_write_the_results(self):
        self.build(SHORTEST)
        self.write("autograder/submission_metadata.json", "{}")
        names = "source/cases/a.in", "results/results.json", "submission_metadata.json"
        paths = [str(self.folder / "autograder" / name) for name in ("run_autograder", *names)]
        spy = f"import os\nexit(str([os.access(path, os.R_OK) for path in {paths}]))"
        self.assertIn("[True, False, False, False]", json.dumps(self.results({"a.py": spy})))

    def test_setup_fails_early_without_apt_or_a_new_python(self):
        self.build(SHORTEST)
        how = {"env": {"PATH": str(self.folder / "bin")}, "capture_output": True, "text": True}
        for need in "needs apt", "needs Python 3.9":
            command = ["/bin/sh", self.folder / "autograder/source/setup.sh"]
            done = subprocess.run(command, **how, check=False)
            self.assertEqual(done.returncode, 1)
            self.assertIn(need, done.stderr)
            self.assertNotIn("jdk", done.stdout)
            for name, line in ("apt-get", 'echo "$@"'), ("python3", "exit 1"):
                (self.folder / self.write(f"bin/{name}", f"#!/bin/sh\n{line}")).chmod(0o755)

    @unittest.skipUnless(shutil.which("shellcheck"), "it needs shellcheck")
    def test_its_shell_scripts_pass_shellcheck(self):
        self.build(SHORTEST)
        scripts = "setup.sh", "run_autograder"
        subprocess.run(["shellcheck", *scripts], cwd=self.folder / "autograder/source", check=True)

    def test_only_an_earlier_autograder_is_replaced(self):
        self.write("grader.zip", zipped({"a.py": RIGHT}))
        self.assert_mistake("left alone", "grade", SHORTEST, "--gradescope", "grader.zip")
        self.write("grader.zip", zipped({"run_autograder": "", "scripts/grade.py": ""}))
        self.assertEqual(self.build(SHORTEST), 5)
