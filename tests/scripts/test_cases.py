"""Which cases regress.py finds, and what it does about a faulty one."""

import os
from unittest import mock

from harness import FIND, MIRROR, ROOT, SHORTEST, CaseTest, ScriptTest, solver

# isort: split
from support.judge import cases, suite
from support.judge.plan import Plan
from support.judge.verdict import Solver
from support.maze.problems import PROBLEMS


class Folders(ScriptTest):
    def add(self, maze, answer):
        self.write(maze, "S.G\n")
        self.write(answer, "FOUND\nS+G\n")

    def names(self, *arguments):
        done = self.script("regress", *arguments)
        notes = done.stderr.partition("slowest: ")[0]
        return [line.split("ms  ")[1] for line in done.stdout.splitlines()[:-1]], notes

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
        self.write("a\nb.out", "")
        self.assert_mistake(r"a\nb.out is empty", "regress", FIND, "--cases", ".")


class OneMaze(ScriptTest):
    def test_the_maze_from_stress_can_be_run_again(self):
        for program, wrong, right in [
            (FIND, "west_before_south", "recursion"),
            (SHORTEST, "depth_first", "breadth_first"),
        ]:
            self.write("small.txt", self.script("stress", program, *solver(wrong), status=1).stdout)
            arguments = "regress", program, "--cases", "small.txt"
            no_rust = {**os.environ, "PATH": ""}
            done = self.script(*arguments, *solver(wrong), status=1, env=no_rust)
            self.assertRegex(
                done.stdout, r"(?s)^every [^\n]*\nWA +\d+ ms  small\n.*\n0 passed, 1 failed\n$"
            )
            self.script(*arguments, *solver(right), env=no_rust)

    def test_the_reference_runs_the_search_that_is_asked(self):
        arguments = "regress", FIND, "--cases", self.write("maze", "S.\n.G\n")
        self.script(*arguments, "--search", "stack", "--", "printf", r"FOUND\nS.\n+G")
        self.script(*arguments, "--", "printf", r"FOUND\nS.\n+G", status=1)

    def test_its_saved_answer_is_checked_and_other_cases_are_not(self):
        for name, text in {"a.txt": "SG\n", "b.in": "SG\n", "b.out": ""}.items():
            self.write(name, text)
        arguments = "regress", FIND, "--cases", "a.txt", "--", "printf", r"FOUND\nSG"
        self.script(*arguments)
        self.write("a.ANS", "mine\n")
        self.assert_mistake("wrong in a.ANS", *arguments)

    def test_a_maze_in_another_form(self):
        arguments = "regress", FIND, "--cases", self.write("maze", "1 3\ns, ., g\n")
        self.script(*arguments, *solver("recursion"))
        self.script(*arguments)

    def test_mistakes(self):
        self.write("bad.in", "S?G\n")
        self.assert_mistake("line 1, column 2", "regress", FIND, "--cases", "bad.in", "--", "cat")
        self.assert_mistake("like an answer", "regress", FIND, "--cases", self.write("a.out", "x"))
        self.write("a.in", "sf\n")
        self.write("b.args", "--length")
        self.assert_mistake("--length", "regress", SHORTEST, "--cases", self.write("b.in", "sf\n"))


class Forms(CaseTest):
    def given(self, program, maze):
        """What a solver that fails gets to read."""
        self.write("maze", maze)
        self.write("got", "")
        arguments = program, "--cases", "maze", "--", "sh", "-c", "cat >> got; echo ---- >> got"
        self.script("regress", *arguments, status=1)
        return (self.folder / "got").read_bytes().decode().split("----\n")

    def test_a_solver_gets_plain_rows(self):
        for maze, rows in {
            "\ufeffs*\r\n f": "s*\n f\n",
            "s\n f\n": "s \n f\n",
            "s f\n*\n\n": "s f\n*  \n   \n",
            "s*  \n f  \n": "s*\n f\n",
            "sf\n**\n**\n": "sf \n** \n** \n",
            "\n***\ns*f": "   \n***\ns*f\n",
            "s\n *\nf\n": "s  \n * \nf  \n",
            "****\n*sf*\n****\n": "****\n*sf*\n****\n",
        }.items():
            self.assertEqual(self.given(SHORTEST, maze)[0], rows)

    def test_a_program_may_read_what_else_the_file_holds(self):
        self.assertEqual(self.given(FIND, "1 2\nSG\n")[:2], ["SG\n", "1 2\nSG\n"])
        reads_a_size = "read rows columns && read row && echo FOUND && echo $row"
        self.on_case(FIND, "1 2\nSG\n", "FOUND\nSG\n", "--", "sh", "-c", reads_a_size, status=0)
        answer = '{"#|#", "#|#", "#|#" }'
        for command in solver("follow_the_beam"), ["--", "echo", answer]:
            self.on_case(MIRROR, '{"#.#", "#.#", "#.#"}', answer, *command, status=0)

    def test_an_answer_to_a_list_may_be_saved_in_any_form(self):
        for saved in '{"#|#","#|#","#|#"}', '{ "#|#",\n "#|#",\n "#|#" }', "3\n#|#\n#|#\n#|#":
            for command in solver("follow_the_beam"), ["--", "cat", "one.out"]:
                self.on_case(MIRROR, '{"#.#","#.#","#.#"}', saved, *command, status=0)
            self.on_case(MIRROR, '{"#.#","#.#","#.#"}', saved.replace("|", "-"), status=2)

    def test_a_method_gets_plain_rows_under_any_size_line(self):
        method = ROOT / "tests/scripts/methods/hw5/Solver.java"
        self.on_case(SHORTEST, "3 3\ns\n**\nf\n", "RRDDLL\n", "--source", method, status=0)

    def test_stripped_spaces_fail_no_right_solver_and_pass_no_wrong_one(self):
        maze = "s\n**\nf *\n"
        self.on_case(SHORTEST, "s\n*\nf\n", "NO PATH\n", "--", "echo", "NO PATH", status=2)
        self.on_case(SHORTEST, maze, "NO PATH\n", *solver("breadth_first"), status=0)
        self.on_case(SHORTEST, "s\n**\n  f", "RRDD\n", *solver("breadth_first"), status=0)
        self.on_case(SHORTEST, "s\n**\n  f", "RRDD\n", "--", "echo", "NO PATH", status=1)

    def test_a_case_that_asks_more_than_the_statement_is_named(self):
        done = self.on_case(SHORTEST, "1 2\nsf\n", "R\n", "--", "false", status=1)
        self.assertIn("asks more than the statement does: it is not a square", done.stdout)
        done = self.on_case(SHORTEST, "s*\n f\n", "DR\n", "--", "false", status=1)
        self.assertNotIn("asks more", done.stdout)


class FaultyCases(CaseTest):
    def test_a_wrong_saved_answer_stops_the_run_whatever_the_solver_prints(self):
        for program, maze, saved in [
            (MIRROR, "#.#\n#.#\n#.#\n", "#|#\n#.#\n#|#\n"),
            (MIRROR, "3 3\n#.#\n#.#\n#.#\n", "#|#\n#.#\n#|#\n"),
            (FIND, "S.G\r\n", "FOUND\nS.G\n"),
            (FIND, "S, ., G\n", "FOUND\nS.G\n"),
            (SHORTEST, "s  \n * \n  f\n", "DDUDRR\n"),
            (SHORTEST, "s \n f\n", "NO PATH\n"),
        ]:
            for command in ["--", "cat", "one.out"], ["--", "false"], []:
                done = self.on_case(program, maze, saved, *command, status=2)
                self.assertIn("the saved answer is wrong in one.out", done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_large_saved_answer_is_checked_with_rust_or_without(self):
        maze = "s" + " " * 599 + "\n" + (" " * 600 + "\n") * 598 + " " * 599 + "f\n"
        self.write("one.in", maze)
        for extra, status in ("", 0), ("UD", 2):
            self.write("one.out", "R" * 599 + "D" * 599 + extra)
            for rustc in "rustc", "no-such-compiler":
                arguments = SHORTEST, "--cases", ".", "--", "/bin/cat", "one.out"
                env = {**os.environ, "RUSTC": rustc}
                self.script("regress", *arguments, status=status, env=env)

    def test_a_faulty_case_stops_the_run_before_any_solver_starts(self):
        self.write("two.in", "S?G\n")
        self.assert_mistake("two.in: ", "regress", FIND, "--cases", ".", "--", "touch", "ran")
        self.assertFalse((self.folder / "ran").exists())

    def test_a_saved_answer_of_another_search(self):
        done = self.on_case(FIND, "S.\n.G\n", "FOUND\nS.\n+G\n", *solver("recursion"), status=2)
        self.assertIn("fits with --search stack", done.stderr)

    def test_a_saved_answer_needs_no_last_line_end(self):
        self.write("one.out", "FOUND\nS+G")
        self.script("regress", FIND, "--cases", ".")

    def test_a_saved_answer_may_have_any_line_ends(self):
        self.write("one.out", "FOUND\rS+G\r".encode("utf-16"))
        self.script("regress", FIND, "--cases", ".")

    def test_two_saved_answers_that_disagree(self):
        self.write("one.ans", "FOUND\nS+G\n")
        self.write("one.out", "NO PATH\nS+G\n")
        for answer in "one.out", "one.ans":
            self.assert_mistake("in one.out", "regress", FIND, "--cases", ".", "--", "cat", answer)

    def test_two_saved_answers_that_agree(self):
        self.write("one.ans", "FOUND\n++G")
        self.on_one("cat one.out", 0)
        self.write("one.ans", "RD\n")
        self.on_case(SHORTEST, "s \n f\n", "DR\n", status=0)
        self.assertIn("one.out", self.on_case(SHORTEST, "s \n f\n", "RLDR\n", status=2).stderr)

    def test_an_empty_saved_answer(self):
        for empty in "", "\n", "\ufeff \r\n":
            self.write("one.out", empty)
            self.assert_mistake("one.out is empty", "regress", FIND, "--cases", ".", "--", "true")

    def test_any_right_saved_answer_serves(self):
        done = self.on_case(SHORTEST, "s \n f\n", "RD\n", "--", "echo", "DR", status=0)
        self.assertRegex(done.stderr, "^slowest")
        self.on_case(SHORTEST, "s \n f\n", "RD\n", status=0)


class TimeoutsInARow(ScriptTest):
    def verdicts(self, small, large=""):
        """Each letter is a case: T times out, and A passes. One that was hurried is t or a."""
        found = [
            cases.Case(letter, PROBLEMS[FIND], [], self.folder, [], is_generated=is_large)
            for letters, is_large in ((small, False), (large, True), ("A", False))
            for letter in letters
        ]

        def judge(solver, case):
            letter = {10: case.name, 2: case.name.lower()}[solver.timeout]
            return mock.Mock(verdict={"T": "TLE", "A": "AC"}[case.name], letter=letter)

        with mock.patch.object(suite, "judge", judge), mock.patch.object(cases, "generate") as made:
            made.side_effect = lambda case: case
            results = suite.run(
                Solver(None, None, 10), found, Plan(None, timeout=10, is_for_marks=True)
            )
            return "".join(result.letter for _, result in results)

    def test_after_three_it_is_hurried_until_a_case_ends_in_time(self):
        self.assertEqual(self.verdicts("ATTTTA", "A"), "ATTTtaAA")

    def test_a_case_that_ends_in_time_resets_the_count(self):
        self.assertEqual(self.verdicts("TTATTATTA"), "TTATTATTAA")

    def test_on_large_cases_they_hurry_only_those(self):
        self.assertEqual(self.verdicts("A", "TTTA"), "ATTTaA")
