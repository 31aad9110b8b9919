import contextlib
import io
from unittest import mock

from harness import ScriptTest

# isort: split
from support.bench import race
from support.maze.problems import MIRROR


class Bench(ScriptTest):
    def test_the_baselines_build_and_agree_with_us(self):
        table = self.script("bench", "--side", 50, 101, "--rounds", 1).stdout
        self.assertEqual(table.count("| geometric mean"), 6)
        self.assertRegex(table, r"\| crowded +(\| +\d+\.\d+ ){7}\|")

    def table(self, run):
        with (
            mock.patch("support.bench.race.run", run),
            contextlib.redirect_stdout(io.StringIO()) as out,
        ):
            race.table(MIRROR, 5, 2, 1, self.folder)
        return [row.replace("|", " ").split() for row in out.getvalue().splitlines()]

    def test_a_ratio_is_their_time_over_ours(self):
        def run(_stopwatch, solver, _maze, _stdout):
            seconds = {"tuned": 0.003, "plain": 0.008}.get(solver.rpartition(".")[2], 0.002)
            return race.Cost(seconds, int(seconds * 1e9)), b"the same answer"

        rows = self.table(run)
        self.assertIn(["crowded", "2.0", "3.0", "8.0", "1.50", "4.00", "2.0", "3.0"], rows)
        self.assertIn(["geometric", "mean", "1.50", "4.00"], rows)

    def test_answers_that_differ_stop_it(self):
        with self.assertRaisesRegex(SystemExit, "the answers differ"):
            self.table(lambda _stopwatch, solver, *_: (race.Cost(1, 1), solver.encode()))

    def test_mistakes(self):
        self.assert_mistake("above 0", "bench", MIRROR.name, "--rounds", 0)
