"""Which solver --source chooses in the layouts that students hand in."""

import shutil

from harness import FIND, MIRROR, SHORTEST, ScriptTest

# isort: split
from support.base.errors import Mistake
from support.build import choice, workshop
from support.build.request import Request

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
    def choose(self, files, program=SHORTEST, search=None, path=".", kind=None):
        shutil.rmtree(self.folder / "in", ignore_errors=True)
        for name, text in files.items():
            self.write(f"in/{name}", text)
        with workshop.opened(self.folder / "in" / path, Request(program, search, kind)) as shop:
            return choice.choose(shop)

    def find(self, *arguments, **options):
        return self.choose(*arguments, **options).candidate

    def assert_finds(self, name, files, *arguments, **options):
        candidate = self.find(files, *arguments, **options)
        self.assertEqual((candidate.name, candidate.lack), (name, None), files)

    def assert_two(self, files):
        self.assertRaisesRegex(Mistake, "more than one solver", self.find, files)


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

    def test_the_method_comes_before_a_demonstration(self):
        self.assert_finds("A.solve", {"A.java": f"class A {{ {SOLVE} {DEMO} }}"})
        menu = f"class Menu {{ {READER % 'A.solve(null);'} }}"
        self.assert_finds("A.solve", {"A.java": f"class A {{ {SOLVE} }}", "Menu.java": menu})

    def test_the_statement_s_class_is_tested_whatever_its_main_does(self):
        files = {"Solver.java": f"class Solver {{ {SOLVE} {ANSWERS} }}"}
        self.assert_finds("Solver.solve", files)
        self.assert_finds("Solver.main", files, kind="program")

    def test_in_another_class_a_main_that_answers_in_our_format_is_a_program(self):
        files = {"A.java": f"class A {{ {SOLVE} {ANSWERS} }}"}
        self.assert_finds("A.main", files)
        self.assert_finds("A.solve", files, kind="method")

    def test_a_main_that_talks_to_a_person_or_reads_nothing_is_not(self):
        for main in (
            READER % 'System.out.println("Your maze: NO PATH");',
            READER % 'Integer.parseInt(key); // null means "NO PATH"\n',
            DEMO.replace("a demo", "NO PATH"),
        ):
            self.assert_finds("A.solve", {"A.java": f"class A {{ {SOLVE} {main} }}"})

    def test_as_refuses_when_there_is_none_of_that_kind(self):
        with self.assertRaisesRegex(Mistake, "holds no main"):
            self.find({"Solver.java": SOLVER}, kind="program")
        with self.assertRaisesRegex(Mistake, "holds no method"):
            self.find({"A.java": f"class A {{ {ANSWERS} }}"}, kind="method")

    def test_old_copies_and_other_files_are_left_out_with_a_note(self):
        for name, text in {
            "Solver - Copy.java": SOLVER,
            "SolverOld.java": SOLVER.replace("Solver", "SolverOld"),
            "notes.py": PYTHON_PROGRAM,
        }.items():
            chosen = self.choose({"Solver.java": SOLVER, name: text})
            self.assertEqual(chosen.candidate.path.name, "Solver.java")
            self.assertEqual(chosen.remarks, [f"left out: {self.folder / 'in' / name}"])

    def test_of_two_helpers_of_one_name_the_nearer_is_used(self):
        solver = SOLVER.replace("return null", "return Graph.way")
        graph = "package hw5; class Graph { static String way; }"
        for near, far in ("a/Graph.java", "z/old/Graph.java"), ("a/Graph.java", "a/Graph (1).java"):
            parts = self.find({"a/Solver.java": solver, near: graph, far: graph}).parts
            self.assertEqual(parts[1:], [self.folder / "in" / near])

    def test_helpers_are_no_solvers(self):
        solver = "class Solver { static String solve(char[][] g) { return Search.solve(g); } }"
        helper = f"class Search {{ {SOLVE} }}"
        self.assert_finds("Solver.solve", {"Solver.java": solver, "Search.java": helper})
        main, bag = f"class A {{ {READER % 'new Bag();'} }}", f"class Bag {{ {READER % ''} }}"
        self.assert_finds("A.main", {"A.java": main, "Bag.java": bag})

    def test_a_demonstration_is_not_run_for_a_method_that_does_not_fit(self):
        text = f"class Solver {{ {SOLVE.replace('static', '')} {DEMO} }}"
        self.assertIn("make solve static", self.find({"Solver.java": text}).lack)

    def test_the_search_chooses_between_the_lab_s_classes(self):
        names = "MazeSolver", "MazeSolverWithStack"
        files = {f"{name}.java": LAB % (name, name) for name in names}
        self.assert_finds("MazeSolver.findPath", files, FIND)
        self.assert_finds("MazeSolverWithStack.findPath", files, FIND, "stack")
        for search, other in zip((None, "stack"), ("stack", "recursion")):
            untested = names[search is None]
            remark = f"{untested} was not tested; for that, give --search {other}"
            self.assertIn(remark, self.choose(files, FIND, search).remarks)
        self.assertIsNone(self.choose(files, FIND, "recursion", f"{names[1]}.java").search)
        for name, search in zip(names, (None, "stack")):
            self.assertEqual(self.find(files, FIND, path=f"{name}.java").search, search)

    def test_a_broken_class_is_not_passed_over(self):
        broken = SOLVER.replace("{", "{ void unclosed() {", 1)
        files = {"Solver.java": broken, "Old.java": SOLVER.replace("Solver", "Old")}
        self.assertEqual(self.find(files).path.name, "Solver.java")
        files = {"A.java": LAB % (("MazeSolver",) * 2), "B.java": "class MazeSolverWithStack {"}
        self.assertEqual(self.find(files, FIND, "stack").path.name, "B.java")

    def test_two_solvers(self):
        self.assert_two({"a/Solver.java": SOLVER, "b/Solver.java": SOLVER})
        self.assert_two({f"{name}.java": f"class {name} {{ {SOLVE} }}" for name in "AB"})
        self.assert_two({"A.java": f"class A {{ {ANSWERS} }}", "mine.py": PYTHON_PROGRAM})


class Others(Finding):
    def assert_starts_in(self, name, files):
        self.assertEqual(self.find(files).path.name, name)

    def test_c_cpp_and_rust(self):
        helper = '// int main() {}\nconst char* text = R"(\nint main() {})";'
        made = "cmake-build-debug/CMakeFiles/Id.cpp"
        self.assert_starts_in("a.cc", {"a.cc": "int main() {}", "b.cpp": helper, made: "main() {}"})
        self.assert_starts_in("b.rs", {"a.rs": "fn f<'a>() {}", "b.rs": "fn main() {}"})
        self.assert_starts_in("main.rs", dict.fromkeys(["build.rs", "src/main.rs"], "fn main() {}"))
        self.assert_two({"a.c": "int main() {}", "b.cpp": "int main() {}"})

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
        self.assert_starts_in("a.py", {**files, "tests.py": "import unittest\nunittest.main()"})
        self.assert_two({"a.py": "print(1)", "b.py": "if __name__ == '__main__': f()"})
        self.assertIn("definitions", self.find({"a.py": '"""A\nnote."""\ndef f(): pass'}).lack)

    def test_python_that_is_not_the_solver(self):
        files = {
            "a.py": "import sys; from lib import b; print(b.X)",
            "lib/b.py": "X = input()",
            "setup.py": "setup()",
            "env/pyvenv.cfg": "",
            "env/bin/tool.py": "input()",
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
        self.assert_finds("solve", {"a.py": f"import unittest\n{text}"})
        self.assert_starts_in("a.py", {"a.py": text, "check.py": f"import a, unittest\n{text}"})
        self.assert_starts_in("solver.py", {"solver - Copy.py": text, "solver.py": text})

    def test_of_two_mains_the_one_that_answers(self):
        answers = '#include <stdio.h>\nint main() { getchar(); puts("RRDD"); }'
        self.assert_starts_in("b.c", {"a.c": "int main() {}", "b.c": answers, "c.py": "input()"})

    def test_nothing(self):
        self.assertRaisesRegex(Mistake, "no solver", self.find, {"notes.txt": SOLVER})
        self.assertRaisesRegex(Mistake, "4 MiB", self.find, {"A.java": " " * (5 << 20)})
