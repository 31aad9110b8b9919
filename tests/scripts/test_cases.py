"""Which cases regress.py finds, and what it does about a faulty one."""

import hashlib
import os

from harness import FIND, MIRROR, SHORTEST, CaseTest, ScriptTest, solver

# isort: split
from support.judge import cases

LARGE = {
    "find-path/corridors": "c46ec3d8e008",
    "find-path/corridors-from-the-last-corner": "b37a915c375e",
    "find-path/corridors-with-no-way-out": "c5efd505c122",
    "find-path/comb": "a930ab4977e9",
    "find-path/long-corridor": "3efe590e3baf",
    "find-path/long-corridor-down-the-columns": "c23d37a6a180",
    "find-path/open-room-with-no-way-out": "4f5a0fec42a3",
    "find-path/wide-scattered-walls": "31e0944e31d8",
    "find-path/tall-rooms": "e849ad4d194d",
    "shortest-path/open-room": "a8f274281042",
    "shortest-path/open-room-with-no-way-out": "c3d31020cd1d",
    "shortest-path/scattered-walls": "db83da6f84e3",
    "shortest-path/dense-walls": "a4b7d12e0262",
    "shortest-path/rooms": "66758a780254",
    "shortest-path/corridors-with-loops": "3491075103c2",
    "shortest-path/long-corridor": "ff896e78d9da",
    "shortest-path/long-corridor-down-the-columns": "be5ef1f0055f",
    "shortest-path/longest-corridor": "c5296241ea4c",
    "shortest-path/long-corridor-into-a-room": "a592fc89b5b9",
    "shortest-path/near-tie": "63cfc06bd923",
    "shortest-path/near-tie-from-the-finish": "e961b86ff288",
    "shortest-path/wide-frontier": "9599e0934732",
    "shortest-path/wide-frontier-from-the-finish": "704c822e26e3",
}
"""The start of the SHA-256 of each large maze and its answer."""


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
            self.assertRegex(done.stdout, r"(?s)^WA +\d+ ms  small\n.*\n0 passed, 1 failed\n$")
            self.script(*arguments, *solver(right), env=no_rust)

    def test_the_reference_runs_the_search_that_is_asked(self):
        arguments = "regress", FIND, "--cases", self.write("maze", "S.\n.G\n")
        self.script(*arguments, "--search", "stack", "--", "printf", r"FOUND\nS.\n+G")
        self.script(*arguments, "--", "printf", r"FOUND\nS.\n+G", status=1)

    def test_its_saved_answer_is_used_and_other_cases_are_not(self):
        for name, text in {"a.txt": "SG\n", "a.ANS": "mine\n", "b.in": "SG\n", "b.out": ""}.items():
            self.write(name, text)
        self.script("regress", FIND, "--cases", "a.txt", "--", "echo", "mine")

    def test_a_maze_in_another_form(self):
        arguments = "regress", FIND, "--cases", self.write("maze", "1 3\ns, ., g\n")
        self.script(*arguments, "--", "printf", r"FOUND\n++G")
        # Our build against itself would prove nothing.
        self.assert_mistake("only plain rows", *arguments)

    def test_mistakes(self):
        self.write("bad.in", "S?G\n")
        self.assert_mistake("line 1, column 2", "regress", FIND, "--cases", "bad.in", "--", "cat")
        self.assert_mistake("like an answer", "regress", FIND, "--cases", self.write("a.out", "x"))
        self.write("a.in", "sf\n")
        self.write("b.args", "--length")
        self.assert_mistake("--length", "regress", SHORTEST, "--cases", self.write("b.in", "sf\n"))


class FaultyCases(CaseTest):
    def test_a_wrong_saved_answer_is_not_the_solver_s_fault(self):
        for program, maze, saved, name in [
            (MIRROR, "#.#\n#.#\n#.#\n", "#|#\n#.#\n#|#\n", "follow_the_beam"),
            (MIRROR, "3 3\n#.#\n#.#\n#.#\n", "#|#\n#.#\n#|#\n", None),
            (FIND, "S.G\r\n", "FOUND\nS.G\n", "recursion"),
            (SHORTEST, "s \n f\n", "RLDR\n", "breadth_first"),
            (SHORTEST, "s \n f\n", "NO PATH\n", "breadth_first"),
        ]:
            command = solver(name) if name else ["--", "printf", "#|#\n#|#\n#|#"]
            done = self.on_case(program, maze, saved, *command, status=2)
            self.assertIn("the saved answer is wrong", done.stderr)

    def test_a_saved_answer_of_another_search(self):
        done = self.on_case(FIND, "S.\n.G\n", "FOUND\nS.\n+G\n", *solver("recursion"), status=2)
        self.assertIn("fits with --search stack", done.stderr)

    def test_both_wrong(self):
        done = self.on_case(FIND, "S.G\n", "FOUND\nS.G\n", "--", "echo", "NO PATH", status=1)
        self.assertIn("the saved answer is wrong too", done.stdout)

    def test_a_case_that_is_not_plain_rows(self):
        for maze, words in ("\ufeffs*\n f\n", "byte-order mark"), ("s\n f\n", "stripped"):
            done = self.on_case(SHORTEST, maze, "DR\n", "--", "sh", "-c", "cat > got", status=1)
            self.assertRegex(done.stdout, f"not plain rows.*{words}")
            self.assertEqual((self.folder / "got").read_bytes(), maze.encode())
        done = self.on_case(SHORTEST, "s*\n f\n", "DR\n", "--", "true", status=1)
        self.assertNotIn("plain", done.stdout)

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
            self.assert_mistake("disagree", "regress", FIND, "--cases", ".", "--", "cat", answer)

    def test_two_saved_answers_that_agree(self):
        self.write("one.ans", "FOUND\n++G")
        self.on_one("cat one.out", 0)
        self.write("one.ans", "RD\n")
        self.on_case(SHORTEST, "s \n f\n", "DR\n", status=0)
        self.assertIn("disagree", self.on_case(SHORTEST, "s \n f\n", "RLDR\n", status=2).stderr)

    def test_an_empty_saved_answer(self):
        for empty in "", "\n", "\ufeff \r\n":
            self.write("one.out", empty)
            self.assert_mistake("one.out is empty", "regress", FIND, "--cases", ".", "--", "true")

    def test_a_match_with_a_wrong_saved_answer_passes_with_one_warning(self):
        for program, maze, saved in [
            (FIND, "S.G\n", "FOUND\nS.G\n"),
            (FIND, "1 3\nS.G\n", "FOUND\nS.G\n"),
            (MIRROR, "#.#\n#.#\n#.#\n", "#|#\n#.#\n#|#\n"),
            (SHORTEST, "s \n f\n", "RLDR\n"),
            (SHORTEST, "s \n f\n", "NO PATH\n"),
        ]:
            self.write("two.in", maze)
            self.write("two.out", saved)
            done = self.on_case(program, maze, saved, "--", "cat", "one.out", status=0)
            self.assertEqual(done.stderr.count("the statement gives another answer"), 1)
            self.assertIn("one, two passed", done.stderr)

    def test_a_right_saved_answer_gets_no_warning(self):
        done = self.on_case(SHORTEST, "s \n f\n", "RD\n", "--", "echo", "DR", status=0)
        self.assertRegex(done.stderr, "^slowest")


class LargeCases(ScriptTest):
    def test_they_stay_as_judges_have_them(self):
        digests = {}
        for program in FIND, SHORTEST:
            for case in cases.generated(program, []):
                digest = hashlib.sha256(case.maze() + case.answer().encode()).hexdigest()
                digests[case.name.removeprefix("large/")] = digest[:12]
        self.maxDiff = None
        self.assertEqual(digests, LARGE)
