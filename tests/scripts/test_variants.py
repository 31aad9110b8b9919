"""What the lab's handout allows, and the sentence that names a mistake."""

import re
import sys
from random import Random

from harness import FIND, MIRROR, ROOT, SHORTEST, SOLVERS, ScriptTest, solver

# isort: split
from support.judge import stress, variants
from support.judge.rules import Rules
from support.judge.variants import searches
from support.maze.problems import PROBLEMS

METHODS = ROOT / "tests/scripts/methods"
WORDS = (
    *("backwards", "swapped", "first move", "last move", "row and column", "wraps"),
    *("ignores the walls", "longer than", "only mazes with no path", "keeps out of"),
    *("when it pushes the goal", "after the goal", "never enters the goal", "the order [NESW]"),
    *("never says that it found", "a mark on the goal", "the path alone", "the start again"),
    *("beside the goal", "its crossings", "over mirrors", "an opening", "exchanged", "met before"),
    *("its mark,", "another search", "visits north first", "when it is pushed", "only once"),
)

JAVA = """import java.util.*;
public class Solver {
    public static String solve(char[][] grid) {
        int n = grid.length, start = 0, finish = 0;
        for (int row = 0; row < n; row++) for (int column = 0; column < n; column++) {
            if (grid[row][column] == 's') start = row * n + column;
            if (grid[row][column] == 'f') finish = row * n + column;
        }
        String[] pathTo = new String[n * n];
        pathTo[start] = "";
        Deque<Integer> queue = new ArrayDeque<>(Arrays.asList(start));
        int[] down = {-1, 1, 0, 0}, right = {0, 0, -1, 1};
        while (!queue.isEmpty()) {
            int v = queue.pollFirst();
            for (int d = 0; d < 4; d++) {
                int r = v / n + down[d], c = v % n + right[d];
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (grid[r][c] == '*' || pathTo[r * n + c] != null) continue;
                pathTo[r * n + c] = pathTo[v] + "UDLR".charAt(d);
                queue.add(r * n + c);
            }
        }
        String path = pathTo[finish];
        if (path == null) return null;
        return path;
    }
}"""
PYTHON = """def solve(grid):
    n = len(grid)
    start, finish = (divmod(sum(grid, []).index(end), n) for end in "sf")
    paths, queue = {start: ""}, [start]
    while queue:
        row, column = queue.pop(0)
        for move, down, right in zip("UDLR", (-1, 1, 0, 0), (0, 0, -1, 1)):
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < n and grid[r][c] != "*" and (r, c) not in paths:
                paths[r, c] = paths[row, column] + move
                queue.append((r, c))
    if finish not in paths:
        return None
    return paths[finish]
"""
REVERSED = "return new StringBuilder(path).reverse().toString();"
HOMEWORK = [
    ("backwards", ("return path;", REVERSED), ("paths[finish]", "paths[finish][::-1]")),
    ("swapped letters, with D for U, U for D:", ("UDLR", "DULR"), ("UDLR", "DULR")),
    (
        "first move",
        ("return path;", "return path.substring(1);"),
        ("paths[finish]", '"D" + paths[finish]'),
    ),
    (
        "last move",
        ("return path;", 'return path + "R";'),
        ("paths[finish]", "paths[finish][:-1]"),
    ),
    (
        "row and column",
        ("start = row * n + column", "start = column * n + row"),
        ("    paths, queue", "    finish = finish[::-1]\n    paths, queue"),
    ),
    (
        "wraps",
        (
            "if (r < 0 || c < 0",
            "int w = r * n + c; if (w < 0) continue; r = w / n; c = w % n; if (false",
        ),
        ("row + down, column + right", "(row + down) % n, (column + right) % n"),
    ),
    (
        "ignores the walls",
        ("'*'", "'#'"),
        ('grid[r][c] != "*"', 'grid[r][c] + grid[row][column] != "**"'),
    ),
    ("longer than", ("pollFirst", "pollLast"), ("pop(0)", "pop()")),
    ("only mazes with no path", ("return null;", 'return "";'), ("return None", "raise KeyError")),
    ("keeps out of the top row", ("r < 0", "r <= 0"), ("0 <= r", "0 < r")),
]

STACK = (METHODS / "MazeSolverWithStack.java").read_text()
PUSH = "if (isOpen(next[0], next[1])) stack.push(next);"
NORTH_VISITED_FIRST = (
    "{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}",
    "{r, c - 1}, {r + 1, c}, {r, c + 1}, {r - 1, c}",
)
MARKS_ON_PUSH = (
    PUSH,
    """if (!isOpen(next[0], next[1])) continue;
    stack.push(next);
    if (maze[next[0]][next[1]] != 'G') maze[next[0]][next[1]] = '+';""",
)
MARKS_THE_GOAL = ("return true;", "{ maze[r][c] = '+'; return true; }")
STOPS_ON_PUSH = ("stack.push(next);", "{ stack.push(next); if (isGoal(next)) return true; }")
FORGETS = "if (found = maze[r][c] == 'G') continue"
SKIPS_MARKED = ("maze[r][c] = '+';", "if (maze[r][c] == '+') continue; maze[r][c] = '+';")
IS_GOAL = "boolean isGoal(int[] at) { return maze[at[0]][at[1]] == 'G'; } boolean found;"
PYTHON_STACK = """import sys
grid = [list(row) for row in sys.stdin.read().split()]
stack, found = [(r, row.index("S")) for r, row in enumerate(grid) if "S" in row], False
while stack and not found:
    r, c = stack.pop()
    if grid[r][c] == "G":
        found = True
        continue
    grid[r][c] = "+"
    for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] in ".G":
            stack.append((y, x))
print("FOUND" if found else "NO PATH", *map("".join, grid), sep="\\n")
"""


class VariantTest(ScriptTest):
    def changed(self, name, text, *changes):
        for old, new in changes:
            self.assertIn(old, text)
            text = text.replace(old, new)
        return self.write(name, text)

    def stack(self, *changes):
        helper = ("private char[][] maze;", f"private char[][] maze; {IS_GOAL}")
        return "--source", self.changed("MazeSolverWithStack.java", STACK, helper, *changes)

    def assert_named(self, words, *arguments, by="stress"):
        """The report opens with these words, and has those of no other mistake."""
        options = ["--shrink-time", 0] if by == "stress" else []
        done = self.script(by, *options, *arguments, status=1)
        report = done.stdout if by == "regress" else re.split("shrunk to .*\n", done.stderr)[1]
        sentence, verdict = report.split("\n")[:2]
        if not words:
            self.assertRegex(sentence, "^(WA|RE)")
            return
        self.assertRegex(verdict, "^(WA|RE)", report)
        self.assertIn(words, sentence)
        others = [other for other in WORDS if re.search(other, sentence.replace(words, ""))]
        self.assertEqual(others, [], sentence)


class Homework(VariantTest):
    def test_each_mistake_in_java(self):
        for words, change, _ in HOMEWORK:
            with self.subTest(words):
                source = self.changed("Solver.java", JAVA, change)
                self.assert_named(words, SHORTEST, "--source", source)

    def test_each_mistake_in_python(self):
        for words, _, change in HOMEWORK:
            with self.subTest(words):
                source = self.changed("solver.py", PYTHON, change)
                self.assert_named(words, SHORTEST, "--source", source, by="regress")

    def test_two_mistakes_at_once_get_no_sentence(self):
        for first, second in (0, 1), (0, 7), (3, 6), (4, 5):
            source = self.changed("solver.py", PYTHON, HOMEWORK[second][2], HOMEWORK[first][2])
            self.assert_named("", SHORTEST, "--source", source)

    def test_a_pattern_does_not_keep_the_maze_large(self):
        source = self.changed("solver.py", PYTHON, HOMEWORK[9][2])
        done = self.script("stress", SHORTEST, "--source", source, status=1)
        self.assertIn("shrunk to 2x2\nevery output fits a search that keeps out", done.stderr)

    def test_a_maze_with_no_path_hides_no_other_mistake(self):
        source = self.changed("solver.py", PYTHON, HOMEWORK[0][2], HOMEWORK[8][2])
        self.assert_named("backwards", SHORTEST, "--source", source, by="regress")

    def test_a_crash_on_one_large_maze_with_no_path_is_no_pattern(self):
        self.write("big", "s" + " " * 39 + "\n" + (" " * 40 + "\n") * 37 + "*" * 40 + "\nf\n")
        source = self.changed(
            "solver.py", PYTHON, ("    paths, q", "    assert n < 40\n    paths, q")
        )
        self.assert_named("", SHORTEST, "--cases", "big", "--source", source, by="regress")

    def test_the_unchanged_solvers_are_right(self):
        for source in self.write("Solver.java", JAVA), self.write("solver.py", PYTHON):
            done = self.script("stress", SHORTEST, "--count", 30, "--source", source)
            self.assertRegex(done.stderr, "^stress.py: testing .*\nno difference on 30 mazes\n$")


class Handout(VariantTest):
    def test_each_reading_of_the_stack_passes_and_is_named(self):
        remembers = 'if (isOpen(next[0], next[1]) && seen.add(next[0] + "," + next[1]))'
        seen = ("boolean found;", "java.util.Set<String> seen = new java.util.HashSet<>();")
        leaves_the_start = ("            maze[r][c] = '+';\n", "")
        for reading, changes in [
            (
                "pushes north first, and marks a cell when it is popped",
                [MARKS_THE_GOAL, ("'+'", "' '")],
            ),
            ("visits north first, and marks a cell when it is popped", [NORTH_VISITED_FIRST]),
            ("pushes north first, and marks a cell when it is pushed", [MARKS_ON_PUSH]),
            (
                "visits north first, and marks a cell when it is pushed",
                [NORTH_VISITED_FIRST, MARKS_ON_PUSH, leaves_the_start, ("'+'", "'\u2022'")],
            ),
            (
                "leaves the start open",
                [("maze[r][c] = '+'", "if (maze[r][c] != 'S') maze[r][c] = 0")],
            ),
            ("pushes each cell only once", [("if (isOpen(next[0], next[1]))", remembers), seen]),
        ]:
            with self.subTest(reading):
                source = self.stack(*changes)
                self.assertIn(reading, self.script("stress", FIND, *source).stderr)
                self.script("stress", FIND, "--exact", "--shrink-time", 0, *source, status=1)

    def test_any_mark_passes_unless_exact(self):
        text = (METHODS / "MazeSolver.java").read_text()
        source = "--source", self.changed("MazeSolver.java", text, ("'+'", "'*'"))
        self.script("regress", FIND, *source)
        self.assert_named("its mark,", FIND, "--exact", *source)
        self.assert_named("a mark on the goal", FIND, "--exact", *self.stack(MARKS_THE_GOAL))

    def test_one_reading_must_fit_all_the_mazes(self):
        pushed, visited = (f"new int[][] {{{steps}}}" for steps in NORTH_VISITED_FIRST)
        source = self.stack((pushed, f"maze.length > 20 ? {pushed} : {visited}"))
        done = self.script("regress", FIND, "--fail-fast", *source, status=1)
        self.assertIn("held to a stack that visits north first", done.stderr)

    def test_a_failure_is_explained_against_the_reading_that_fits_best(self):
        source = self.stack(NORTH_VISITED_FIRST, MARKS_ON_PUSH, ("r >= 0", "r > 0"))
        done = self.script("stress", FIND, "--shrink-time", 0, *source, status=1)
        nearest = "nearest: a stack that visits north first, and marks a cell when it is pushed"
        self.assertIn(nearest, done.stderr)
        self.assertNotIn("watch.py", done.stderr)

    def test_a_program_is_held_to_our_statement(self):
        stack = FIND, "--search", "stack"
        self.assert_named("marks a cell when it is pushed", *stack, *solver("marks_on_push"))
        source = self.changed("mine.py", PYTHON_STACK, ('"+"', '"*"'))
        self.assert_named("its mark,", *stack, "--source", source)

    def test_the_telling_mazes_part_every_two_readings(self):
        problem = PROBLEMS[FIND]
        allowed = [v for v in Rules(problem, "stack", True).variants() if v.allowed_answer]
        telling = variants.of(problem).telling_mazes
        answers = {tuple(map(variant.allowed_answer, telling)) for variant in allowed}
        self.assertEqual((len(allowed), len(answers)), (12, 12))

    def test_with_nothing_changed_a_variant_is_the_reference(self):
        problem = PROBLEMS[FIND]
        for maze in stress.mazes(problem, 200, 12, Random(1)):
            for search, answers in {
                "recursion": searches.by_recursion(maze, "NESW"),
                "unmark": searches.by_recursion(maze, "NESW", dead_end="x"),
                "stack": searches.by_stack(maze, "NESW", searches.Marking.POPPED),
            }.items():
                self.assertEqual(list(answers), [problem.answer(maze, search)])


class Stack(VariantTest):
    def test_each_mistake_in_java(self):
        goes_on = [
            ("return true;", "{ found = true; continue; }"),
            ("return false", "return found"),
        ]
        for words, changes in [
            ("when it pushes the goal", [STOPS_ON_PUSH]),
            ("when it pushes the goal", [NORTH_VISITED_FIRST, MARKS_ON_PUSH, STOPS_ON_PUSH]),
            ("after the goal", goes_on),
            ("never enters the goal", [('".SG"', '".S"')]),
            ("never says that it found", [("return true", "break")]),
            ("only mazes with no path", [("!stack.isEmpty()", "stack != null")]),
            ("after the goal", [("if (maze[r][c] == 'G') return true", FORGETS), goes_on[1]]),
            ("fits a queue", [("stack.push(next)", "stack.add(0, next)"), SKIPS_MARKED]),
        ]:
            with self.subTest(words):
                self.assert_named(words, FIND, *self.stack(*changes))

    def test_each_mistake_in_python(self):
        stack = FIND, "--search", "stack"
        self.assert_named("when it pushes the goal", *stack, *solver("stops_on_pushing_the_goal"))
        for words, change in [
            ("after the goal", (" and not found", "")),
            ("never enters the goal", ('".G"', '"."')),
        ]:
            source = self.changed("mine.py", PYTHON_STACK, change)
            self.assert_named(words, *stack, "--source", source, by="regress")


class Others(VariantTest):
    def test_the_recursion(self):
        self.assert_named("beside the goal", FIND, *solver("goal_seen_too_early"))
        self.assert_named("the start again", FIND, *solver("start_entered_again"))
        text = (SOLVERS / "find-path-unmark/accepted/recursion_that_unmarks.py").read_text()
        source = self.changed("mine.py", text, ('"x"', '"."'))
        self.assert_named("the path alone", FIND, "--max-size", 6, "--source", source)

    def test_the_beam(self):
        self.assert_named("its crossings", MIRROR, *solver("crossing_only_one_way"))
        self.assert_named("met before", MIRROR, *solver("mirror_used_once"))
        text = (SOLVERS / MIRROR / "accepted/follow_the_beam.py").read_text()
        for words, change in [
            ("exchanged", ('"|" if down else "-"', '"-" if down else "|"')),
            ("an opening", ("while 0 <=", "r, c = r + down, c + right\nwhile 0 <=")),
        ]:
            self.assert_named(words, MIRROR, "--source", self.changed("mine.py", text, change))
        drawing = f"{sys.executable} -S {solver('follow_the_beam')[-1]} | tr '/`' ++"
        self.assert_named("over mirrors", MIRROR, "--", "sh", "-c", drawing)

    def test_a_mistake_that_the_table_lacks_gets_no_sentence(self):
        for program, name in [
            (MIRROR, "height_for_width"),
            (MIRROR, "lit_cells_keyed_by_digits"),
            (MIRROR, "side_searched_one_short"),
            (FIND, "visited_keyed_by_height"),
            (FIND, "wraps_round_the_edge"),
            (SHORTEST, "cells_keyed_by_five_bits"),
            (SHORTEST, "guard_on_the_length"),
        ]:
            with self.subTest(name):
                self.assert_named("", program, "--fail-fast", *solver(name), by="regress")
