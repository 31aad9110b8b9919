from harness import FIND, MIRROR, SHORTEST, ScriptTest, solver


class RightSolvers(ScriptTest):
    def assert_passes(self, program, options, traits):
        done = self.script("stress", program, "--count", 80, *options, *solver(program, *traits))
        self.assertEqual((done.stdout, done.stderr), ("", "no difference on 80 mazes\n"))

    def test_mirror_path(self):
        self.assert_passes(MIRROR, [], [])

    def test_find_path_that_marks_the_start(self):
        self.assert_passes(FIND, [], [])
        for search in ("stack", "unmark"):
            self.assert_passes(FIND, ["--search", search], [search])

    def test_shortest_path_with_other_ties(self):
        self.assert_passes(SHORTEST, [], [])


class ClassicMistakes(ScriptTest):
    def assert_shrunk(self, most_cells, program, options, traits):
        for seed in (1, 2, 3):
            arguments = [program, "--seed", seed, *options, *solver(program, *traits)]
            done = self.script("stress", *arguments, status=1)
            self.assertLessEqual(len(done.stdout.replace("\n", "")), most_cells, done.stdout)
            self.assertRegex(done.stderr, r"(?s)shrunk to .*expected:.*output:")
        return done

    def test_depth_first_where_breadth_first_is_needed(self):
        done = self.assert_shrunk(16, SHORTEST, [], ["depth-first"])
        self.assertIn("too long", done.stderr)

    def test_crossing_not_drawn(self):
        done = self.assert_shrunk(16, MIRROR, [], ["no-crossing"])
        self.assertEqual(done.stderr.count("+"), 1)

    def test_marking_on_push(self):
        self.assert_shrunk(4, FIND, ["--search", "stack"], ["stack", "mark-on-push"])

    def test_directions_in_another_order(self):
        self.assert_shrunk(4, FIND, [], ["other-order"])

    def test_rows_and_columns_swapped(self):
        self.assert_shrunk(3, FIND, [], ["swapped-bounds"])
        self.assert_shrunk(12, MIRROR, [], ["swapped-bounds"])
        self.assert_shrunk(4, SHORTEST, [], ["transposed"])

    def test_a_failure_first_seen_on_a_large_maze(self):
        large = ["--count", 1, "--max-size", 30]
        self.assert_shrunk(16, MIRROR, ["--count", 4, "--max-size", 50], ["no-crossing"])
        self.assert_shrunk(4, FIND, ["--count", 4, "--max-size", 50], ["other-order"])
        done = self.script("stress", SHORTEST, *large, "--", "false", status=1)
        self.assertEqual(sorted(done.stdout), sorted("sf\n  \n"))
        self.assertIn("(30x30) fails; shrunk to 2x2\nRE: ended with exit status 1", done.stderr)


class Use(ScriptTest):
    def test_mistakes(self):
        self.assert_mistake("-- COMMAND", "stress", FIND)
        self.assert_mistake("-- COMMAND", "stress", FIND, "./solver")
        self.assert_mistake("cannot run './absent'", "stress", FIND, "--", "./absent")
        self.assert_mistake("find-path only", "stress", MIRROR, "--search", "stack", "--", "cat")
        self.assert_mistake("3 or more", "stress", MIRROR, "--max-size", 2, "--", "cat")
        self.assert_mistake("above 0", "stress", MIRROR, "--count", 0, "--", "cat")

    def test_a_terminal_shows_progress(self):
        self.assertIn("maze 2 of 3", self.on_terminal("stress", FIND, "--count", 3, *solver(FIND)))
