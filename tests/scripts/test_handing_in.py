"""The forms in which students hand their work in, and what their course supplies."""

import os
import re
import subprocess
import tarfile
import zipfile

from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest, solver

# isort: split
from support.build import folders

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

    def zip(self, files, name="work.zip", packing=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(self.folder / name, "w", packing) as archive:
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

    def test_names_in_utf_8_that_are_not_flagged(self):
        for name in "búsqueda".encode(), "bu\u0301squeda".encode(), "búsqueda".encode("cp437"):
            stand_in = "X" * len(name)
            work = self.zip({"a.py": "import búsqueda\nprint('DR')", f"{stand_in}.py": ""})
            self.write(work, (self.folder / work).read_bytes().replace(stand_in.encode(), name))
            self.regress(work)

    def test_only_the_student_s_files_are_unpacked_and_no_name_has_a_colon(self):
        names = ["a/C:/b.py", "a/out/c.py", "a/target/CACHEDIR.TAG", "a/target/debug/d.rs"]
        target = self.folder / "unpacked"
        folders.unpack(self.folder / self.zip(dict.fromkeys(names, "")), target)
        files = sorted(path for path in target.rglob("*") if path.is_file())
        self.assertEqual(files, [target / "a/C_/b.py", target / "a/out/c.py"])

    def test_a_damaged_zip(self):
        for packing in zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA:
            data = (self.folder / self.zip({"a.py": SOLVER}, packing=packing)).read_bytes()
            work = self.write("work.zip", data[:50] + b"\xff" * 50 + data[100:])
            self.assert_mistake("cannot unpack work.zip", "regress", FIND, "--source", work)

    def test_a_tar_is_named(self):
        self.write("student/a.txt", "")
        with tarfile.open(self.folder / "student/work.tar.gz", "w:gz") as archive:
            archive.add(METHODS / "hw5", "hw5")
        for path in "student", "student/work.tar.gz":
            self.assert_mistake("unpack the archive work.tar.gz", "regress", FIND, "--source", path)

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
        self.regress("mine", "--with", "course/hw5/Graph.java")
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
