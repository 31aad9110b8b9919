from harness import MIRROR, ScriptTest


class Bench(ScriptTest):
    def test_the_baselines_build_and_agree_with_us(self):
        table = self.script("bench", "--side", 50, 101, "--rounds", 1).stdout
        self.assertEqual(table.count("| geometric mean"), 6)
        self.assertRegex(table, r"\| crowded +(\| +\d+\.\d+ ){7}\|")

    def test_mistakes(self):
        self.assert_mistake("above 0", "bench", MIRROR, "--rounds", 0)
