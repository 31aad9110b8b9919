import re
import subprocess
from pathlib import Path

from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest

METHODS = Path(__file__).resolve().parent / "methods"
DRIVERS = [
    ([MIRROR], "MirrorPathMain", "MirrorPath.java", []),
    ([FIND, "--large"], "FindPathMain", "MazeSolver.java", []),
    (
        [FIND, "--search", "stack"],
        "FindPathMain",
        "MazeSolverWithStack.java",
        ["MazeSolverWithStack"],
    ),
    ([SHORTEST], "ShortestPathMain", "hw5/Solver.java", []),
]


class Drivers(ScriptTest):
    def java(self, driver, source):
        command = ["javac", "-d", self.folder, ROOT / f"scripts/java/{driver}.java", source]
        subprocess.run(command, check=True)
        return ["--timeout", 60, "--", "java", "-cp", self.folder, driver]

    def test_each_driver_turns_a_right_method_into_a_right_solver(self):
        for arguments, driver, source, name in DRIVERS:
            done = self.script("regress", *arguments, *self.java(driver, METHODS / source), *name)
            self.assertIn(" 0 failed", done.stdout)

    def test_a_class_of_any_name_in_any_package(self):
        for arguments, driver, source, _ in DRIVERS:
            text = re.sub(r"package \w+;", "", (METHODS / source).read_text())
            text = text.replace(Path(source).stem, "Mine").replace("public class", "class")
            path = self.folder / self.write("Mine.java", f"package my.course;\n{text}")
            options = [word for word in arguments if word != "--large"]
            self.script(
                "stress", *options, "--count", 5, *self.java(driver, path), "my.course.Mine"
            )

    def test_an_exception_is_shown(self):
        text = 'class Mine { static String solve(char[][] g) { return "" + g[-1][0]; } }'
        command = self.java("ShortestPathMain", self.folder / self.write("Mine.java", text))
        done = self.script("regress", SHORTEST, "--fail-fast", *command, "Mine", status=1)
        self.assertRegex(done.stdout, "(?s)^RE .*ArrayIndexOutOfBounds.*Mine.java:1")

    def test_the_cpp_driver(self):
        driver = ROOT / "scripts/cpp/MirrorPathMain.cpp"
        subprocess.run(
            ["g++", "-I.", "-o", self.folder / "solver", driver], cwd=METHODS, check=True
        )
        self.assertIn(" 0 failed", self.script("regress", MIRROR, "--", "./solver").stdout)
