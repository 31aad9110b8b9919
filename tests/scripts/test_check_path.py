import shutil
import subprocess
import sys

from harness import ROOT, ScriptTest

MAZE = "s  \n * \n  f\n"


class CheckPath(ScriptTest):
    def check(self, status, output, answer="DDRR\n", maze=MAZE):
        files = [self.write("in", maze), self.write("out", output), self.write("ans", answer)]
        return self.script("check_path", *files, status=status).stderr

    def test_any_shortest_path_passes(self):
        for output in ("DDRR\n", "RRDD", " RRDD\r\n\n", "RRDD\n".encode("utf-16")):
            self.assertEqual(self.check(0, output), "ok\n")
        self.check(0, "NO PATH\n", "NO PATH\n", "s*\n*f\n")

    def test_the_statement_s_moves_pass_where_they_are_not_first(self):
        case = ROOT / "testdata/shortest-path/statement-moves-are-one-of-many.in"
        moves, answer = "RRRDDDDDDDDDRRRRRR\n", case.with_suffix(".out").read_text()
        self.assertNotEqual(moves, answer)
        self.check(0, moves, answer, case.read_text())

    def test_each_fault_is_named(self):
        for output, words in {
            "RD": "move 2 (D) hits the wall at row 2, column 2",
            "DL": "move 2 (L) leaves the maze from row 2, column 1",
            "U": "move 1 (U) leaves the maze",
            "RRR": "move 3 (R) leaves the maze",
            "DDD": "move 3 (D) leaves the maze",
            "DDR": "stops short of the finish, at row 3, column 2",
            "RLDDRR": "too long: 6 moves, where 4 will do",
            "DDRRU": "too long: it goes on past the finish",
            "NO PATH": "there is one of length 4",
            "DD RR": "character 3, ' ', is not",
            "": "empty",
        }.items():
            self.assertIn(words, self.check(1, output))

    def test_own_trouble_is_status_3(self):
        self.assertIn("saved answer is wrong", self.check(3, "DDRR", "RLDDRR"))
        self.assertIn("saved answer is wrong", self.check(3, "DDRR", "NO PATH"))
        self.assertIn("saved answer is wrong", self.check(3, "DDRR", "DRDR"))
        self.assertIn("line 1, column 2", self.check(3, "R", "R", "s#\n#f\n"))
        self.assertIn("absent", self.script("check_path", "in", "absent", "ans", status=3).stderr)
        self.assert_mistake("required", "check_path", "in")

    def test_a_maze_in_any_form_that_the_program_reads(self):
        self.check(0, "UURRDD", "UURRDD", "3 3\r\n\r\n *\r\nS*F\r\n")
        self.assertIn("taken as 3 x 3", self.check(0, "DDRRUU", "DDRRUU", "s*f\n *\n"))

    def test_kattis(self):
        files = [self.write("in", MAZE), self.write("ans", "DDRR\n"), "."]
        self.script("check_path", *files, stdin="RRDD\n", status=42)
        self.script("check_path", *files, stdin="RD\n", status=43)
        self.assertIn("hits the wall", (self.folder / "judgemessage.txt").read_text())

    def test_the_file_works_alone(self):
        shutil.copy(ROOT / "scripts/check_path.py", self.folder)
        self.check(0, "RRDD")
        command = [sys.executable, "check_path.py", "in", "out", "ans"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, b"ok\n"))
