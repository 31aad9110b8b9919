import shutil
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

from harness import ROOT, SHORTEST, ScriptTest

# isort: split
import check_path
from support.maze.programs import binary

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
            "RD": "move 2 (D) hits the wall at row 1, column 1",
            "DL": "move 2 (L) leaves the maze from row 1, column 0",
            "U": "move 1 (U) leaves the maze",
            "RRR": "move 3 (R) leaves the maze",
            "DDD": "move 3 (D) leaves the maze",
            "DDR": "stops short of the finish, at row 2, column 1",
            "RLDDRR": "too long: 6 moves, where 4 will do",
            "DDRRU": "too long: it goes on past the finish",
            "NO PATH": "there is one of length 4",
            "DD RR": "character 3, ' ', is not",
            "R\n\0": r"character 3, '\x00', is not",
            "NO PATH\n\0": r"character 9, '\x00', is not",
            "Right, then down": "character 2, 'i', is not",
            "": "empty",
        }.items():
            self.assertIn(words, self.check(1, output))

    def test_own_trouble_is_status_3(self):
        self.assertIn("saved answer is wrong", self.check(3, "DDRR", "RLDDRR"))
        self.assertIn("saved answer is wrong", self.check(3, "DDRR", "NO PATH"))
        self.assertIn("saved answer is wrong", self.check(3, "DDUDRR", "DDUDRR"))
        self.assertIn("saved answer is wrong", self.check(3, "NO PATH", "NO PATH"))
        self.assertIn("saved answer is wrong", self.check(3, "DDRR", "DRDR"))
        self.assertIn("line 1, column 2", self.check(3, "R", "R", "s#\n#f\n"))
        self.check(0, "DDRR")
        self.assertIn("absent", self.script("check_path", "in", "absent", "ans", status=3).stderr)
        for usage in (
            ["in"],
            ["in", "out", "ans", "report", "-x"],
            ["in", "ans", "absent/", "a", "b"],
        ):
            self.assertIn("see --help", self.script("check_path", *usage, status=3).stderr)
        self.assertIn(
            "limit", self.script("check_path", "/dev/zero", "out", "ans", status=3).stderr
        )

    def test_a_maze_in_any_form_that_the_program_reads(self):
        self.check(0, "UURRDD", "UURRDD", "3 3\r\n\r\n *\r\nS*F\r\n")
        self.assertEqual(self.check(0, "DRRRR", "DRRRR", "s\n    f"), "ok\n")

    def test_no_verdict_rests_on_stripped_spaces(self):
        self.assertIn("size line", self.check(3, "DDRRUU", "DDRRUU", "s*f\n *\n"))
        maze = " s\n *\n f\n"
        self.check(0, "LDDR", "LDDR", maze)
        self.assertIn("size line", self.check(3, "RDDL", "LDDR", maze))
        self.check(1, "RRDDLL", "LDDR", maze)

    def test_it_reads_odd_and_damaged_mazes_just_as_the_program_does(self):
        random, read = Random(1), 0
        mazes = [path.read_bytes() for path in sorted(ROOT.glob("testdata/*/shortest-path/*.in"))]
        debris = [
            b"",
            b"",
            b" ",
            b"\n",
            b"\n",
            b"\r",
            b"\xa0",
            b"\xef\xbb\xbf",
            b"*",
            b"3",
            b"\f",
            b"t\n",
        ]
        for _ in range(2000):
            maze = bytearray(random.choice(mazes))
            for _ in range(random.randrange(3)):
                at = random.randrange(len(maze) + 1)
                maze[at : at + random.randrange(2)] = random.choice(debris)
            command = [binary(SHORTEST), "--draw"]
            done = subprocess.run(command, input=maze, capture_output=True, check=False)
            with self.subTest(maze):
                if done.returncode != 0:
                    self.assertRaises(check_path.Trouble, check_path.read_maze, bytes(maze))
                    continue
                rows = check_path.read_maze(bytes(maze)).rows
                self.assertEqual(rows, done.stdout.decode().replace("+", " ").splitlines()[1:])
                read += 1
        self.assertGreater(read, 500)

    def test_testlib(self):
        self.check(1, "RD")
        call = ["--testset", "tests", "--group", "1", "in", "out", "ans", "report"]
        self.assertIn("hits the wall", self.script("check_path", *call, status=1).stdout)
        self.assertIn("hits the wall", (self.folder / "report").read_text())
        for status, outcome, output, answer in [
            (0, "accepted", "RRDD", "DDRR"),
            (1, "wrong-answer", "<&", "DDRR"),
            (3, "fail", "DDRR", "R"),
        ]:
            message = self.check(status, output, answer)
            self.script("check_path", *call, "-appes", status=status)
            report = ElementTree.parse(self.folder / "report").getroot()
            self.assertEqual((report.get("outcome"), report.text), (outcome, message.strip()))

    def test_only_spaces_and_line_ends_may_stand_round_the_moves(self):
        self.check(0, "\n\t RRDD \r\n")
        self.check(1, "RRDD\f")

    def test_endless_output_and_broken_streams(self):
        self.check(1, "RD")
        for line, status in {
            "yes D | check_path.py in ans .": 43,
            "check_path.py in /dev/zero ans": 1,
            "check_path.py in ans ans 2> /dev/full > /dev/full": 0,
            "check_path.py in out ans 2> /dev/full": 1,
            "check_path.py in ans ans >&- 2>&-": 0,
            "check_path.py in ans . <&-": 3,
        }.items():
            self.assertEqual(self.shell(line).returncode, status, line)

    def test_kattis(self):
        files = [self.write("in", MAZE), self.write("ans", "DDRR\n"), "./"]
        self.script(
            "check_path",
            *files,
            "case_sensitive",
            "space_change_sensitive",
            stdin="RRDD",
            status=42,
        )
        self.script("check_path", *files, stdin="RRDD\n", status=42)
        self.script("check_path", *files, stdin="RD\n", status=43)
        self.assertIn("hits the wall", (self.folder / "judgemessage.txt").read_text())

    def team_message(self, maze, answer, output):
        files = [self.write("in", maze), self.write("ans", answer), "./"]
        self.script("check_path", *files, stdin=output, status=43)
        return (self.folder / "teammessage.txt").read_text()

    def test_a_team_learns_the_kind_of_fault_and_nothing_of_the_case(self):
        other = "    \n  * \n   s\nf   \n", "DLLL\n"
        for message, output, other_output in [
            ("the path hits a wall", "RD", "UL"),
            ("the path leaves the maze", "U", "DD"),
            ("the path stops short of the finish", "D", "LL"),
            ("the path is too long", "RLDDRR", "DLLLU"),
            ("there is a path", "NO PATH", "NO PATH"),
            ("the output is empty", "", "\n"),
            ("the output is not one line of U, D, L and R, nor NO PATH", "s", "DL*"),
            ("the output is far too long", "D" * (2 << 20), "L" * (3 << 20)),
        ]:
            self.assertEqual(self.team_message(MAZE, "DDRR\n", output), f"{message}\n")
            self.assertEqual(self.team_message(*other, other_output), f"{message}\n")

    def test_a_team_is_not_told_of_a_wrong_saved_answer(self):
        files = [self.write("in", MAZE), self.write("ans", "RLDDRR\n"), "./"]
        self.script("check_path", *files, stdin="DDRR", status=3)
        self.assertFalse((self.folder / "teammessage.txt").exists())

    def test_the_file_works_alone(self):
        shutil.copy(ROOT / "scripts/check_path.py", self.folder)
        self.check(0, "RRDD", maze="3 3\ns\n *\n  f\n")
        command = [sys.executable, "check_path.py", "in", "out", "ans"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, b"ok\n"))
