"""Tests the tests: each solver of the collection must get the verdict that its folder names."""

import subprocess
import sys
from random import Random

from harness import FIND, PROGRAMS, ROOT, SOLVERS, ScriptTest

# isort: split
import stress
from support.mazes import reference
from support.programs import SEARCHES, solve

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


class Collection(ScriptTest):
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
        paths = sorted(SOLVERS.glob("*/accepted/*.*"))
        self.assertEqual({path.suffix for path in paths}, {".cpp", ".java", ".py"})
        for path in paths:
            with self.subTest(path):
                self.regress(path, 120, status=0)

    def test_wrong_and_slow_solvers_fail(self):
        paths = [path for path in sorted(SOLVERS.glob("*/*/*.*")) if path.parent.name != "accepted"]
        for program in PROGRAMS:
            self.assertGreaterEqual(sum(path.parts[-3] == program for path in paths), 8)
        for path in paths:
            with self.subTest(path):
                verdict = VERDICTS[path.parent.name]
                shown = self.regress(path, 5 if verdict == "TLE" else 120, status=1)
                failure = next(line for line in shown.splitlines() if not line.startswith("AC"))
                self.assertEqual(failure.split()[0], verdict)
                self.assertEqual("large/" in failure, path.stem in RIGHT_UP_TO_50, failure)


class References(ScriptTest):
    def test_they_agree_with_the_programs(self):
        for program in PROGRAMS:
            stored = [path.read_bytes() for path in (ROOT / "testdata" / program).glob("*.in")]
            searches = [[f"--{search}"] for search in SEARCHES if program == FIND]
            for maze in [*stored, *stress.mazes(program, 300, 60, Random(1))]:
                self.assertIsNone(reference.oddity(program, maze))
                for options in [[], *searches]:
                    answer = reference.answer(program, maze, *options)
                    self.assertEqual(answer, solve(program, maze, *options), maze)


class StoredCases(ScriptTest):
    def test_no_two_are_the_same(self):
        mazes = [path.read_bytes() for path in ROOT.glob("testdata/*-path/*.in")]
        self.assertEqual(len(set(mazes)), len(mazes))

    def test_each_of_find_path_serves_every_search(self):
        for path in (ROOT / "testdata" / FIND).glob("*.in"):
            for search in SEARCHES:
                twin = ROOT / "testdata/options" / FIND / f"{search}-{path.name}"
                self.assertEqual(twin.read_bytes(), path.read_bytes())
