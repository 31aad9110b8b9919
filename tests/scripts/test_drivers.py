"""The drivers, compiled by hand with a class."""

import re
import subprocess
import sys
from pathlib import Path

from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest

METHODS = Path(__file__).resolve().parent / "methods"
DRIVERS = [
    ([MIRROR], "MirrorPathMain", "MirrorPath.java", []),
    ([FIND], "FindPathMain", "MazeSolver.java", []),
    (
        [FIND, "--search", "stack"],
        "FindPathMain",
        "MazeSolverWithStack.java",
        ["MazeSolverWithStack"],
    ),
    ([SHORTEST], "ShortestPathMain", "hw5/Solver.java", []),
]


class Drivers(ScriptTest):
    def java(self, *sources):
        """Compiles them with all drivers, and returns the start of COMMAND."""
        drivers = (ROOT / "scripts/java").glob("*.java")
        subprocess.run(["javac", "-d", ".", *drivers, *sources], cwd=self.folder, check=True)
        return ["--timeout", 60, "--", "java", "-cp", "."]

    def test_each_driver_turns_a_right_method_into_a_right_solver(self):
        # A driver must not take these for the classes of Java's library.
        clashes = self.write("Clashes.java", "class Field {} class Method {} class List {}")
        java = self.java(clashes, *(METHODS / source for _, _, source, _ in DRIVERS))
        for arguments, driver, _, name in DRIVERS:
            self.script("stress", *arguments, "--count", 12, *java, driver, *name)
        corridor = self.script("generate", FIND, "--family", "snake", "--size", "700x700").stdout
        self.script("regress", FIND, "--cases", self.write("deep", corridor), *java, "FindPathMain")

    def test_a_class_of_any_name_in_any_package(self):
        for number, (_, _, source, _) in enumerate(DRIVERS):
            text = re.sub(r"package \w+;", "", (METHODS / source).read_text())
            text = text.replace(Path(source).stem, f"Mine{number}").replace("maze", "cells")
            self.write(f"Mine{number}.java", f"package my.course;\n{text.replace('public ', '')}")
        java = self.java(*self.folder.glob("*.java"))
        for number, (arguments, driver, _, _) in enumerate(DRIVERS):
            self.script(
                "stress", *arguments, "--count", 2, *java, driver, f"my.course.Mine{number}"
            )

    def test_an_exception_comes_first_with_its_line(self):
        text = """class Mine {
            static Object fail(int depth) {
                for (int line = 0; line < 50; line++) System.out.print("debugging\\n...");
                return depth > 0 ? fail(depth - 1) : new java.util.ArrayList<>().get(0);
            }
            static String solve(char[][] grid) { return "" + fail(30); }
            String[] path(String[] map) { return (String[]) fail(30); }
        }
        class Endless {
            char[][] maze;
            Endless(char[][] grid) {}
            boolean findPath(int r, int c) { return !findPath(r, c); }
        }"""
        java = self.java(self.write("Mine.java", text))
        for program, driver, name, exception, line in [
            (SHORTEST, "ShortestPathMain", "Mine", "IndexOutOfBoundsException", 4),
            (MIRROR, "MirrorPathMain", "Mine", "IndexOutOfBoundsException", 4),
            (FIND, "FindPathMain", "Endless", "StackOverflowError", 12),
        ]:
            done = self.script("regress", program, "--fail-fast", *java, driver, name, status=1)
            start = rf"^RE .*\n.*\n +stderr: java.lang.{exception}.*\n.*\(Mine.java:{line}\)\n"
            self.assertRegex(done.stdout, start)
            self.assertNotIn("reflect", done.stdout)

    def test_solve_has_been_called_before(self):
        text = (METHODS / "hw5/Solver.java").read_text()
        text = text.replace("!= null)", "!= null || !seen.add(r * n + c))")
        field = "static java.util.Set<Integer> seen = new java.util.HashSet<>();"
        text = text.replace("Solver {", f"Solver {{ {field}").replace("return null", 'return ""')
        java = self.java(self.write("Solver.java", text))
        done = self.script("regress", SHORTEST, "--fail-fast", *java, "ShortestPathMain", status=1)
        self.assertRegex(done.stdout, '(?s)WA .*solve returned "".*static field')

    def test_only_the_start_of_debugging_output_is_kept(self):
        java = 'for (int n = 0; n < 1e7; n++) System.err.print(grid.length == 2 ? "." : "");'
        text = (METHODS / "hw5/Solver.java").read_text().replace("int n =", f"{java} int n =")
        self.write(
            "a.py", "def solve(grid):\n    for n in range(10**5): print(end='.')\n    return 1"
        )
        self.java(self.write("Solver.java", text.replace("return null", 'return "?"')))
        python = sys.executable, ROOT / "scripts/python/shortest_path_main.py", "a.py"
        for command in ("java", "-cp", ".", "ShortestPathMain"), python:
            how = {"cwd": self.folder, "capture_output": True, "text": True, "timeout": 60}
            stderr = subprocess.run(command, input="s*\n*f\n", **how, check=True).stderr
            self.assertRegex(stderr, r"(?s)^\..*is left out\ndriver: breach: solve returned")
            self.assertLess(len(stderr), 70_000)

    def test_the_drivers_end_alike(self):
        texts = [path.read_text() for path in (ROOT / "scripts/java").glob("*.java")]
        self.assertEqual(len({text.split("// ---- The rest")[1] for text in texts}), 1)

    def test_the_cpp_driver(self):
        driver = ROOT / "scripts/cpp/MirrorPathMain.cpp"
        subprocess.run(
            ["g++", "-I.", "-o", self.folder / "solver", driver], cwd=METHODS, check=True
        )
        self.assertIn(" 0 failed", self.script("regress", MIRROR, "--", "./solver").stdout)
