import contextlib
import hashlib
import io
import itertools
from random import Random

from harness import FIND, MIRROR, PROGRAMS, SHORTEST, ScriptTest

# isort: split
import stress
from support.maze.families import families, generate
from support.maze.programs import solve

# People keep a seed in place of its maze, so these must never change.
GENERATED = {
    (MIRROR, "random"): "34f7d405e22b",
    (MIRROR, "empty"): "a2f84229147c",
    (MIRROR, "snake"): "f668b0dbb7d2",
    (MIRROR, "column-snake"): "4a37e1638e2e",
    (MIRROR, "scattered"): "92701afc981c",
    (MIRROR, "crowded"): "c5df492d0e46",
    (FIND, "random"): "57bd29adbf16",
    (FIND, "open"): "47a3f9fb1482",
    (FIND, "scattered"): "22c28ea7b155",
    (FIND, "across"): "401fcd18ef8d",
    (FIND, "rooms"): "80de010cfe60",
    (FIND, "perfect"): "2e7fa93140dc",
    (FIND, "braided"): "b0183b3b0fb9",
    (FIND, "snake"): "b7b7db73b95b",
    (FIND, "column-snake"): "3f337daf6aa7",
    (FIND, "split"): "42242776e73b",
    (FIND, "wide-snake"): "a40014ce7051",
    (FIND, "stairs"): "97cde464d8b1",
    (SHORTEST, "random"): "712da821c443",
    (SHORTEST, "open"): "b641df645af6",
    (SHORTEST, "scattered"): "be21733a6cd5",
    (SHORTEST, "across"): "393ae802829b",
    (SHORTEST, "rooms"): "5c762fae63d5",
    (SHORTEST, "perfect"): "8ee92b5a4629",
    (SHORTEST, "braided"): "03b84504675d",
    (SHORTEST, "snake"): "aa5d3b41d922",
    (SHORTEST, "column-snake"): "5110932740e6",
    (SHORTEST, "split"): "6e42f66bd66a",
    (SHORTEST, "wide-snake"): "a6fc1f2208e6",
    (SHORTEST, "stairs"): "dafc483a4d69",
}
STRESSED = {MIRROR: "dad2b229aa83", FIND: "19994d16297f", SHORTEST: "58526018c110"}


def digest(mazes):
    return hashlib.sha256(b"".join(mazes)).hexdigest()[:12]


class Generate(ScriptTest):
    def test_every_family_is_valid_at_every_small_size(self):
        for program in PROGRAMS:
            sides = [3, 4, 5, 6, 7, 34] if program == MIRROR else [1, 2, 3, 4, 33, 64]
            for family, rows, columns in itertools.product(families(program), sides, sides):
                if rows * columns > 1:
                    maze = generate(program, family, rows, columns, rows + columns)
                    self.assertEqual([len(row) for row in maze.splitlines()], [columns] * rows)
                    with contextlib.redirect_stderr(io.StringIO()):
                        self.assertTrue(solve(program, maze))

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
        sizes_and_seeds = (21, 21, 1), (40, 71, 2), (70, 9, 3)
        found = {
            (program, family): digest(generate(program, family, *n) for n in sizes_and_seeds)
            for program in PROGRAMS
            for family in families(program)
        }
        self.assertEqual(found, GENERATED)

    def test_a_seed_of_stress_keeps_its_mazes(self):
        found = {program: digest(stress.mazes(program, 300, 50, Random(1))) for program in PROGRAMS}
        self.assertEqual(found, STRESSED)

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
