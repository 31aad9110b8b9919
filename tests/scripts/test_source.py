"""--source compiles and runs what it finds."""

import os
import subprocess
from unittest import mock

from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest

# isort: split
from support.build import solvers
from support.build.request import Request
from support.maze.problems import PROBLEMS
from support.run.sandbox import NO_SANDBOX, Sandbox

METHODS = ROOT / "tests/scripts/methods"
SOLVER = (METHODS / "hw5/Solver.java").read_text()
MAZES = {FIND: "S.\n.G\n", MIRROR: "#.#\n#`.\n###\n", SHORTEST: "s*\n f\n"}
ANSWER = r"FOUND\nS+\n.G\n"


class Source(ScriptTest):
    def regress(self, program, path, status=0, **variables):
        self.write("maze", MAZES[program])
        arguments = program, "--cases", "maze", "--timeout", 60, "--source", path
        return self.script("regress", *arguments, status=status, env={**os.environ, **variables})

    def test_a_java_project(self):
        text = SOLVER.replace("new ArrayDeque<>()", "new util.Line<Höhe>().of()")
        self.write("my hw/src/hw5/Solver (1).java", f"// Jürgen\n{text}".encode("cp1252"))
        parts = "package hw5; class Parts {} class Höhe {}"
        self.write("my hw/src/hw5/Parts.java", parts.encode("utf-16"))
        line = "public class Line<T> { public Deque<Integer> of() { return new LinkedList<>(); } }"
        self.write("my hw/src/util/line 2.java", f"\ufeffpackage util; import java.util.*; {line}")
        self.write("my hw/src/hw5/Deque.java", "package hw5; class Deque { unfinished }")
        self.write("my hw/src/hw5/Tests.java", "package hw5; import org.junit.*; class Tests {}")
        self.write("my hw/src/module-info.java", "module homework { requires junit; }")
        before = sorted((self.folder / "my hw").rglob("*"))
        (self.folder / "temporary").mkdir()
        for path in "my hw", "my hw/src/hw5/Solver (1).java":
            done = self.regress(SHORTEST, path, TMPDIR=str(self.folder / "temporary"))
            self.assertIn("testing hw5.Solver.solve in my hw/src/hw5/Solver (1).java", done.stderr)
        self.assertEqual(sorted((self.folder / "my hw").rglob("*")), before)
        self.assertEqual(list((self.folder / "temporary").iterdir()), [])

    def test_a_java_library(self):
        self.write("Line.java", "package book; public class Line<T> extends java.util.Stack<T> {}")
        for command in ["javac", "-d", ".", "Line.java"], ["jar", "cf", "book.jar", "book"]:
            subprocess.run(command, cwd=self.folder, check=True)
        self.write("mine/Solver.java", SOLVER.replace("int n =", "new book.Line<>(); int n ="))
        shown = self.regress(SHORTEST, "mine", status=1, CLASSPATH="").stdout
        self.assertRegex(shown, r"(?s)^CE .*mine/Solver.java:8: error: package book.*CLASSPATH")
        self.regress(SHORTEST, "mine", CLASSPATH="book.jar")
        (self.folder / "book.jar").rename(self.folder / "mine/book.jar")
        self.regress(SHORTEST, "mine", CLASSPATH="")

    def test_a_trace_has_the_name_of_the_student_s_file(self):
        source = self.write("mine (1).java", SOLVER.replace("grid.length", "0 / 0"))
        self.assertIn("solve(mine (1).java:8)", self.regress(SHORTEST, source, status=1).stdout)

    def test_the_lab_s_stack_is_tested_as_a_stack(self):
        self.assertIn(
            "--search stack", self.regress(FIND, METHODS / "MazeSolverWithStack.java").stderr
        )

    def test_topcoder_s_class_in_cpp(self):
        text = (METHODS / "MirrorPath.cpp").read_text().replace("signed main(", "main(")
        self.regress(MIRROR, self.write("my own.cpp", text))

    def test_topcoder_s_class_in_python(self):
        self.write("mine/rows.py", 'ROWS = "#|#", "#`-", "###"')
        method = "def path(self, map): print(map); return rows.ROWS[: len(map)]"
        tests = "if __name__ == '__main__': run_the_examples()"
        self.write("mine/a.py", f"import rows\nclass MirrorPath:\n  {method}\n{tests}")
        self.regress(MIRROR, "mine/a.py")

    def test_c_and_cpp_in_several_files(self):
        for suffix, header in ("c", "h"), ("cpp", "hxx"):
            self.write(
                f"{suffix}/include/say.{header}", "#ifdef ONLINE_JUDGE\nvoid say(void);\n#endif"
            )
            say = f'#include <stdio.h>\nvoid say(void) {{ printf("{ANSWER}"); }}'
            self.write(f"{suffix}/say.{suffix}", say)
            self.write(
                f"{suffix}/main.{suffix}", f'#include "say.{header}"\nint main() {{ say(); }}'
            )
            self.write(f"{suffix}/tests.{suffix}", "#include <absent/tests.h>")
            self.regress(FIND, suffix)

    def test_rust_and_python(self):
        self.regress(FIND, self.write("my.own solver.rs", f'fn main() {{ print!("{ANSWER}") }}'))
        self.write("python/words.py", f'ANSWER = "{ANSWER}"')
        self.write("python/main.py", "import words\nprint(words.ANSWER)")
        self.regress(FIND, "python", PYTHONDONTWRITEBYTECODE="")
        self.assertFalse((self.folder / "python/__pycache__").exists())

    def test_a_compile_error(self):
        for name, text, words in [
            ("a.java", "class A { void f() { static int solve() {} }", "a.java:1: error"),
            ("a.cpp", "int main() { return x; } // \033[2J", "a.cpp:1:21: error"),
            ("a.rs", "fn main() { x }", "error[E0425]"),
            ("b.rs", "fn main() { mine::run() }", "build it with Cargo"),
            ("a.py", "def f(:\n", "SyntaxError"),
        ]:
            shown = self.regress(FIND, self.write(name, text), status=1).stdout
            self.assertRegex(shown, rf"(?s)^CE +\d+ ms  {name}\n.*\n0 passed, 1 failed\n$")
            self.assertIn(words, shown)
            self.assertNotIn("\033", shown)

    def test_a_compiler_that_is_missing_or_broken_is_no_compile_error(self):
        self.write("a.c", "int main() {}")
        self.write("Solver.java", SOLVER)
        self.write("crash", "printf '#\\n# No memory\\n'; exit 1")
        for name, variables, words in [
            ("a.c", {"PATH": "", "CC": ""}, "gcc is not on the PATH"),
            ("Solver.java", {"PATH": ""}, "javac is not on the PATH"),
            ("a.c", {"CC": "false"}, "cannot compile anything"),
            ("a.c", {"CC": "sh crash"}, "anything: No memory"),
        ]:
            done = self.regress(SHORTEST, name, status=2, **variables)
            self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1))
            self.assertIn(words, done.stderr)

    def test_mistakes(self):
        self.assert_mistake("not a file", "regress", FIND, "--source", "absent")
        self.write("a.py", "def solve(grid): pass")
        self.assert_mistake("only definitions", "regress", FIND, "--source", ".")

    def test_a_source_in_utf_16_is_told_so(self):
        for name, text, encoding in [
            ("a.cpp", "int main() {}", "utf-16"),
            ("a.py", "print(1)", "utf-16"),
            ("a.rs", "fn main() {}", "utf-16"),
            ("a.java", SOLVER, "utf-16-le"),
        ]:
            shown = self.regress(SHORTEST, self.write(name, text.encode(encoding)), status=1).stdout
            self.assertRegex(shown, f"^CE .*\n +{name}: error: it is saved as UTF-16.*\n0 passed")

    def test_rust_gets_a_large_stack_on_windows(self):
        path = self.folder / self.write("a.rs", "fn main() {}")
        rustc = self.folder / self.write("rustc", '#!/bin/sh\necho "$@" >"$0.log"; echo "$CFG"')
        rustc.chmod(0o755)
        for kind, option in ("msvc", "/STACK:"), ("gnu", "-Wl,--stack,"):
            variables = mock.patch.dict(os.environ, RUSTC=str(rustc), CFG=f'target_env="{kind}"')
            windows = mock.patch("support.build.rust.sys", platform="win32")
            with variables, windows, solvers.built(path, Request(PROBLEMS[FIND]), NO_SANDBOX):
                given = (self.folder / "rustc.log").read_text().split()
            self.assertIn(f"-Clink-arg={option}{256 << 20}", given)

    def test_a_sandbox_gets_copies_of_all_that_it_needs(self):
        path = self.folder / self.write("mine/Solver.java", SOLVER)
        request = Request(PROBLEMS[SHORTEST], course=(self.folder / self.write("course/a.py", ""),))
        self.write("mine/a.py", "print(1)")
        subprocess.run(["jar", "cf", "book.jar", "course"], cwd=self.folder, check=True)
        with mock.patch.dict(os.environ, CLASSPATH=str(self.folder / "book.jar")):
            for source in path, path.with_name("a.py"):
                with solvers.built(source, request, Sandbox()) as (built,):
                    words = " ".join(built.command.words)
                self.assertNotIn(str(self.folder), words)
                self.assertEqual("book.jar" in words, source == path)

    def test_the_debugger_is_on_the_loopback(self):
        options = "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()"
        tell = f"""static {{
            try (java.io.Writer log = new java.io.FileWriter("options", true)) {{
                log.write({options}.toString());
            }} catch (Exception error) {{}}
        }}"""
        text = (METHODS / "MazeSolver.java").read_text().replace("{", "{" + tell, 1)
        self.regress(FIND, self.write("MazeSolver.java", text.replace("c + 1", "c + 2")), status=1)
        self.assertRegex((self.folder / "options").read_text(), r"jdwp=\S*address=127\.0\.0\.1:")

    def test_stress_shows_a_compile_error(self):
        done = self.script("stress", FIND, "--source", self.write("a.py", "print("), status=1)
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, "(?s)^CE: a.py .*SyntaxError")
