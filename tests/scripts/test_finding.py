"""Which solver --source chooses in the layouts that students hand in."""

import shutil
import tempfile
from pathlib import Path
from unittest import mock

from harness import FIND, MIRROR, SHORTEST, ScriptTest

# isort: split
from support.base.errors import Mistake
from support.build import solvers
from support.build.choice import Choice
from support.build.languages import Builder
from support.build.request import Request
from support.build.submission import gather
from support.maze.problem import Method, Signature
from support.maze.problems import PROBLEMS
from support.run import process
from support.run.sandbox import NO_SANDBOX

SOLVE = "public static String solve(char[][] grid) { return null; }"
DEMO = 'public static void main(String[] args) { System.out.println("a demo"); }'
READER = """public static void main(String[] args) throws Exception {
    String key = new java.util.Scanner(System.in).nextLine(); %s
}"""
ANSWERS = READER % 'System.out.println("NO PATH");'
PYTHON_PROGRAM = "input()\nprint('NO PATH')"
SOLVER = f"package hw5;\npublic class Solver {{ {SOLVE} }}"
LAB = "class %s { %s(char[][] grid) {} private boolean findPath(int r, int c) { return true; } }"


class Finding(ScriptTest):
    def lay_out(self, files, program=SHORTEST, *searches, path=".", kind=None):
        shutil.rmtree(self.folder / "in", ignore_errors=True)
        for name, text in files.items():
            self.write(f"in/{name}", text)
        return self.folder / "in" / path, Request(PROBLEMS[program], searches, kind), NO_SANDBOX

    def find(self, *arguments, **options):
        """It compiles only the mains that it must try."""
        with tempfile.TemporaryDirectory() as temporary:
            choice = Choice(Builder(gather(*self.lay_out(*arguments, **options), Path(temporary))))
            (search,) = choice.searches()
            return choice.for_search(search)

    def build(self, *arguments, **options):
        with solvers.built(*self.lay_out(*arguments, **options)) as found:
            return found

    def assert_finds(self, name, files, *arguments, **options):
        candidate = self.find(files, *arguments, **options)
        self.assertEqual((candidate.name, candidate.lack), (name, ""), files)

    def assert_starts_in(self, name, files):
        self.assertEqual(self.find(files).path, self.folder / "in" / name)

    def assert_two(self, files, words=""):
        self.assertRaisesRegex(Mistake, f"more than one solver: .*{words}", self.find, files)


class Java(Finding):
    def test_any_package_class_and_file_name(self):
        self.assert_finds("hw5.Solver.solve", {"src/main/java/hw5/Solver.java": SOLVER})
        self.assert_finds("hw5.Solver.solve", {"doe_123_Solver (2).java": SOLVER})
        self.assert_finds("A.b.Mine.solve", {"x.java": f"package A.b; class Mine {{ {SOLVE} }}"})
        self.assert_finds("A$B.solve", {"A.java": f"class A {{ static class B {{ {SOLVE} }} }}"})

    def test_any_spelling_of_the_signature(self):
        for head in (
            "static String solve(char grid[][])",
            "static public String\nsolve ( final char [] [] g ) throws Exception",
            "static String solve(char[]... /* the maze */ rows)",
            '@SuppressWarnings({"all"}) static java.lang.String solve(@Own char[] grid[])',
        ):
            self.assert_finds("A.solve", {"A.java": f"class A {{ {head} {{ return null; }} }}"})

    def test_what_tools_leave_behind(self):
        junit = f"import org.junit.Test; class Tests {{ {SOLVE} {DEMO} }}"
        self.assert_finds(
            "hw5.Solver.solve",
            {
                "src/hw5/Solver.java": SOLVER,
                "src/hw5/Tests.java": junit,
                "out/production/hw5/Solver.java": SOLVER,
                "bin/hw5/Solver.class": b"\xca\xfe",
                ".history/Solver.java": SOLVER,
                "__MACOSX/Solver.java": SOLVER,
                "ShortestPathMain.java": f"class ShortestPathMain {{ {READER % ''} }}",
            },
        )

    def test_comments_and_strings_are_not_code(self):
        text = f"""/* package old; class Old {{ {SOLVE} }} */
            // import org.junit.Test;
            class A {{
                char quote = '"', brace = '}}', tick = '\\'';
                String link = "http://a/*", code = "\\" }} class B {{";
                Class<?> type = A.class;
                {SOLVE}
            }}"""
        notes = f'class Notes {{ String text = """\n{SOLVE}"""; }}'
        self.assert_finds("A.solve", {"A.java": text, "Notes.java": notes})

    def test_the_statement_s_class_is_tested_whatever_its_main_does(self):
        files = {"Solver.java": f"class Solver {{ {SOLVE} {ANSWERS} }}"}
        self.assert_finds("Solver.solve", files)
        self.assert_finds("Solver.main", files, kind="program")

    def test_in_another_class_a_main_that_answers_in_our_format_is_a_program(self):
        files = {"A.java": f"class A {{ {SOLVE} {ANSWERS} }}"}
        self.assert_finds("A.main", files)
        self.assert_finds("A.solve", files, kind="method")

    def test_a_main_that_talks_to_a_person_or_reads_nothing_is_not(self):
        talks = READER % 'System.out.println("Your maze: NO PATH");'
        demo = DEMO.replace("a demo", "NO PATH")
        files = {
            "A.java": f"class A {{ {SOLVE} {demo} }}",
            "Menu.java": f"class Menu {{ {talks} }}",
        }
        (built,) = self.build(files)
        self.assertRegex(built.tested, "^A.solve in")
        self.assertRegex(built.notes[-1], "^Menu.main .* in our format; .* --as program")

    def test_as_refuses_when_there_is_none_of_that_kind(self):
        with self.assertRaisesRegex(Mistake, "holds no main"):
            self.find({"Solver.java": SOLVER}, kind="program")
        with self.assertRaisesRegex(Mistake, "holds no method"):
            self.find({"A.java": f"class A {{ {ANSWERS} }}"}, kind="method")

    def test_old_copies_and_other_files_are_left_out_with_a_note(self):
        others = {
            "Solver - Copy.java": SOLVER,
            "SolverOld.java": SOLVER.replace("Solver", "SolverOld"),
            "notes.py": PYTHON_PROGRAM,
        }
        (built,) = self.build({"Solver.java": SOLVER, **others})
        paths = [str(self.folder / "in" / name) for name in ["Solver.java", *others]]
        notes = [f"testing hw5.Solver.solve in {paths[0]}", f"left out: {', '.join(paths[1:])}"]
        self.assertEqual(built.notes, notes)
        main = f"class Main {{ {ANSWERS} }}"
        self.assert_starts_in("Main.java", {"Main - Copy.java": main, "Main.java": main})

    def test_of_two_helpers_of_one_name_the_nearer_is_used(self):
        files = dict.fromkeys(["a/Graph.java", "z/Graph (1).java"], "package hw5; class Graph {}")
        files["z/Graph.java"] = "package hw5; class Graph { static String way; }"
        files["z/Solver.java"] = SOLVER.replace("return null", "return Graph.way")
        (built,) = self.build(files)
        self.assertEqual(built.command.sources["hw5.Graph"].lines, [files["z/Graph.java"]])

    def test_a_class_that_nearly_fits_is_told_what_it_lacks(self):
        text = f"class Solver {{ {SOLVE.replace('static', '')} {DEMO} }}"
        self.assertRaisesRegex(Mistake, "make solve static$", self.build, {"Solver.java": text})
        lab = LAB % ("MazeSolver", "MazeSolver")
        for text, lack in {
            lab.replace("char[][] grid", ""): "no constructor MazeSolver(char[][])",
            lab.replace("boolean", "int"): "no boolean findPath(int, int) in the class MazeSolver",
            lab.replace("int c", "long c"): "no boolean findPath(int, int) in the class MazeSolver",
            "class Maze {}": "no class with boolean findPath(int, int), and no main",
        }.items():
            self.assertEqual(self.find({"A.java": text}, FIND).lack, lack)

    def test_one_program_that_crashes_is_tested_though_its_class_has_the_statement_s_name(self):
        crashes = READER % "Integer.parseInt(key);"
        self.assert_finds("Solver.main", {"Solver.java": f"class Solver {{ {crashes} }}"})

    def test_a_broken_class_is_not_passed_over(self):
        broken = SOLVER.replace("{", "{ void unclosed() {", 1)
        files = {"Solver.java": broken, "Old.java": SOLVER.replace("Solver", "Old")}
        self.assert_starts_in("Solver.java", files)

    def test_two_solvers(self):
        self.assert_two({"a/Solver.java": SOLVER, "b/Solver.java": SOLVER})
        self.assert_two({f"{name}.java": f"class {name} {{ {SOLVE} }}" for name in "AB"})

    def test_a_package_may_have_the_name_of_a_build_s_folder(self):
        for name in "out", "build", "target":
            files = {f"src/{name}/Solver.java": SOLVER.replace("hw5", name)}
            self.assert_finds(f"{name}.Solver.solve", files)


class BothClasses(Finding):
    NAMES = RECURSIVE, WITH_STACK = "MazeSolver", "MazeSolverWithStack"
    FILES = {f"{name}.java": LAB % (name, name) for name in NAMES}  # noqa: RUF012

    def outcomes(self, files, *searches):
        """For each search, the class that runs, or else the first line of the error."""
        return {
            one.search: one.command.lines[0]
            if isinstance(one.command, solvers.CompileError)
            else one.command.words[-1]
            for one in self.build(files, FIND, *searches)
        }

    def test_both_are_tested_and_compiled_at_once(self):
        with mock.patch.object(process, "run", wraps=process.run) as run:
            outcomes = self.outcomes(self.FILES)
        self.assertEqual(outcomes, {"recursion": self.RECURSIVE, "stack": self.WITH_STACK})
        self.assertEqual(run.call_count, 1)

    def test_each_may_have_its_own_helper_of_one_name(self):
        files = {f"my {name}": f"class Frame {{}} {text}" for name, text in self.FILES.items()}
        homes = [built.command.sources["Frame"].name for built in self.build(files, FIND)]
        self.assertEqual(homes, list(files))

    def test_the_search_picks_one(self):
        for search, name in zip(("recursion", "stack", "unmark"), (*self.NAMES, self.RECURSIVE)):
            self.assert_finds(f"{name}.findPath", self.FILES, FIND, search)

    def test_a_fault_in_one_does_not_cost_the_other(self):
        for text, words in {
            "class MazeSolverWithStack {": "B.java:1: error",
            "class MazeSolverWithStack {}": "B.java has no boolean findPath",
        }.items():
            outcomes = self.outcomes({"A.java": self.FILES["MazeSolver.java"], "B.java": text})
            self.assertEqual(outcomes["recursion"], self.RECURSIVE)
            self.assertIn(words, outcomes["stack"])

    def test_one_never_stands_in_for_the_other(self):
        for search, other in zip(("stack", "unmark"), self.NAMES):
            with self.assertRaisesRegex(Mistake, f"no class .* {search}, but only {other}$"):
                self.build(self.FILES, FIND, search, path=f"{other}.java")
        outcomes = self.outcomes({"A.java": self.FILES["MazeSolver.java"]}, "stack", "recursion")
        self.assertEqual(outcomes["recursion"], self.RECURSIVE)
        self.assertIn("no class MazeSolverWithStack", outcomes["stack"])


class Others(Finding):
    def test_c_cpp_and_rust(self):
        helper = '// int main() {}\nconst char* text = R"(\nint main() {})";'
        made = "cmake-build-debug/CMakeFiles/Id.cpp"
        self.assert_starts_in("a.cc", {"a.cc": "int main() {}", "b.cpp": helper, made: "main() {}"})
        self.assert_starts_in("b.rs", {"a.rs": "fn f<'a>() {}", "b.rs": "fn main() {}"})
        cargo = dict.fromkeys(["build.rs", "src/main.rs", "target/debug/made.rs"], "fn main() {}")
        self.assert_starts_in("src/main.rs", {**cargo, "target/CACHEDIR.TAG": ""})

    def test_topcoder_s_class(self):
        for text, name in {
            "struct MirrorPath { VS path(VS map) { return map; } };": "MirrorPath::path",
            "vector<string> MirrorPath::path(const vector<string>& m) {}": "MirrorPath::path",
            "struct MirrorPath { void path(int row) {} };": "main",
            "vector<string> path(vector<string> map) {}": "main",
        }.items():
            self.assert_finds(name, {"a.cpp": f"{text} int main() {{}}"}, MIRROR)

    def test_python(self):
        files = {"a.py": "from b import X\nprint(X)", "b.py": "X = 1", "c.py": "def f():\n  pass"}
        self.assert_starts_in("a.py", files)
        self.assert_starts_in("a.py", {"a.py": "def f(): pass\nx = f()", "b.py": "x = dict()"})
        self.assertIn("definitions", self.find({"a.py": '"""A\nnote."""\ndef f(): pass'}).lack)

    def test_python_that_is_not_the_solver(self):
        files = {
            "a.py": "import sys; from lib import b; print('NO PATH')",
            "tests.py": "import unittest\nunittest.main()",
            "lib/b.py": "X = input()",
            "setup.py": "setup()",
            "build/lib/a.py": PYTHON_PROGRAM,
            "env/pyvenv.cfg": "",
            "env/bin/tool.py": PYTHON_PROGRAM,
        }
        self.assert_starts_in("a.py", files)
        self.assert_starts_in("Solver.java", {"Solver.java": SOLVER, "plot.py": "print(1)"})

    def test_topcoder_s_class_in_python(self):
        text = "TURNS = 2\nclass MirrorPath:\n    def path(self, map): pass\n"
        demonstration = {"a.py": text, "b.py": "import a\nprint(a.MirrorPath().path([]))"}
        self.assert_finds("MirrorPath.path", demonstration, MIRROR)
        self.assert_finds("MirrorPath.path", {"a.py": f"{text}print(input())"}, MIRROR)
        self.assert_finds("the program", {"a.py": f"{text}print(input())"}, MIRROR, kind="program")

    def test_a_function_called_solve_in_python(self):
        text = "def solve(grid: list) -> str:\n    return None\n"
        self.assert_finds("solve", {"a.py": text})
        self.assert_finds("solve", {"a.py": f"{text}print('Maze?', solve(input()))"})
        self.assert_finds("the program", {"a.py": text + PYTHON_PROGRAM})
        self.assert_finds("solve", {"a.py": "def solve(grid, seen=f(1, 2), *, deep=0): pass"})
        self.assert_starts_in("a.py", {"a.py": text, "b.py": "def solve(grid, start): pass"})
        self.assert_starts_in("a.py", {"a.py": text, "b.py": f"NOTE = f'''\n{text}'''"})
        self.assert_starts_in("solver.py", {"old.py": text, "solver.py": f"{text}("})
        self.assert_starts_in("solver.py", {"solver - Copy.py": text, "solver.py": text})

    def test_of_two_mains_the_one_that_answers(self):
        answers = '#include <stdio.h>\nint main() { getchar(); puts("RRDD"); }'
        self.assert_starts_in("b.c", {"a.c": "int main() {}", "b.c": answers, "c.py": "input()"})

    def test_mains_that_no_rule_tells_apart_are_named(self):
        self.assert_two({"a.py": PYTHON_PROGRAM, "b.py": PYTHON_PROGRAM}, "a.py, .*b.py; give")
        files = {"a.py": "print(input())", "b.py": "print(", "c.py": "print(1)"}
        self.assert_two(files, "a.py .*our format.*b.py .*be built.*c.py .*not read")

    def test_another_problem_needs_only_its_method(self):
        drivers = dict.fromkeys(["Java", "C++", "Python"], "unused")
        method = Method(Signature("int", "count", ("String[]", "int")), {"Rooms": ""}, drivers)
        for name, text in {
            "a.java": "class Rooms { int count(String[] map, int least) { return 0; } }",
            "a.cpp": "struct Rooms { int count(VS map, int least) { return 0; } };",
            "a.py": "class Rooms:\n    def count(self, map, least): pass",
        }.items():
            with mock.patch.object(PROBLEMS[MIRROR], "method", method):
                self.assertRegex(self.find({name: text}, MIRROR).name, r"^Rooms\W+count$")

    def test_a_python_file_that_is_hard_to_read(self):
        self.assert_finds("solve", {"a.py": "\n" * 4_000_001 + "def solve(grid): pass"})
        with self.assertRaisesRegex((Mistake, solvers.CompileError), "a.py"):
            raise self.build({"a.py": "print(" + "1+" * 500_000 + "1)"})[0].command

    def test_nothing(self):
        self.assertRaisesRegex(Mistake, "needs a main, or", self.find, {"a.py": "", "b.py": ""})
        self.assertRaisesRegex(Mistake, "no solver", self.find, {"notes.txt": SOLVER})
        self.assertRaisesRegex(Mistake, "4 MiB", self.find, {"A.java": " " * (5 << 20)})
