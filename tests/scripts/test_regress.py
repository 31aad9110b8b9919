import subprocess
import time

from harness import FIND, MIRROR, PROGRAMS, ROOT, SHORTEST, ScriptTest, solver


class GoldenCases(ScriptTest):
    def test_our_build_runs_every_case_that_has_an_answer(self):
        total = len(list((ROOT / "testdata").rglob("*.out")))
        self.assertTrue(self.script("regress").stdout.endswith(f"\n{total} passed, 0 failed\n"))

    def test_right_solvers_pass(self):
        for program in PROGRAMS:
            self.assertIn(" 0 failed", self.script("regress", program, *solver(program)).stdout)
        for search in ("stack", "unmark"):
            done = self.script("regress", FIND, "--search", search, *solver(FIND, search))
            self.assertIn(f"options/find-path/{search}-", done.stdout)

    def test_classic_mistakes_fail(self):
        for program, options, traits in [
            (MIRROR, [], ["no-crossing"]),
            (MIRROR, [], ["swapped-bounds"]),
            (FIND, [], ["other-order"]),
            (FIND, [], ["swapped-bounds"]),
            (FIND, ["--search", "stack"], ["stack", "mark-on-push"]),
            (SHORTEST, [], ["depth-first"]),
        ]:
            done = self.script("regress", program, *options, *solver(program, *traits), status=1)
            self.assertRegex(done.stdout, r"(?m)^WA .*\n(.*\n)+    \+\+\+ output")


class OwnCases(ScriptTest):
    def setUp(self):
        super().setUp()
        self.write("one.in", "S.G\n")
        self.write("one.out", "FOUND\r\nS+G\r\n")

    def regress(self, shell, status=1):
        arguments = [FIND, "--cases", ".", "--timeout", 1, "--", "sh", "-c", shell]
        return self.script("regress", *arguments, status=status).stdout

    def test_line_ends_and_a_chatty_stderr_do_not_matter(self):
        self.assertRegex(self.regress(r"seq 500000 >&2; printf 'FOUND \r\n++G'", 0), "^AC")

    def test_wrong_answers(self):
        for output in ("", "FOUND", "FOUND\nS++", "FOUND\nx+G", "FOUND\n.+G", "FOUND\nS+G\nmore"):
            self.assertRegex(self.regress(f"echo '{output}'"), "^WA")
        self.assertRegex(self.regress(r"printf '\377\033[2J'"), r"(?s)^WA.*\\x1b\[2J")

    def test_a_crash_after_the_right_answer(self):
        output = self.regress("cat one.out; echo oops >&2; kill -SEGV $$")
        self.assertRegex(output, r"(?s)^RE .*signal 11.*stderr: oops")

    def test_both_ends_of_a_long_error_are_shown(self):
        self.assertRegex(self.regress("seq 100 >&2; false"), r"(?s)stderr: 1\n.*stderr: 100\n")

    def test_a_saved_answer_needs_no_last_line_end(self):
        self.write("one.out", "FOUND\nS+G")
        self.script("regress", FIND, "--cases", ".")

    def test_a_flood_is_stopped(self):
        self.assertRegex(self.regress("yes"), r"^WA.*\n.*stopped after printing")

    def test_a_hang_with_closed_pipes_is_stopped(self):
        self.assertRegex(self.regress("exec sleep 100 >&- 2>&-"), "^TLE")

    def assert_child_is_gone(self):
        command = ["ps", "-o", "stat=", "-p", (self.folder / "pid").read_text().strip()]
        for _ in range(100):
            state = subprocess.run(command, capture_output=True, text=True, check=False).stdout
            if state.strip()[:1] in ("", "Z"):
                return
            time.sleep(0.05)
        self.fail("the solver's child is still running")

    def test_children_are_stopped(self):
        self.assertRegex(self.regress("sleep 100 & echo $! > pid; wait"), "^TLE")
        self.assert_child_is_gone()
        self.assertRegex(self.regress("sleep 100 & echo $! > pid; cat one.out", 0), "^AC")
        self.assert_child_is_gone()

    def test_children_are_stopped_when_the_script_is(self):
        self.regress("sleep 100 & echo $! > pid; sleep 0.2; kill $PPID; wait", 143)
        self.assert_child_is_gone()

    def test_our_build_gets_the_search(self):
        self.write("one.in", "S.\n.G\n")
        self.write("one.out", "FOUND\nS.\n+G\n")
        self.script("regress", "--cases", ".", "--search", "stack")
        self.script("regress", FIND, "--cases", ".", status=1)

    def test_colour_follows_no_color(self):
        self.assertIn("\033[32mAC", self.on_terminal("regress", FIND, "--cases", "."))
        self.assertNotIn("\033", self.on_terminal("regress", FIND, "--cases", ".", NO_COLOR="1"))

    def test_mistakes(self):
        self.assert_mistake("name the PROGRAM", "regress", "--cases", ".")
        self.assert_mistake("name the PROGRAM", "regress", "--", "cat")
        self.assert_mistake("not a folder", "regress", FIND, "--cases", "absent")
        self.assert_mistake("above 0", "regress", "--timeout", "nan")
        (self.folder / "empty").mkdir()
        self.assert_mistake("no cases", "regress", FIND, "--cases", "empty")
        self.write("one.args", "--stack\n")
        self.assert_mistake("other options", "regress", FIND, "--cases", ".", "--", "cat")
        self.write("two.in", "SG\n")
        self.assert_mistake("no two.out", "regress", FIND, "--cases", ".")
