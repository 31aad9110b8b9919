"""The forms in which students hand their work in, and what their course supplies."""

import os
import re
import subprocess
import zipfile

from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest, solver

METHODS = ROOT / "tests/scripts/methods"
SOLVER = (METHODS / "hw5/Solver.java").read_text()
MAZES = {FIND: "SG\n", MIRROR: "#.#\n#`.\n###\n", SHORTEST: "s*\n f\n"}
JAVAC = subprocess.run(["javac", "-version"], capture_output=True, text=True, check=True)
JAVA_VERSION = int(re.search(r"javac (\d+)", JAVAC.stdout + JAVAC.stderr)[1])


class HandingIn(ScriptTest):
    def regress(self, path, *options, program=SHORTEST, status=0, **variables):
        self.write("maze", MAZES[program])
        arguments = program, "--cases", "maze", "--timeout", 60, "--source", path, *options
        return self.script("regress", *arguments, status=status, env={**os.environ, **variables})

    def zip(self, files, name="work.zip"):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, text in files.items():
                archive.writestr(member, text)
        return name


class Zips(HandingIn):
    def test_a_zip_is_a_folder(self):
        work = self.zip({"hw\\src\\Solver.java": SOLVER, "__MACOSX/hw/._Solver.java": "\0"})
        self.assertIn("in work.zip/hw/src/Solver.java", self.regress(work).stderr)
        work = self.zip({"Solver.java": SOLVER.replace("return null", "return")})
        self.assertIn("work.zip/Solver.java:28: error", self.regress(work, status=1).stdout)

    def test_a_zip_alone_in_a_folder(self):
        self.write("student/comments.txt", "late")
        self.zip({"a.py": "print('DR')"}, "student/work.zip")
        self.regress("student")

    def test_what_is_refused(self):
        for files, words in [
            ({"../a.py": ""}, "leads out of it"),
            ({"x\\..\\..\\a.py": ""}, "leads out of it"),
            ({f"{self.folder}/a.py": ""}, "leads out of it"),
            ({"a.py": " " * (5 << 20)}, "limit of 4 MiB"),
            ({f"{n}.txt": "" for n in range(10_001)}, "10,000 files"),
            ({f"{n}.txt": " " * (4 << 20) for n in range(33)}, "128 MiB"),
        ]:
            self.assert_mistake(words, "regress", SHORTEST, "--source", self.zip(files))
        self.assertFalse((self.folder / "a.py").exists())
        self.assert_mistake("cannot unpack", "regress", FIND, "--source", self.write("a.zip", "no"))


class Course(HandingIn):
    GRAPH = 'package hw5; public class Graph { public static String way() { return "%s"; } }'
    USER = "package hw5; public class Solver { static String solve(char[][] g) { return %s; } }"

    def setUp(self):
        super().setUp()
        self.write("mine/Solver.java", self.USER % "Graph.way()")
        self.write("course/hw5/Graph.java", self.GRAPH % "DR")

    def test_a_class_in_the_solver_s_own_package(self):
        self.assertIn("--with", self.regress("mine", status=1).stdout)
        for path in "course", "course/hw5/Graph.java":
            self.regress("mine", "--with", path)
        self.assert_mistake("with --source", "regress", SHORTEST, "--with", "course", "--", "cat")
        self.assert_mistake("absent", "regress", SHORTEST, "--source", "mine", "--with", "absent")

    def test_it_wins_over_a_helper_and_never_over_the_solver(self):
        self.write("course/hw5/Solver.java", self.USER % '"DR"')
        for command in "javac -d classes course/hw5/*.java", "jar cf course.jar -C classes hw5":
            subprocess.run(command, shell=True, cwd=self.folder, check=True)
        for course in "course", "course.jar":
            self.write("mine/Graph.java", self.GRAPH % "UU")
            self.write("mine/Solver.java", self.USER % "Graph.way()")
            self.regress("mine", "--with", course)
            self.write("mine/Solver.java", self.USER % '"UU"')
            self.regress("mine", "--with", course, status=1)

    def test_in_python_and_c(self):
        self.write("python/a.py", "import graph\nprint(graph.WAY)")
        self.write("python/graph.py", "WAY = 'UU'")
        self.write("course/graph.py", "WAY = 'DR'")
        self.regress("python", "--with", "course")
        self.write("c/a.c", '#include <stdio.h>\n#include "graph.h"\nint main() { puts(way()); }')
        self.write("c/graph.h", '#define way() "UU"')
        self.write("course/graph.h", "const char *way(void);")
        self.write("course/graph.c", 'const char *way(void) { return "DR"; }')
        self.regress("c", "--with", "course")


class Languages(HandingIn):
    def test_a_python_package(self):
        self.write("mine/maze/__init__.py", "")
        self.write("mine/maze/search.py", "WAY = 'DR'")
        for line in "from .search import WAY", "from maze.search import WAY":
            self.write("mine/maze/__main__.py", f"{line}\nprint(WAY)")
            for path in "mine", "mine/maze":
                self.regress(path)

    def test_each_standard_of_cpp(self):
        main = '#include <cstdio>\nint main() { %s std::puts("DR"); }'
        self.regress(self.write("old.c++", main % "int concept = 1, requires = concept;"))
        self.regress(self.write("new.cc", main % "if consteval {} else {} (void) 1uz;"))
        only_11 = self.write("a.cpp", main % 'static_assert(__cplusplus == 201103, "");')
        self.regress(only_11, CXX="g++ -std=c++11")

    def test_topcoder_s_cut_blocks(self):
        block = "// BEGIN CUT HERE\n%s\n// END CUT HERE\n"
        text = block % '#include "my/library.h"' + (METHODS / "MirrorPath.cpp").read_text()
        self.regress(self.write("MirrorPath.cpp", text), program=MIRROR)
        text = block % "import plugin.Tests;" + (METHODS / "MirrorPath.java").read_text()
        self.regress(self.write("MirrorPath.java", text), program=MIRROR)

    def test_a_compiler_that_lacks_gcc_s_header(self):
        source = self.write("a.cpp", "#include <bits/stdc++.h>\nint main() {}")
        shown = self.regress(source, status=1, CXX="g++ -nostdinc").stdout
        self.assertIn("only GCC has bits/stdc++.h", shown)

    def test_a_java_file_with_no_class(self):
        source = self.write("Main.java", 'void main() { System.out.println("DR"); }')
        if JAVA_VERSION >= 25:
            self.regress(source)
        else:
            self.assertIn("needs Java 25", self.regress(source, status=1).stdout)

    def test_a_case_that_powershell_saved(self):
        self.write("small.txt", "S.\r\n.G\r\n".encode("utf-16"))
        self.script("regress", FIND, "--cases", "small.txt", *solver("recursion"))
        self.script(
            "regress", FIND, "--cases", "small.txt", "--source", METHODS / "MazeSolver.java"
        )
