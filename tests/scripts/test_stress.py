import os
import shlex
import signal
import subprocess
from random import Random

from harness import FIND, MIRROR, SHORTEST, ScriptTest, solver

# isort: split
from kattis.validate import fault
from support.judge import stress
from support.maze.problems import PROBLEMS


class RightSolvers(ScriptTest):
    def assert_passes(self, *arguments):
        done = self.script("stress", "--count", 80, *arguments, env={**os.environ, "PATH": ""})
        self.assertEqual((done.stdout, done.stderr), ("", "no difference on 80 mazes\n"))

    def test_each_passes_with_no_rust_at_hand(self):
        self.assert_passes(MIRROR, *solver("follow_the_beam"))
        self.assert_passes(FIND, *solver("recursion"))
        self.assert_passes(FIND, "--search", "stack", *solver("explicit_stack"))
        self.assert_passes(FIND, "--search", "unmark", *solver("recursion_that_unmarks"))
        self.assert_passes(SHORTEST, *solver("breadth_first"))

    def test_they_get_only_what_their_statement_allows(self):
        for name, problem in PROBLEMS.items():
            for maze in stress.mazes(problem, 300, 50, Random(1)):
                self.assertIsNone(fault(name, maze.text()), maze)
            for maze in stress.mazes(problem, 30, 9, Random(1)):
                for smaller in problem.smaller(maze):
                    self.assertIsNone(fault(name, smaller.text()), smaller)


class ClassicMistakes(ScriptTest):
    def assert_shrunk(self, most_cells, program, options, name):
        for seed in (1, 2):
            arguments = [program, "--seed", seed, "--shrink-time", 500, *options, *solver(name)]
            done = self.script("stress", *arguments, status=1)
            self.assertLessEqual(len(done.stdout.replace("\n", "")), most_cells, done.stdout)
            self.assertRegex(done.stderr, r"(?s)shrunk to .*expected +output")
        return done

    def test_depth_first_where_breadth_first_is_needed(self):
        done = self.assert_shrunk(16, SHORTEST, [], "depth_first")
        self.assertIn("too long", done.stderr)

    def test_crossing_not_drawn(self):
        done = self.assert_shrunk(16, MIRROR, [], "crossing_not_drawn")
        self.assertIn("expected '+'", done.stderr)

    def test_marking_on_push(self):
        self.assert_shrunk(4, FIND, ["--search", "stack"], "marks_on_push")

    def test_directions_in_another_order(self):
        self.assert_shrunk(4, FIND, [], "west_before_south")

    def test_rows_and_columns_swapped(self):
        self.assert_shrunk(12, MIRROR, [], "height_for_width")

    def test_another_search(self):
        done = self.assert_shrunk(4, FIND, [], "explicit_stack")
        self.assertIn("fits with --search stack", done.stderr)

    def test_a_failure_first_seen_on_a_large_maze(self):
        large = ["--count", 1, "--max-size", 30]
        self.assert_shrunk(16, MIRROR, ["--count", 4, "--max-size", 50], "crossing_not_drawn")
        self.assert_shrunk(4, FIND, ["--count", 4, "--max-size", 50], "west_before_south")
        done = self.script("stress", SHORTEST, *large, "--", "false", status=1)
        self.assertEqual(sorted(done.stdout), sorted("sf\n  \n"))
        self.assertIn("(30x30) fails; shrunk to 2x2\nRE: ended with exit status 1", done.stderr)


class Sizes(ScriptTest):
    def report(self, *solver):
        options = "--count", 1, "--max-size", 32, "--shrink-time", 2
        return self.script("stress", SHORTEST, *options, *solver, status=1).stderr

    def test_only_one_size_fails(self):
        shown = self.report(*solver("cell_compared_with_the_side"))
        self.assertRegex(shown, "only this size fails: .* at 32x32, and none at 31x31 or 33x33")

    def test_every_size_from_one_up_fails(self):
        right = shlex.join(map(str, solver("breadth_first")[1:]))
        line = f"cat > maze; test $(wc -l < maze) -lt 32 && {right} < maze"
        self.assertIn("it fails from this size up", self.report("--", "sh", "-c", line))

    def test_nothing_is_said_if_smaller_mazes_fail_too(self):
        self.assertNotIn("this size", self.report("--shrink-time", 1e-9, "--", "false"))


class WhatWasFoundIsKept(ScriptTest):
    """The solver fails once, and from then on hangs."""

    ARGUMENTS = (SHORTEST, "--count", 1, "--max-size", 9, "--timeout", 500)
    SOLVER = ("--", "sh", "-c", "test -e ran && exec sleep 500; touch ran; false")

    def test_when_the_time_for_shrinking_is_up(self):
        for time in (0, 0.3):
            arguments = [*self.ARGUMENTS, "--shrink-time", time, *self.SOLVER]
            done = self.script("stress", *arguments, status=1)
            self.assertEqual(len(done.stdout), 90)
            self.assertIn("shrunk to 9x9\nRE:", done.stderr)
            (self.folder / "ran").unlink()

    def test_when_it_is_stopped(self):
        command = self.command("stress", *self.ARGUMENTS, "--shrink-time", 500, *self.SOLVER)
        for number, status in (signal.SIGINT, -signal.SIGINT), (signal.SIGTERM, 143):
            with subprocess.Popen(
                command,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=self.folder,
            ) as running:
                self.assertIn(b"maze 1 (9x9) gets RE", running.stderr.readline())
                running.send_signal(number)
                self.assertEqual((len(running.stdout.read()), running.wait()), (90, status))
            (self.folder / "ran").unlink(missing_ok=True)


class Use(ScriptTest):
    def test_mistakes(self):
        self.assert_mistake("-- COMMAND", "stress", FIND)
        self.assert_mistake("-- COMMAND", "stress", FIND, "./solver")
        self.assert_mistake("cannot run './absent'", "stress", FIND, "--", "./absent")
        self.assert_mistake("find-path only", "stress", MIRROR, "--search", "stack", "--", "cat")
        self.assert_mistake("3 or more", "stress", MIRROR, "--max-size", 2, "--", "cat")
        self.assert_mistake("above 0", "stress", MIRROR, "--count", 0, "--", "cat")

    def test_the_seed_decides_the_mazes(self):
        def first_maze(*seed):
            options = "--count", 1, "--shrink-time", 0, *seed
            return self.script("stress", SHORTEST, *options, "--", "false", status=1).stdout

        self.assertEqual(first_maze(), first_maze("--seed", 1))
        (maze,) = stress.mazes(PROBLEMS[SHORTEST], 1, 50, Random(7))
        self.assertEqual(first_maze("--seed", 7), maze.text())
        self.assertNotEqual(first_maze("--seed", 7), first_maze())

    def test_a_terminal_shows_progress(self):
        self.assertIn(
            "maze 2 of 3", self.on_terminal("stress", FIND, "--count", 3, *solver("recursion"))
        )
