import csv
import io
import json
import os
import shutil
import subprocess
import sys
import unittest
import zipfile

from harness import FIND, ROOT, SHORTEST, ScriptTest

# isort: split
from support.maze import large
from support.maze.programs import CACHE

METHODS = ROOT / "tests/scripts/methods"
SOLVER = (METHODS / "hw5/Solver.java").read_text()
RIGHT = "def solve(grid):\n    return 'R' if grid[0][1] == 'f' else None\n"
WITH_LARGE_CASES = {**os.environ, "CARGO_TARGET_DIR": str(CACHE.parent)}
as_root = unittest.skipUnless(os.geteuid() == 0, "only root can run code as another user")

SPY = """import os
def solve(grid):
    for path in %r:
        for attempt in os.listdir, open, lambda path: open(path, "a"):
            try:
                attempt(path)
                print("got into", path)
            except OSError:
                pass
    print("user", os.getuid(), "secret", os.environ.get("SECRET"))
"""


class Grading(ScriptTest):
    """The project is copied, since as root grade.py changes its rights for a while."""

    def setUp(self):
        super().setUp()
        self.folder.chmod(0o755)
        shutil.copytree(ROOT / "scripts", self.folder / "project/scripts")
        (self.folder / "project/testdata").symlink_to(ROOT / "testdata")
        for name in "abcd":
            self.write(f"cases/{name}.in", "sf\n  \n")
        self.write("cases/e.in", "s*\n*f\n")

    def command(self, name, *args):
        return [sys.executable, self.folder / f"project/scripts/{name}.py", *map(str, args)]

    def grade(self, *options, program=SHORTEST, **how):
        self.done = self.script("grade", program, "class", "--cases", "cases", *options, **how)
        return {row["submission"]: row for row in csv.DictReader(io.StringIO(self.done.stdout))}

    def read(self, name):
        return (self.folder / name).read_text()


class AClass(Grading):
    def test_each_submission_gets_its_row_and_its_report(self):
        self.write("class/java/src/Solver.java", SOLVER)
        self.write("class/java/src/Solver - Copy.java", SOLVER)
        self.write("class/=1+1.py", RIGHT)
        self.write("class/wrong.c", '#include <stdio.h>\nint main() { puts("R"); }')
        self.write("class/broken.py", "def solve(grid:")
        self.write("class/endless.py", "while True: pass")
        self.write("class/greedy.py", "held = []\nwhile True: held.append(b'x' * 10**6)")
        self.write("class/crash.py", "print({}[1])")
        self.write("class/essay.pdf", "")
        self.write("class/damaged.zip", "no zip")
        self.write("class/.DS_Store", "")
        (self.folder / "class/empty").mkdir()
        with zipfile.ZipFile(self.folder / "class/zipped.zip", "w") as archive:
            archive.writestr("hw/a.py", RIGHT)

        rows = self.grade("--timeout", 3, "--memory", 200, "--feedback", "class/reports")
        self.assertTrue(self.done.stdout.startswith("submission,passed,cases,tested,first_fault"))
        self.assertEqual({row["cases"] for row in rows.values()}, {"5"})
        self.assertEqual(
            {name: (row["passed"], row["first_fault"].split(":")[0]) for name, row in rows.items()},
            {
                "'=1+1.py": ("5", ""),
                "broken.py": ("0", "CE"),
                "crash.py": ("0", "RE on a"),
                "damaged.zip": ("", "not judged"),
                "empty": ("", "not judged"),
                "endless.py": ("0", "TLE on a"),
                "essay.pdf": ("", "not judged"),
                "greedy.py": ("0", "MLE on a"),
                "java": ("5", ""),
                "wrong.c": ("4", "WA on e"),
                "zipped.zip": ("5", ""),
            },
        )
        self.assertEqual(rows["java"]["tested"], "hw5.Solver.solve in class/java/src/Solver.java")
        self.assertEqual(rows["crash.py"]["first_fault"], "RE on a: KeyError: 1")
        self.assertIn("left out: class/java/src/Solver - Copy.java", rows["java"]["notes"])
        self.assertIn("9 of 11, java: 5 of 5 passed\n", self.done.stderr)
        self.assertEqual(self.done.stderr.count("with your rights"), int(os.geteuid() != 0))
        self.assertIn("3 failed, 2 not run", self.read("class/reports/endless.py.txt"))
        self.assertRegex(self.read("class/reports/wrong.c.txt"), r"(?s)4 passed.*WA .* \[sX\]")
        self.assertIn("holds no solver", self.read("class/reports/empty.txt"))

    def test_one_student_s_file_is_no_helper_of_another_s(self):
        self.write("class/ann.py", RIGHT)
        self.write("class/bob.py", "import ann\ndef solve(grid): return ann.solve(grid)")
        self.assertEqual(self.grade()["bob.py"]["passed"], "0")

    def test_the_options_of_regress(self):
        self.write("class/a/Solver.java", SOLVER.replace("return null", "return Graph.NONE"))
        self.write("class/b.py", "print('R')")
        self.write("Graph.java", "package hw5; class Graph { static String NONE; }")
        rows = self.grade("--with", "Graph.java", "--as", "method")
        self.assertEqual([row["passed"] for row in rows.values()], ["5", ""])

    def test_hidden_cases_count_and_are_not_shown(self):
        self.write("secret/tricky.in", "s \n f\n")
        self.write("class/a.py", RIGHT.replace("\n", "\n    print('driver: warning:', grid)\n", 1))
        row = self.grade("--hidden", "secret", "--feedback", "reports")["a.py"]
        self.assertEqual((row["passed"], row["cases"]), ("5", "6"))
        self.assertIn("hidden/tricky", row["first_fault"])
        self.assertNotRegex(self.read("reports/a.py.txt"), r"tricky|1 failed|\[' ', 'f'\]")

    def test_timeouts_on_the_large_cases_forfeit_only_those(self):
        self.write("secret/one.in", "sf\n  \n")
        self.write("class/a.py", RIGHT.replace("\n", "\n    while len(grid) > 50: pass\n", 1))
        options = "--large", "--hidden", "secret", "--timeout", 2
        row = self.grade(*options, env=WITH_LARGE_CASES)["a.py"]
        self.assertEqual(row["passed"], "6")
        self.assertEqual(row["notes"], f"{len(large.MAZES[SHORTEST]) - 3} cases not run")

    def test_saved_answers_for_the_recursion_do_not_fail_the_lab_s_stack(self):
        shutil.rmtree(self.folder / "cases")
        self.write("cases/a.in", "S.\n.G\n")
        self.write("cases/a.out", "FOUND\nS+\n.G\n")
        self.write("class/a.java", (METHODS / "MazeSolverWithStack.java").read_text())
        self.assertEqual(self.grade(program=FIND)["a.java"]["passed"], "1")

    def test_what_a_student_prints_stays_text(self):
        self.write("class/a;@b.py", "def solve(grid): return ';=1+1\\x1b'")
        ((name, row),) = self.grade().items()
        self.assertEqual(name, "a;'@b.py")
        self.assertIn(";'=1+1\\x1b", row["first_fault"])

    def test_the_teacher_s_mistakes_stop_it_before_any_mark(self):
        self.write("class/a.py", RIGHT)
        self.assert_mistake("either", "grade", SHORTEST)
        self.assert_mistake("not a folder", "grade", SHORTEST, "class/a.py")
        self.assert_mistake("absent", "grade", SHORTEST, "class", "--with", "absent")
        self.write("cases/e.out", "DR\n")
        self.assert_mistake("e.out is not the", "grade", SHORTEST, "class", "--cases", "cases")


@as_root
class TheGuest(Grading):
    def test_it_reads_nothing_of_ours_and_rights_are_given_back(self):
        names = "project/scripts/grade.py", "cases", "cases/a.in", "class/ann.py", "reports"
        paths = [str(self.folder / name) for name in names]
        self.write("class/ann.py", RIGHT)
        self.write("class/spy.py", SPY % paths)
        self.write("class/include.c", f'#include "{paths[2]}"\nint main() {{}}')
        self.write("class/link/other.txt", "")
        (self.folder / "class/link/a.py").symlink_to(paths[3])
        (self.folder / "reports").mkdir()
        modes = {path: path.stat().st_mode for path in self.folder.iterdir()}

        rows = self.grade("--feedback", "reports", env={**os.environ, "SECRET": "word"})
        self.assertRegex(self.read("reports/spy.py.txt"), r"user \d{5} secret None")
        self.assertNotIn("got into", self.read("reports/spy.py.txt"))
        self.assertIn("Permission denied", rows["include.c"]["first_fault"])
        self.assertEqual(rows["link"]["passed"], "")
        self.assertEqual({path: path.stat().st_mode for path in modes}, modes)

    def test_nothing_that_it_starts_outlives_its_case(self):
        daemon = "import os, time\nif not os.fork(): os.setsid(); time.sleep(600)\n"
        self.write("class/a.py", daemon + "time.sleep(0.1); print('user', os.getuid())")
        self.grade("--feedback", "reports")
        user = self.read("reports/a.py.txt").split("user ")[1][:5]
        states = subprocess.getoutput(f"ps -o stat= -U {user}").split()
        self.assertEqual([state for state in states if not state.startswith("Z")], [])

    def test_it_may_open_its_own_streams(self):
        self.write(
            "class/a.py", "open('/dev/stdin').read()\nprint('R', file=open('/dev/stdout', 'w'))"
        )
        self.assertEqual(self.grade()["a.py"]["passed"], "4")

    def test_a_user_who_is_not_root_is_told_once(self):
        self.write("class/a.py", RIGHT)
        self.write("class/b.py", RIGHT)
        command = [
            "/usr/bin/python3",
            *self.command("grade", SHORTEST, "class")[1:],
            "--cases",
            "cases",
        ]
        how = {"user": 65534, "cwd": self.folder, "capture_output": True, "text": True}
        done = subprocess.run(command, **how, check=True)
        self.assertEqual((done.stderr.count("your rights"), done.stdout.count(",5,5,")), (1, 2))


class Gradescope(Grading):
    def build(self, program, *options):
        shown = self.script(
            "grade", program, "--gradescope", "grader.zip", *options, env=WITH_LARGE_CASES
        ).stdout
        with zipfile.ZipFile(self.folder / "grader.zip") as archive:
            archive.extractall(self.folder / "autograder/source")
            self.assertTrue(archive.getinfo("run_autograder").external_attr >> 16 & 0o100)
            self.assertNotRegex(" ".join(archive.namelist()), r"solvers/|\.rs|example|\.md")
        shutil.copy(self.folder / "autograder/source/run_autograder", self.folder / "autograder")
        shutil.rmtree(self.folder / "project")
        return int(shown.split()[-1].rstrip("."))

    def results(self, files):
        shutil.rmtree(self.folder / "autograder/submission", ignore_errors=True)
        for name, text in files.items():
            self.write(f"autograder/submission/{name}", text)
        how = {"cwd": self.folder / "autograder", "capture_output": True, "text": True}
        done = subprocess.run(["sh", "run_autograder"], **how, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(self.read("autograder/results/results.json"))

    def test_the_zip_is_whole(self):
        self.write("my secret's/tricky.in", "s \n f\n")
        self.write("course/Graph.java", "package hw5; class Graph { static String NONE; }")
        points = self.build(
            SHORTEST, "--cases", "cases", "--hidden", "my secret's", "--with", "course"
        )
        results = self.results({"Solver.java": SOLVER.replace("return null", "return Graph.NONE")})
        self.assertEqual((points, results["score"]), (6, 6))

        results = self.results({"a.py": RIGHT})
        self.assertEqual(
            [test.get("visibility") for test in results["tests"]], [None] * 5 + ["hidden"]
        )
        self.assertEqual(results["score"], 5)
        self.assertIn("5 passed, 0 failed", results["output"])

        results = self.results({"notes.txt": ""})
        self.assertEqual(results["score"], 0)
        self.assertIn("not judged: submission holds no solver", results["output"])

    def test_both_halves_of_the_lab_on_the_stored_cases(self):
        points = self.build(FIND)
        lab = {"Lab.java": (METHODS / "MazeSolverWithStack.java").read_text()}
        self.assertEqual(self.results(lab)["score"], points)
        wrong = {"Lab.java": (ROOT / "scripts/java/example/MazeSolver.java").read_text()}
        self.assertIn("Lab.java:16 calls findPath", json.dumps(self.results(wrong)))

    def test_the_large_cases_are_made_once_for_all_students(self):
        self.assertEqual(
            self.build(SHORTEST, "--cases", "cases/a.in", "--large"), 1 + len(large.MAZES[SHORTEST])
        )
        before = sorted((self.folder / "autograder/source").rglob("*"))
        right = (ROOT / "scripts/solvers" / SHORTEST / "accepted/textbook.cpp").read_text()
        self.assertIn(" 0 failed", self.results({"a.cpp": right})["output"])
        self.assertEqual(sorted((self.folder / "autograder/source").rglob("*")), before)

    @as_root
    def test_a_submission_cannot_read_the_grader_or_write_the_results(self):
        self.build(SHORTEST, "--cases", "cases")
        self.write("autograder/submission_metadata.json", "{}")
        names = "source", "source/cases/a.in", "results/results.json", "submission_metadata.json"
        spy = SPY % [str(self.folder / "autograder" / name) for name in names]
        shown = json.dumps(self.results({"a.py": spy}))
        self.assertRegex(shown, r"user \d{5}")
        self.assertNotIn("got into", shown)

    @unittest.skipUnless(shutil.which("shellcheck"), "it needs shellcheck")
    def test_its_shell_scripts_pass_shellcheck(self):
        self.build(SHORTEST)
        scripts = "setup.sh", "run_autograder"
        subprocess.run(["shellcheck", *scripts], cwd=self.folder / "autograder/source", check=True)

    def test_no_other_file_is_replaced(self):
        with zipfile.ZipFile(self.folder / "class.zip", "w") as archive:
            archive.writestr("a.py", RIGHT)
        self.assert_mistake("left alone", "grade", SHORTEST, "--gradescope", "class.zip")
