"""The shape of the scripts' code."""

import ast
import re
import shutil
import subprocess
import sys

from harness import ROOT, TOOLS, ScriptTest

# isort: split
import support

SUPPORT = ROOT / "scripts/support"
LEVELS = {
    package: int(level)
    for level, packages in re.findall(r"(?m)^(\d)  (\w+(?:  \w+)*)", support.__doc__)
    for package in packages.split()
    if (SUPPORT / package).is_dir()
}
FOURTH = """
from ..model import Maze
from ..problem import Cells, Method, Signature
from .start_to_goal import StartToGoal, check_end


class CountWalls(StartToGoal):
    name = "count-walls"
    cells = Cells(wall="@", open="_", start="A", goal="B")
    method = Method(Signature("int", "count", ()), classes={}, drivers={})
    trial_maze, trial_answers = Maze.of("A@", "_B"), r"\\d+"

    def answer(self, maze, search=""):
        return f"{maze.text().count('@')}\\n"

    def check_constraints(self, maze):
        check_end(maze, "start", "A")
"""


def imports(path):
    """Each import, and the full name of what it imports."""
    package = path.relative_to(SUPPORT.parent).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from ((node, alias.name.split(".")) for alias in node.names)
        if isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            module = [*above, *filter(None, (node.module or "").split("."))]
            yield from ((node, [*module, alias.name]) for alias in node.names)


class Layers(ScriptTest):
    def setUp(self):
        super().setUp()
        self.modules = sorted(SUPPORT.glob("*/**/*.py"))
        self.assertGreater(len(self.modules), 50)

    def test_a_package_imports_only_from_lower_ones(self):
        for path in self.modules:
            own = path.relative_to(SUPPORT).parts[0]
            for _, name in imports(path):
                if name[0] == "support" and name[1] != own:
                    self.assertLess(LEVELS[name[1]], LEVELS[own], f"{path} imports {name}")

    def test_no_import_hides_in_a_function(self):
        for path in self.modules:
            for node in ast.walk(ast.parse(path.read_text())):
                if isinstance(node, ast.FunctionDef):
                    kinds = {type(inner) for inner in ast.walk(node)}
                    self.assertFalse(kinds & {ast.Import, ast.ImportFrom}, path)

    def test_one_module_imports_the_checker_and_none_another_command(self):
        commands = [SUPPORT.parent / f"{tool}.py" for tool in TOOLS]
        found = {
            (path.name, name[0])
            for path in self.modules + commands
            for _, name in imports(path)
            if name[0] in TOOLS
        }
        self.assertEqual(found, {("shortest_path.py", "check_path")})

    def test_a_fourth_problem_is_one_file_and_a_row_of_the_table(self):
        shutil.copytree(ROOT / "scripts", self.folder / "scripts")
        self.write("scripts/support/maze/problems/count_walls.py", FOURTH)
        table = self.folder / "scripts/support/maze/problems/__init__.py"
        row = "from .count_walls import CountWalls\nPROBLEMS['count-walls'] = CountWalls()\n"
        table.write_text(table.read_text() + row)
        self.write("right.py", "import sys\nprint(sys.stdin.read().count('@'))")

        def run(line):
            command = f"{sys.executable} scripts/{line}"
            how = {"cwd": self.folder, "capture_output": True, "text": True}
            return subprocess.run(command, shell=True, check=False, **how)

        self.assertEqual(run("generate.py count-walls > one.in").returncode, 0)
        self.assertEqual(run("render.py one.in").stdout, (self.folder / "one.in").read_text())
        self.assertEqual(run("regress.py count-walls --cases . --source right.py").returncode, 0)
        done = run("stress.py count-walls -- echo 0")
        self.assertEqual((done.returncode, done.stdout.count("@")), (1, 1))
