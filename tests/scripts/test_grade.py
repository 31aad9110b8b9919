"""Marks and feedback."""

import shutil
import signal
import subprocess

from grading import METHODS, RIGHT, SOLVER, WRONG_ON_E, Grading, zipped
from harness import FIND, SHORTEST

NEEDS_GRAPH = SOLVER.replace("return null", "return Graph.NONE")
RECURSIVE = (METHODS / "MazeSolver.java").read_text()
WITH_STACK = (METHODS / "MazeSolverWithStack.java").read_text()
BOTH = "--search", "recursion", "--search", "stack"


class AClass(Grading):
    def test_each_submission_gets_its_row_and_its_report(self):
        self.write("class/java/src/Solver.java", SOLVER)
        self.write("class/=1+1.py", RIGHT)
        self.write("class/wrong.c", '#include <stdio.h>\nint main() { puts("R"); }')
        self.write("class/broken.py", "def solve(grid:")
        self.write("class/crash.py", "print({}[1])")
        self.write("class/essay.pdf", "")
        self.write("class/damaged.zip", "no zip")
        self.write("class/.DS_Store", "")
        (self.folder / "class/empty").mkdir()
        self.write("class/zipped.zip", zipped({"hw/a.py": RIGHT}))
        (self.folder / "class").chmod(0o777)

        rows = self.grade("--feedback", "class/reports")
        header = "submission,passed,cases,tested,first_fault,notes,id,late\n"
        self.assertTrue(self.done.stdout.startswith(header))
        self.assertEqual({row["cases"] for row in rows.values()}, {"5"})
        self.assertEqual(
            {name: (row["passed"], row["first_fault"].split(":")[0]) for name, row in rows.items()},
            {
                "'=1+1.py": ("5", ""),
                "broken.py": ("0", "CE"),
                "crash.py": ("0", "RE on a"),
                "damaged.zip": ("", "not judged"),
                "empty": ("", "not judged"),
                "essay.pdf": ("", "not judged"),
                "java": ("5", ""),
                "wrong.c": ("4", "WA on e"),
                "zipped.zip": ("5", ""),
            },
        )
        self.assertEqual(rows["java"]["tested"], "hw5.Solver.solve in java/src/Solver.java")
        self.assertEqual(rows["crash.py"]["first_fault"], "RE on a: KeyError: 1")
        self.assertIn("7 of 9, java: 5 of 5 passed\n", self.done.stderr)
        self.assertIn("6 graded (1 with a compile error), 3 not judged\n", self.done.stderr)
        self.assertIn("not judged: empty holds no solver", self.read("class/reports/empty.txt"))
        for report in (self.folder / "class/reports").iterdir():
            self.assertNotRegex(report.read_text(), f"{self.folder.name}|class/")

    def test_one_student_s_file_is_no_helper_of_another_s(self):
        self.write("class/one.py", RIGHT)
        self.write("class/two.py", "import one\ndef solve(grid): return one.solve(grid)")
        for options in [], ["--no-sandbox"]:
            self.assertEqual([row["passed"] for row in self.grade(*options).values()], ["5", "0"])

    def test_a_class_that_the_course_supplies(self):
        self.write("class/a/Solver.java", NEEDS_GRAPH)
        self.write("class/b/Solver.java", NEEDS_GRAPH)
        self.write("class/c.py", "print('R')")
        self.write("Graph.java", "package hw5; class Graph { static String NONE; }")
        self.grade("--as", "method", "--feedback", "reports")
        summary = "2 graded (2 with a compile error), 1 not judged\n2 cannot find Graph; "
        self.assertIn(summary, self.done.stderr)
        self.assertIn("cannot find symbol", self.read("reports/a.txt"))
        self.assertNotIn("--", self.read("reports/a.txt") + self.read("reports/c.py.txt"))

        rows = self.grade("--as", "method", "--with", "Graph.java", "--student", "b")
        self.assertEqual({name: row["passed"] for name, row in rows.items()}, {"b": "5"})

    def test_a_jar_in_the_class_path(self):
        self.write("class/a/Solver.java", NEEDS_GRAPH)
        self.write("Graph.java", "package hw5; class Graph { static String NONE; }")
        subprocess.run(["javac", "-d", ".", "Graph.java"], cwd=self.folder, check=True)
        compiled = (self.folder / "hw5/Graph.class").read_bytes()
        jar = self.folder / self.write("lib/course.jar", zipped({"hw5/Graph.class": compiled}))
        self.assertEqual(self.grade(CLASSPATH=str(jar))["a"]["passed"], "5")
        self.assert_refused("cannot see lib/*", CLASSPATH=".:lib/*")

    def test_a_fault_in_the_course_s_source_is_no_student_s_0(self):
        uses = "class Solver { static String solve(char[][] grid) { return Help.moves%s; } }"
        self.write("class/a/Solver.java", uses % "")
        self.write("course/Help.java", 'class Help { static String moves = "R" }')
        row = self.grade("--with", "course")["a"]
        self.assertEqual(row["passed"], "")
        self.assertIn("the course's file Help.java does not compile", row["first_fault"])
        self.write("course/Help.java", 'class Help { static String moves = "R"; }')
        self.write("class/a/Solver.java", uses % "()")
        self.assertEqual(self.grade("--with", "course")["a"]["passed"], "0")

    def test_a_maze_with_no_path_counts_for_a_method_only_under_exact(self):
        self.write("cases/shut.in", "s*\n*f\n")
        self.write("class/method.py", RIGHT)
        self.write("class/program.py", "input(); print('R')")
        marks = [(row["passed"], row["cases"]) for row in self.grade().values()]
        self.assertEqual(marks, [("5", "5"), ("4", "6")])
        self.assertIn("1 case with no path does not count for a method", self.done.stderr)
        self.assertEqual(self.grade("--exact")["method.py"]["cases"], "6")
        self.assertNotIn("no path", self.done.stderr)
        self.assert_refused("none counts", "--cases", "cases/shut.in")

    def test_what_a_student_prints_stays_text(self):
        self.write("class/a;@b.py", "def solve(grid): return ';=1+1\\x1b'")
        ((name, row),) = self.grade().items()
        self.assertEqual(name, "a;'@b.py")
        self.assertIn(";'=1+1\\x1b", row["first_fault"])

    def test_the_teacher_s_mistakes_stop_it_before_any_mark(self):
        self.write("class/a.py", RIGHT)
        outputs = "--output", "marks.csv", "--feedback", "reports"
        self.assert_refused("not a folder", *outputs, download="class/a.py")
        self.assert_refused("absent", *outputs, "--with", "absent")
        self.assert_refused("go together", *outputs, "--points", 10)
        self.assert_refused("no submission has the name", *outputs, "--student", "b.py")
        self.assert_refused("unrecognized", "--json", "results.json", "--timeot", 3)
        self.assert_refused("cannot write", "--output", "absent/marks.csv")
        self.write("secret/f.in", "s \n f\n")
        self.write("secret/f.out", "DUDR\n")
        self.assert_refused("f.out", *outputs, "--hidden", "secret")


class TheLab(Grading):
    def setUp(self):
        super().setUp()
        shutil.rmtree(self.folder / "cases")
        self.write("cases/a.in", "S.\n.G\n")
        self.write("cases/a.out", "FOUND\nS+\n.G\n")
        self.write("cases/b.in", "S#G\n")

    def test_each_search_has_its_column(self):
        self.write("class/both/MazeSolver.java", RECURSIVE)
        self.write("class/both/MazeSolverWithStack.java", WITH_STACK)
        self.write("class/half/MazeSolver.java", RECURSIVE)
        rows = self.grade(*BOTH, "--feedback", "reports", program=FIND).values()
        marks = [[row[key] for key in ("passed", "cases", "recursion", "stack")] for row in rows]
        self.assertEqual(marks, [["4", "4", "2", "2"], ["2", "4", "2", "0"]])
        self.assertRegex(
            self.read("reports/half.txt"), "(?s)The stack: 0 of 2.*MazeSolverWithStack"
        )
        self.assertNotIn("--", self.read("reports/half.txt"))
        self.assert_refused("give --search recursion --search stack", program=FIND)

    def test_saved_answers_for_the_recursion_do_not_fail_the_stack(self):
        self.write("class/a.java", WITH_STACK)
        self.assertEqual(self.grade(program=FIND)["a.java"]["passed"], "2")


class Feedback(Grading):
    def test_it_has_the_mark_the_pattern_and_the_smallest_failure(self):
        self.write("cases/big.in", "s**\n **\n  f\n")
        self.write(
            "class/a.java",
            SOLVER.replace('pathTo[v] + "UDLR".charAt(d)', '"UDLR".charAt(d) + pathTo[v]'),
        )
        self.grade("--feedback", "reports")
        report = self.read("reports/a.java.txt")
        start = r"^Mark: 4 of 6 cases passed\n\n.*backwards.*\nWA .* e\n"
        self.assertRegex(report, start + r"(?s:.*)Other failures:\nWA  big: ")
        self.assertNotIn("AC", report)

    def test_hidden_cases_count_and_are_not_shown(self):
        self.write("secret/tricky.in", "s \n*f\n")
        self.write("class/a.py", RIGHT.replace("\n", "\n    print('driver: warning:', grid)\n", 1))
        row = self.grade("--hidden", "secret", "--feedback", "reports")["a.py"]
        self.assertEqual((row["passed"], row["cases"]), ("5", "6"))
        self.assertIn("hidden/tricky", row["first_fault"])
        self.assertIn("Mark: 5 of 6", self.read("reports/a.py.txt"))
        self.assertNotRegex(self.read("reports/a.py.txt"), r"tricky|\['\*', 'f'\]")


class Output(Grading):
    def test_it_is_for_excel_and_replaces_only_what_an_earlier_run_wrote(self):
        outputs = "--output", "marks.csv", "--feedback", "reports"
        for solver, passed in (WRONG_ON_E, 4), (RIGHT, 5):
            self.write("class/é.py", solver)
            self.assertEqual(self.run_grade(*outputs), "")
            self.assertRegex(self.read("marks.csv"), f"^\ufeffsubmission,.*\né.py,{passed},5,")
            self.assertIn(f"Mark: {passed} of 5", self.read("reports/é.py.txt"))
        self.assert_refused("other students' marks", *outputs, "--student", "é.py")
        self.assert_refused("folder of their own", "--feedback", "class")
        self.write("reports/é.py.txt", "Well done.\n")
        self.assert_refused("not an earlier report", *outputs)
        self.write("marks.csv", self.read("marks.csv").replace("late", "late,adjusted"))
        self.assert_refused("not earlier marks", "--output", "marks.csv")

    def test_a_table_that_cannot_be_replaced_is_refused_before_the_work(self):
        self.write("class/a.py", RIGHT)
        (self.folder / self.write("closed/marks.csv", "")).chmod(0o666)
        (self.folder / "closed").chmod(0o555)
        self.assert_refused("a folder that you can write to", "--output", "closed/marks.csv")

    def test_the_file_that_it_prints_to_is_no_submission(self):
        self.write("class/a.py", RIGHT)
        (self.folder / "closed").mkdir(0o700)
        command = self.command("grade", SHORTEST, "class", "--cases", "cases")
        for name in "closed/marks.csv", "class/marks.csv":
            with (self.folder / name).open("w") as file:
                how = {"stdout": file, "stderr": subprocess.PIPE, **self.as_the_teacher()}
                subprocess.run(command, cwd=self.folder, **how, check=True)
            self.assertRegex(self.read(name), r"^submission.*\na.py,5,.*\n$")

    def test_an_interrupted_run_leaves_no_marks(self):
        self.write("class/a.py", RIGHT)
        self.write("class/b.py", "while True: pass")
        for output in [], ["--output", "marks.csv"]:
            options = "--cases", "cases", "--feedback", "reports", *output
            how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": self.folder}
            command = self.command("grade", SHORTEST, "class", *options)
            with subprocess.Popen(command, **how, **self.as_the_teacher()) as running:
                self.assertIn(b"5 of 5 passed", running.stderr.readline())
                running.send_signal(signal.SIGTERM)
                self.assertEqual((running.stdout.read(), running.wait()), (b"", 143))
            self.assertEqual([*self.folder.glob("reports/*"), *self.folder.glob("*.csv*")], [])
