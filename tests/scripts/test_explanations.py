"""What regress.py and stress.py say about a failure."""

import re
import subprocess
import sys

from harness import FIND, MIRROR, ROOT, SHORTEST, SOLVERS, CaseTest, solver

ROOM = "...\n.S.\n..G\n"


class Pictures(CaseTest):
    def test_a_difference_far_into_a_large_maze(self):
        rows = ["S" + "." * 298 + "G"] + ["#" * 300] * 999
        right = ["FOUND", rows[0].replace(".", "+"), *rows[1:]]
        self.write("wrong", "\n".join([*right[:700], "#" * 250 + "." + "#" * 49, *right[701:]]))
        texts = ("\n".join(lines) + "\n" for lines in (rows, right))
        shown = self.on_case(FIND, *texts, "--", "cat", "wrong", status=1).stdout
        self.assertIn("row 699, column 250: expected '#', found '.'", shown)
        self.assertIn(f"> 699 :{'#' * 31}:  :{'#' * 15}.{'#' * 15}:\n", shown)
        self.assertLess(len(shown), 2000)

    def test_a_path_is_drawn_into_the_wall_that_it_hits(self):
        maze = "s  \n * \n  f\n"
        shown = self.on_case(SHORTEST, maze, "DDRR\n", "--", "echo", "RDDR", status=1).stdout
        self.assertRegex(shown, r" v +v\n +0 \[s  \] +\[s\+ \]\n +> 1 \[\+\* \] +\[ X \]\n")


class Crashes(CaseTest):
    def test_a_crash_after_the_right_answer(self):
        output = self.on_one("cat one.out; echo oops >&2; kill -SEGV $$")
        self.assertRegex(output, r"(?s)^RE .*signal 11 \(SIGSEGV\).*stdout: FOUND.*stderr: oops")

    def test_both_ends_of_a_long_error_are_shown(self):
        self.assertRegex(self.on_one("seq 100 >&2; false"), r"(?s)stderr: 1\n.*stderr: 100\n")

    def test_the_maze_s_file_is_named(self):
        self.assertIn("; the maze is one.in\n", self.on_one("false"))
        stop_if_large = "cat > in; [ $(wc -c < in) -lt 999 ] && exec cat one.out; ! cp in maze"
        arguments = FIND, "--cases", ".", "--large", "--fail-fast", "--", "sh", "-c", stop_if_large
        shown = self.script("regress", *arguments, status=1).stdout
        file = re.search("ms  large/.*\n.*the maze is (.*)", shown)[1]
        self.assertEqual((self.folder / file).read_bytes(), (self.folder / "maze").read_bytes())

    def test_the_maze_is_shown(self):
        for shell in "false", "sleep 100":
            self.assertRegex(self.on_one(shell), r" maze\n +0 \[S\.G\]\n")

    def test_a_solver_that_waits(self):
        shown = self.on_one("sleep 100")
        self.assertRegex(shown, "^TLE.*\n.*the solver waited, or the machine is busy.*one.in\n")

    def test_the_processor_time_of_a_wrapper_s_child_counts(self):
        shown = self.on_one("timeout 100 sh -c 'while :; do :; done'; true")
        self.assertNotIn("only 0.00 s", shown)


class Timeouts(CaseTest):
    def timeout(self, *solver, program=FIND, maze="one.in"):
        arguments = program, "--cases", maze, "--timeout", 2, *solver
        return self.script("regress", *arguments, status=1).stdout

    def test_the_line_in_java(self):
        text = """class MazeSolver {
            char[][] maze;
            MazeSolver(char[][] grid) {}
            boolean findPath(int r, int c) {
                while (r == 0) System.out.println("at " + r);
                return true;
            }
        }"""
        shown = self.timeout("--source", self.write("mine (1).java", text))
        self.assertIn("after 2 s, at mine (1).java:5", shown)
        self.assertIn('\n        5 | while (r == 0) System.out.println("at " + r);\n', shown)
        self.assertNotIn("Thread", shown)

    def test_a_program_that_spends_its_time_on_printing_is_told_so(self):
        shown = self.timeout("--", "sh", "-c", "while :; do echo here >&2; done")
        self.assertIn("; it was printing all the while", shown)

    def test_an_endless_loop_is_quoted_by_its_first_line(self):
        text = """class MazeSolverWithStack {
            char[][] maze; /* A comment with a { in it,
                              for (two lines) { */
            MazeSolverWithStack(char[][] grid) {}
            boolean findPath(int r, int c) {
                for (int n = 0; n < 3; n++) c++;
                while (r >= 0)
                {
                    if (r > 5) {
                        c++;
                    }
                }
                return true;
            }
        }"""
        shown = self.timeout("--source", self.write("MazeSolverWithStack.java", text))
        self.assertIn("\n        7 | while (r >= 0)\n", shown)
        self.assertNotRegex(shown, r"\| (}|for)")

    def test_the_loop_may_be_in_the_caller(self):
        text = "import time\ndef wait():\n    time.sleep(9)\nwhile True:\n    wait()\n"
        shown = self.timeout("--source", self.write("mine.py", text))
        self.assertRegex(shown, r"4 \| while True:\n +3 \| time.sleep")

    def test_the_line_in_python(self):
        text = "import time\ndef wait():\n    time.sleep(100)\nprint('once', flush=True)\nwait()\n"
        self.write("mine.py", text)
        for given in ("--source", "mine.py"), ("--", sys.executable, "mine.py"):
            shown = self.timeout(*given)
            self.assertIn("stopped after 2 s, at mine.py:3, with only", shown)
            self.assertNotIn("KeyboardInterrupt", shown)

    def test_a_method_that_hangs_on_the_driver_s_own_maze(self):
        self.write("mine.py", "def solve(grid):\n    while len(grid) == 5: grid = list(grid)\n")
        shown = self.timeout("--source", "mine.py", program=SHORTEST, maze=self.write("m", "sf\n"))
        self.assertRegex(shown, "at mine.py:2.*\n.*\n.*the 5x5 maze that the driver tries first")


class Brevity(CaseTest):
    def lines_below_each_failure(self, *options):
        for name in "abcd":
            self.write(f"{name}.in", "S.G\n")
        arguments = FIND, "--cases", ".", *options, "--", "printf", r"FOUND\nS.G"
        shown = self.script("regress", *arguments, status=1).stdout
        return [part.count("\n    ") for part in shown.split("\nWA")]

    def test_three_failures_are_explained_in_full(self):
        self.assertEqual(self.lines_below_each_failure(), [5, 5, 5, 1, 1])
        self.assertEqual(self.lines_below_each_failure("--verbose"), [5] * 5)

    def test_debugging_on_standard_output(self):
        for program, maze, saved, output, is_there in [
            (FIND, "S.G\n", "FOUND\nS+G\n", "at 0,0\nFOUND\nat 0,1\n++G\n", True),
            (FIND, "S.G\n", "FOUND\nS+G\n", "at 0,0\nFOUND\nS.G\n", False),
            (MIRROR, "#.#\n#.#\n#.#\n", "#|#\n#|#\n#|#\n", "#|#\n#|#\n#|#\ndone\n", True),
            (MIRROR, "#.#\n#.#\n#.#\n", "#|#\n#|#\n#|#\n", "#|#\n#|#\nx\ndone\n", False),
            (SHORTEST, "s \n f\n", "DR\n", "visited 4\nRD\n", True),
            (SHORTEST, "s \n f\n", "DR\n", "visited 4\nRR\n", False),
        ]:
            shown = self.on_case(program, maze, saved, "--", "printf", output, status=1).stdout
            self.assertEqual("debugging belongs on standard error" in shown, is_there, output)

    def test_the_slowest_case_and_the_most_memory_come_last(self):
        self.write("hard.in", "SG\n")
        self.write(
            "mine.py",
            """import time
if input() == "SG":
    held = b"x" * (200 << 20)
    time.sleep(0.5)
""",
        )
        arguments = FIND, "--cases", ".", "--", sys.executable, "mine.py"
        last = self.script("regress", *arguments, status=1).stderr.splitlines()[-1]
        self.assertRegex(last, r"^slowest: \d+ ms, hard; most memory: 2[0-3]\d MiB, hard$")


class Orders(CaseTest):
    def recursion(self, order):
        calls = {"N": "r - 1, c", "E": "r, c + 1", "S": "r + 1, c", "W": "r, c - 1"}
        text = (SOLVERS / FIND / "accepted/recursion.py").read_text()
        body = " or ".join(f"find({calls[letter]})" for letter in order)
        self.write("mine.py", re.sub(r"return find\(.*", f"return {body}", text))
        return "--", sys.executable, "-S", "mine.py"

    def explanation(self, *arguments, maze=ROOM):
        self.write("room", maze)
        return self.script("regress", FIND, "--cases", "room", *arguments, status=1).stdout

    def test_the_order_is_named_though_others_give_the_same_marks(self):
        for order in "WSEN", "SWEN", "SENW", "EWSN":
            shown = self.explanation(*self.recursion(order))
            self.assertIn(f"right for the order {order},", shown)
            self.assertIn(f"watch.py find-path room --order {order}\n", shown)
            self.assertEqual("--search stack" in shown, order == "WSEN")

    def test_on_a_maze_too_large_to_watch(self):
        maze = "S" + "." * 299 + "\nG" + "#" * 299 + "\n" + ("#" * 300 + "\n") * 298
        shown = self.explanation(*self.recursion("SWEN"), maze=maze)
        self.assertIn("right for the order SWEN,", shown)
        self.assertNotIn("watch.py", shown)

    def test_the_order_of_a_stack_is_that_of_its_pushes(self):
        shown = self.explanation("--search", "stack", *self.recursion("ESWN"))
        self.assertIn("right for pushes in the order NWSE,", shown)
        self.assertIn("room --search stack --order NWSE\n", shown)

    def test_a_stack_that_peeks_is_told_that_it_is_the_recursion(self):
        shown = self.explanation("--search", "stack", *self.recursion("NESW"))
        self.assertRegex(shown, "^[^\n]*visits north first, as the recursion does")
        arguments = "--cases", "room", "--search", "recursion", *self.recursion("NESW")
        self.script("regress", FIND, *arguments)

    def test_another_search(self):
        shown = self.explanation(*solver("recursion_that_unmarks"), maze=".S.\nG##\n")
        self.assertIn("another search, and fits with --search unmark", shown)

    def test_another_fault_is_not_taken_for_an_order(self):
        shown = self.explanation(*solver("goal_seen_too_early"), maze="..\nSG\n")
        self.assertNotIn("the order", shown)

    def test_stress_ends_with_a_command_that_shows_the_maze(self):
        (self.folder / "my scripts").symlink_to(ROOT / "scripts")
        for arguments, options in [
            ([MIRROR, *solver("crossing_not_drawn")], []),
            ([SHORTEST, "--", "false"], []),
            ([FIND, "--search", "stack", "--", "false"], ["--search", "stack"]),
            ([FIND, *self.recursion("SWEN")], ["--order", "SWEN"]),
        ]:
            how = {"cwd": self.folder, "capture_output": True, "text": True}
            stress = [sys.executable, "my scripts/stress.py", "--shrink-time", "0", *arguments]
            done = subprocess.run(stress, **how, check=False)
            pasted = subprocess.run(done.stderr.splitlines()[-1], shell=True, **how, check=True)
            watched = self.script("watch", arguments[0], *options, stdin=done.stdout)
            self.assertEqual(pasted.stdout, watched.stdout)
