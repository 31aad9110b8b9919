import os
import shutil
import subprocess
import sys

from harness import FIND, ROOT, CaseTest, ScriptTest, solver


class StoredCases(ScriptTest):
    def test_our_build_runs_every_case_that_has_an_answer(self):
        total = len(list((ROOT / "testdata").rglob("*.out")))
        self.assertTrue(self.script("regress").stdout.endswith(f"\n{total} passed, 0 failed\n"))

    def test_our_build_passes_the_large_cases_of_every_search(self):
        for search in ([], ["--search", "stack"], ["--search", "unmark"]):
            self.assertIn("ms  large/find-path/", self.script("regress", "--large", *search).stdout)

    def test_fail_fast(self):
        done = self.script("regress", FIND, "--fail-fast", "--large", "--", "false", status=1)
        self.assertTrue(done.stdout.endswith("\n0 passed, 1 failed\n"))

    def test_the_report_opens_with_the_smallest_failure(self):
        shown = self.script("regress", FIND, "--", "false", status=1).stdout
        self.assertRegex(shown, r"^RE .*goal-beside-start\n.*\n +maze\n +0 \[SG\]\nRE")
        self.assertEqual(shown.count("goal-beside-start\n"), 1)

    def test_what_was_judged_is_shown_after_ctrl_c(self):
        line = "test -e ran && kill -INT $PPID && sleep 9; touch ran; false"
        shown = self.script("regress", FIND, "--", "sh", "-c", line, status=-2).stdout
        self.assertRegex(shown, r"(?s)^RE .*\n0 passed, 1 failed\n$")

    def test_another_solver_needs_no_rust_even_when_it_fails(self):
        no_rust = {**os.environ, "PATH": ""}
        done = self.script("regress", FIND, *solver("explicit_stack"), status=1, env=no_rust)
        self.assertIn("fits with --search stack", done.stdout)
        self.assertIn("install Rust", self.script("regress", status=2, env=no_rust).stderr)


class Use(CaseTest):
    def test_our_build_gets_the_search(self):
        self.write("one.in", "S.\n.G\n")
        self.write("one.out", "FOUND\nS.\n+G\n")
        self.script("regress", "--cases", ".", "--search", "stack")
        self.assert_mistake("fits with --search stack", "regress", FIND, "--cases", ".")

    def test_our_build_follows_its_source(self):
        shutil.copytree(ROOT / "scripts", self.folder / "copy/scripts")
        command = [sys.executable, "copy/scripts/regress.py", FIND, "--cases", "one.in"]
        env = {**os.environ, "CARGO_TARGET_DIR": "target"}
        for row, status in ("S+G", 0), ("S.G", 1):
            self.write("copy/src/bin/find-path.rs", f'fn main() {{ println!("FOUND\\n{row}") }}')
            done = subprocess.run(
                command, cwd=self.folder, env=env, capture_output=True, check=False
            )
            self.assertEqual(done.returncode, status, done.stderr)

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
        self.assert_mistake("either", "regress", FIND, "--source", ".", "--", "cat")
        self.assert_mistake("name the PROGRAM", "regress", "--source", ".")
