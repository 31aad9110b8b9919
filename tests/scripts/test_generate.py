import hashlib
import itertools
from random import Random

from harness import FIND, MIRROR, PROGRAMS, SHORTEST, ScriptTest

# isort: split
from support.judge import stress
from support.maze.problems import PROBLEMS
from support.maze.programs import solve


def families(program):
    return list(PROBLEMS[program].families)


def generate(program, *arguments):
    return PROBLEMS[program].generate(*arguments).text().encode()


class Generate(ScriptTest):
    def test_every_family_is_valid_at_every_small_size(self):
        for program in PROGRAMS:
            sides = [3, 4, 5, 6, 7, 34] if program == MIRROR else [1, 2, 3, 4, 33, 64]
            for family, rows, columns in itertools.product(families(program), sides, sides):
                if rows * columns > 1:
                    maze = generate(program, family, rows, columns, rows + columns)
                    self.assertEqual([len(row) for row in maze.splitlines()], [columns] * rows)
                    self.assertTrue(solve(program, b"%d %d\n" % (rows, columns) + maze))

    def test_families_have_their_shapes(self):
        for rows, columns in (41, 71), (70, 40):
            for family in set(families(FIND)) - {"random", "scattered", "across"}:
                answer = solve(FIND, generate(FIND, family, rows, columns, 1))
                self.assertEqual(answer.startswith("FOUND"), family != "split", family)
            for family in ("snake", "column-snake"):
                self.assertNotIn(".", solve(MIRROR, generate(MIRROR, family, rows, columns, 1)))
        # A tree on 21 x 21 junctions has one passage fewer than junctions.
        self.assertEqual(41 * 41 - generate(FIND, "perfect", 41, 41, 1).count(b"#"), 2 * 441 - 1)

    def test_the_seed_decides(self):
        for program in PROGRAMS:
            a, b, c = (self.script("generate", program, "--seed", n).stdout for n in (7, 7, 8))
            self.assertEqual(a, b)
            self.assertNotEqual(a, c)

    def test_a_seed_keeps_its_mazes(self):
        """The manual promises it, since people keep a seed in place of its maze."""
        for program, promised in {
            MIRROR: "0ca22d6ae9b2",
            FIND: "ba54ffe2b1c4",
            SHORTEST: "250c9b5497d6",
        }.items():
            mazes = [generate(program, family, 40, 71, 2) for family in families(program)]
            mazes += [m.text().encode() for m in stress.mazes(PROBLEMS[program], 99, 50, Random(1))]
            self.assertEqual(hashlib.sha256(b"".join(mazes)).hexdigest()[:12], promised)

    def test_help_names_every_family(self):
        text = self.script("generate", "--help").stdout
        for family in families(FIND) + families(MIRROR):
            self.assertIn(f"\n  {family} ", text)

    def test_mistakes(self):
        self.assert_mistake("it has random, empty", "generate", MIRROR, "--family", "rooms")
        self.assert_mistake("3x3", "generate", MIRROR, "--size", "2x9")
        self.assert_mistake("two cells", "generate", FIND, "--size", "1x1")
        self.assert_mistake("ROWSxCOLUMNS", "generate", FIND, "--size", "9")
        self.assert_mistake("limit", "generate", FIND, "--size", "99999x99999")
        self.assert_mistake("whole number", "generate", FIND, "--seed=-1")
        self.assert_mistake("invalid choice", "generate", "maze")
