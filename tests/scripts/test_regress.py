import os
import subprocess
import sys
import time

from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest, solver


class GoldenCases(ScriptTest):
    def test_our_build_runs_every_case_that_has_an_answer(self):
        total = len(list((ROOT / "testdata").rglob("*.out")))
        self.assertTrue(self.script("regress").stdout.endswith(f"\n{total} passed, 0 failed\n"))

    def test_our_build_passes_the_large_cases_of_every_search(self):
        for search in ([], ["--search", "stack"], ["--search", "unmark"]):
            self.assertIn("ms  large/find-path/", self.script("regress", "--large", *search).stdout)

    def test_fail_fast(self):
        done = self.script("regress", FIND, "--fail-fast", "--large", "--", "false", status=1)
        self.assertTrue(done.stdout.endswith("\n0 passed, 1 failed\n"))

    def test_another_solver_needs_no_rust_even_when_it_fails(self):
        no_rust = {**os.environ, "PATH": ""}
        done = self.script("regress", FIND, *solver("explicit_stack"), status=1, env=no_rust)
        self.assertIn("fits with --search stack", done.stdout)
        self.assertNotIn("unchecked", done.stdout)
        self.assertIn("install Rust", self.script("regress", status=2, env=no_rust).stderr)


class Folders(ScriptTest):
    def add(self, maze, answer):
        self.write(maze, "S.G\n")
        self.write(answer, "FOUND\nS+G\n")

    def names(self, *arguments):
        done = self.script("regress", *arguments)
        return [line.split("ms  ")[1] for line in done.stdout.splitlines()[:-1]], done.stderr

    def test_cases_as_instructors_keep_them(self):
        for files in (
            ("1.in", "1.out"),
            ("hard/2.in", "hard/2.ans"),
            ("3.IN", "3.OUT"),
            ("A.In", "a.Ans"),
        ):
            self.add(*files)
        for hidden in ("._1.in", ".git/4.in", "__MACOSX/._2.in"):
            self.write(hidden, "junk")
        (self.folder / "hard/again").symlink_to(self.folder)
        self.assertEqual(self.names(FIND, "--cases", "."), (["1", "3", "A", "hard/2"], ""))

    def test_what_is_left_out_is_named(self):
        self.add("find-path/1.in", "find-path/1.out")
        self.add("extended/find-path/2.in", "extended/find-path/2.out")
        self.add("options/find-path/3.in", "options/find-path/3.out")
        self.write("options/find-path/3.args", "--stack")
        self.add("more/4.in", "more/4.out")
        self.add("more/5.txt", "more/5.out")
        self.write("mirror-path/6.in", "for another program")
        names, notes = self.names(FIND, "--cases", ".", *solver("recursion"))
        self.assertEqual(names, ["find-path/1", "more/4"])
        for name in ("2.in", "3.in", "5.out"):
            self.assertRegex(notes, f"skipped [a-z/-]*/{name}: ")

    def test_a_name_cannot_forge_a_verdict(self):
        self.add("\033[2J\nAC.in", "\033[2J\nAC.out")
        self.assertEqual(self.names(FIND, "--cases", ".")[0], [r"\x1b[2J\nAC"])
        self.write("a\nb.in", "SG\n")
        self.assert_mistake(r"a\nb.in has no", "regress", FIND, "--cases", ".")


class FaultyCases(ScriptTest):
    def regress(self, program, maze, saved, *command, status):
        self.write("one.in", maze)
        self.write("one.out", saved)
        return self.script("regress", program, "--cases", ".", *command, status=status)

    def test_a_wrong_saved_answer_is_not_the_solver_s_fault(self):
        for program, maze, saved, name in [
            (MIRROR, "#.#\n#.#\n#.#\n", "#|#\n#.#\n#|#\n", "follow_the_beam"),
            (MIRROR, "3 3\n#.#\n#.#\n#.#\n", "#|#\n#.#\n#|#\n", None),
            (FIND, "S.G\r\n", "FOUND\nS.G\n", "recursion"),
            (SHORTEST, "s \n f\n", "RLDR\n", "breadth_first"),
            (SHORTEST, "s \n f\n", "NO PATH\n", "breadth_first"),
        ]:
            command = solver(name) if name else ["--", "printf", "#|#\n#|#\n#|#"]
            done = self.regress(program, maze, saved, *command, status=2)
            self.assertIn("the saved answer is wrong", done.stderr)

    def test_a_saved_answer_of_another_search(self):
        done = self.regress(FIND, "S.\n.G\n", "FOUND\nS.\n+G\n", *solver("recursion"), status=2)
        self.assertIn("fits with --search stack", done.stderr)

    def test_both_wrong(self):
        done = self.regress(FIND, "S.G\n", "FOUND\nS.G\n", "--", "echo", "NO PATH", status=1)
        self.assertIn("the saved answer is wrong too", done.stdout)

    def test_a_case_that_is_not_bare_rows(self):
        for maze, words in ("\ufeffs*\n f\n", "byte-order mark"), ("s\n f\n", "stripped"):
            done = self.regress(SHORTEST, maze, "DR\n", "--", "sh", "-c", "cat > got", status=1)
            self.assertRegex(done.stdout, f"not bare rows.*{words}")
            self.assertEqual((self.folder / "got").read_bytes(), maze.encode())
        done = self.regress(SHORTEST, "s*\n f\n", "DR\n", "--", "true", status=1)
        self.assertNotIn("bare", done.stdout)

    def test_a_difference_far_into_a_large_maze(self):
        rows = ["S" + "." * 298 + "G"] + ["#" * 300] * 999
        right = ["FOUND", rows[0].replace(".", "+"), *rows[1:]]
        self.write("wrong", "\n".join([*right[:700], "#" * 250 + "." + "#" * 49, *right[701:]]))
        texts = ("\n".join(lines) + "\n" for lines in (rows, right))
        shown = self.regress(FIND, *texts, "--", "cat", "wrong", status=1).stdout
        self.assertIn("row 699, column 250: expected '#', found '.'", shown)
        self.assertIn(f"> 699 :{'#' * 31}:  :{'#' * 15}.{'#' * 15}:\n", shown)
        self.assertLess(len(shown), 2000)

    def test_a_path_is_drawn_into_the_wall_that_it_hits(self):
        maze = "s  \n * \n  f\n"
        shown = self.regress(SHORTEST, maze, "DDRR\n", "--", "echo", "RDDR", status=1).stdout
        self.assertRegex(shown, r" v +v\n +0 \[s  \] +\[s\+ \]\n +> 1 \[\+\* \] +\[ X \]\n")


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
        for output in (
            "",
            "FOUND",
            "FOUND\nS++",
            "FOUND\nx+G",
            "FOUND\n.+G",
            "FOUND\nS+G\nmore",
            *(f"FOUND{end}S+G" for end in "\f\v\r\x1c\u2028"),
        ):
            self.assertRegex(self.regress(f"echo '{output}'"), "^WA")
        self.assertRegex(self.regress(r"printf '\377\033[2J'"), r"(?s)^WA.*\\x1b\[2J")

    def test_a_crash_after_the_right_answer(self):
        output = self.regress("cat one.out; echo oops >&2; kill -SEGV $$")
        self.assertRegex(output, r"(?s)^RE .*signal 11 \(SIGSEGV\).*stdout: FOUND.*stderr: oops")

    def test_both_ends_of_a_long_error_are_shown(self):
        self.assertRegex(self.regress("seq 100 >&2; false"), r"(?s)stderr: 1\n.*stderr: 100\n")

    def test_a_saved_answer_needs_no_last_line_end(self):
        self.write("one.out", "FOUND\nS+G")
        self.script("regress", FIND, "--cases", ".")

    def test_a_flood_is_stopped(self):
        self.assertRegex(self.regress("yes"), r"^WA.*\n.*stopped after printing")

    def test_a_hang_with_closed_pipes_is_stopped(self):
        self.assertRegex(self.regress("echo hi; exec sleep 100 >&- 2>&-"), "(?s)^TLE.*stdout: hi")

    def test_a_daemon_that_holds_the_pipes_does_not_count(self):
        self.assertRegex(self.regress("setsid sleep 5 & sleep 0.2; cat one.out", 0), "^AC")

    def test_a_saved_answer_may_have_any_line_ends(self):
        self.write("one.out", "FOUND\rS+G\r".encode("utf-16"))
        self.script("regress", FIND, "--cases", ".")

    def test_why_a_solver_cannot_start(self):
        for text, mode, words in [
            ("#!/bin/sh\r\n", 0o755, "CRLF"),
            ("#!/usr/bin/env sh\r\n", 0o755, "CRLF"),
            ("#!/absent/sh\n", 0o755, "interpreter in its line"),
            ("#!/bin/sh\n", 0o644, "chmod +x"),
            ("print(1)\n", 0o755, "not a program"),
        ]:
            (self.folder / self.write("mine", text)).chmod(mode)
            self.assert_mistake(words, "regress", FIND, "--cases", ".", "--", "./mine")
        self.assert_mistake("write ./mine", "regress", FIND, "--cases", ".", "--", "mine")
        self.assert_mistake("quotes", "regress", FIND, "--", f"{sys.executable} mine")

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
        for name, status in {"TERM": 143, "HUP": 129, "QUIT": 131, "INT": -2}.items():
            shell = f"sleep 100 & echo $! > pid; sleep 0.2; kill -{name} $PPID; wait"
            self.regress(shell, status)
            self.assert_child_is_gone()

    def test_nohup(self):
        line = "nohup regress.py find-path --cases . -- sh -c 'kill -HUP $PPID; cat one.out'"
        self.assertIn("1 passed", self.shell(line).stdout)

    def test_closed_and_full_streams(self):
        for line, status in {
            "regress.py find-path --cases . -- cat one.out <&- 2>&-": 0,
            "regress.py find-path --cases . -- cat one.out >&-": 2,
            "regress.py find-path --cases . -- cat one.out > /dev/full": 2,
            "stress.py find-path -- false 2> /dev/full": 1,
            "generate.py find-path --size 0x0 2> /dev/full": 2,
            "generate.py find-path --size 999x999 | true; exit $PIPESTATUS": 141,
            "render.py <&-": 2,
            "convert.py find-path <&-": 2,
        }.items():
            self.assertEqual(self.shell(line).returncode, status, line)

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
