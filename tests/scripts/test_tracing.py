"""From a failure of a recursive findPath to its line."""

import re

from harness import FIND, ROOT, ScriptTest

METHODS = ROOT / "tests/scripts/methods"
CALLS_FIRST = [
    ("findPath(r, c + 1)", "findPath(r, ++c)", "its own parameters are"),
    ("findPath(r + 1, c)", "findPath(r++, c)", r"calls findPath\(.*the statement goes south"),
    ("findPath(r, c - 1)", "findPath(r - 1, c - 1)", "the statement goes west"),
    ("c < 0 ||", "c <= 0 ||", r"returns false, but \d,0 is (open|the goal)"),
    ("r >= maze.length", "r > maze.length", "throws the exception; .* is outside the maze"),
    ("== 'G') return true", "== 'G') return false", "returns false, but .* is the goal"),
    ("maze[r][c] == '#' || ", "", "goes on though .* is a wall"),
    (" || maze[r][c] == '+'", "", "goes on though .* is already marked"),
    ("'+') return false", "'+') return true", "returns true, but .* is (a wall|already marked)"),
    (
        "        return false;",
        "        return true;",
        "returns true; .* the statement returns false",
    ),
    ("if (findPath(r, c + 1)) return true", "findPath(r, c + 1)", "as its call to the east did"),
    ("if (findPath(r + 1, c))", "if (r + 2 < maze.length && findPath(r + 1, c))", "goes south"),
]
LOOKS_FIRST = [
    ("c < 0 ||", "c <= 0 ||", r"isOpen\(\d,0\) returned false"),
    ("row < 0 ||", "row <= 0 ||", "the checks before that"),
    ("way = 0", "way = 1", "the statement goes north"),
    ("way < 4", "way < 3", "the statement goes west"),
    (" || maze[r][c] == 'G';", ";", "which is the goal"),
    ("== '.' || maze[r][c] == 'G'", "!= '+'", "goes on though .* is a wall"),
    ("findPath(row, column)", "findPath(row, c)", "the statement goes (east|west)"),
    ("if (findPath(row, column)) return true", "return findPath(row, column)", "returns false;"),
    ("            return true;\n", "            return false;\n", "but .* is the goal"),
]


class Tracing(ScriptTest):
    def changed(self, name, old, new):
        """The file, and the line that differs."""
        right = (METHODS / f"{name}.java").read_text()
        self.assertEqual(right.count(old), 1, old)
        return self.write(f"{name}.java", right.replace(old, new)), right.split(old)[0].count(
            "\n"
        ) + 1

    def report(self, source, *options):
        return self.script(
            "stress", FIND, "--source", source, "--shrink-time", 0, *options, status=1
        ).stderr

    def test_each_mistake_s_line_is_named(self):
        for name, mistakes in ("CallsFirst", CALLS_FIRST), ("LooksFirst", LOOKS_FIRST):
            for old, new, words in mistakes:
                with self.subTest(name=name, new=new):
                    source, line = self.changed(name, old, new)
                    shown = self.report(source)
                    quoted = [int(number) for number in re.findall(r"(?m)^ +(\d+) \| ", shown)]
                    self.assertIn(line, quoted, shown)
                    self.assertLessEqual(len(quoted), 7, shown)
                    self.assertRegex(shown, words)

    def test_a_condition_is_quoted_whole(self):
        old = "if (maze[r][c] == '#' || maze[r][c] == '+') return false;"
        new = "if (maze[r][c] == '#' ||\n r < 0 ||\n maze[r][c] == 'S') {\n return false; }"
        source, line = self.changed("CallsFirst", old, new)
        self.assertIn(f"{line + 2} | maze[r][c] == 'S') {{", self.report(source))

    def test_a_call_outside_the_maze_is_quoted_with_the_line_that_throws(self):
        source, line = self.changed("LooksFirst", "findPath(row, column)", "findPath(r - 1, c)")
        self.assertRegex(self.report(source), f"(?s)throws the .*called from:\n +{line} ")

    def test_right_calls_and_wrong_marks(self):
        unmark = "        maze[r][c] = 'x'; return false;\n"
        source, _ = self.changed("LooksFirst", "        return false;\n", unmark)
        self.assertIn("the fault is in its marks", self.report(source, "--exact"))

    def test_a_class_that_sees_the_goal_without_a_call_is_not_blamed_for_that(self):
        sees = "if (maze[row][column] == 'G' || findPath(row, column))"
        source, _ = self.changed("LooksFirst", "if (findPath(row, column))", sees)
        self.assertIn("the fault is in its marks", self.report(source, "--search", "unmark"))

    def test_what_cannot_be_followed_is_left_alone(self):
        overloaded = (
            "(int r, int c) { return findPath(r, c, 0); }\nboolean findPath(int r, int c, int n) {"
        )
        wrong = (ROOT / "scripts/java/example/MazeSolver.java").read_text()
        wrong = re.sub(r"(findPath\(r[^)]*)\)", r"\1, 0)", wrong)
        self.write("MazeSolver.java", wrong.replace("(int r, int c) {", overloaded))
        stack = (METHODS / "MazeSolverWithStack.java").read_text().replace("WithStack", "")
        stack = self.write("stack/MazeSolver.java", stack)
        for arguments in ["MazeSolver.java"], [stack, "--search", "recursion"]:
            self.assertNotIn("findPath(", self.report(*arguments))

    def test_regress_traces_its_smallest_failure(self):
        for name in "abcd":
            self.write(f"{name}-large.in", "S" + "." * 300 + "\nG" + "#" * 300 + "\n")
        for name in "ef":
            self.write(f"{name}-small.in", "SG\n..\n")
        arguments = FIND, "--cases", ".", "--source", ROOT / "scripts/java/example"
        shown = self.script("regress", *arguments, status=1).stdout
        self.assertEqual(shown.count("the statement goes"), 1)
        self.assertRegex(shown, r"(?s)e-small.*MazeSolver.java:16 calls findPath\(1,0\).*f-small")
