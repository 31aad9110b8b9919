"""convert.py --drawn."""

from functools import partial
from random import Random

from harness import SHORTEST, ScriptTest
from maze_printers import (
    BOXES,
    boxed,
    carved,
    converted,
    lined,
    saved,
    two_gaps,
    underscored,
    with_cells,
)

# isort: split
from support.base.errors import Mistake

PLUS = "+---+---+\n| S | E |\n+   +   +\n|       |\n+---+---+\n"
UNDERSCORE = " _ _\n|S|E|\n|_ _|\n"
BOX = "┌─┬─┐\n│ ╵ │\n└───┘\n"
CELLS = ["#####", "#S#G#", "#.#.#", "#...#", "#####"]
PLACES = {"start": "0,0", "goal": "0,-1"}
CORNERS = {"start": "0,0", "goal": "-1,-1"}

STYLES = {
    "plus": lined,
    "plus, two lines high": partial(lined, height=2),
    "plus where walls meet": partial(lined, corners=" ++++|++++-+++++"),
    "o for corners": partial(lined, corners="o" * 16),
    **{
        f"underscores, corners {corner!r}": partial(underscored, corner=corner)
        for corner in (" ", "_", ".", ",", "between floors")
    },
    **{f"{name}, room lines": partial(boxed, box=box) for name, box in BOXES.items()},
    **{f"{name}, corners only": partial(boxed, box=box, height=0) for name, box in BOXES.items()},
}


def with_ends(random, maze, style, width):
    """The maze to print, the options that go with it, and the cells that must come out."""
    down, across = len(maze) // 2, len(maze[0]) // 2
    rooms = [(r, c) for r in range(1, 2 * down, 2) for c in range(1, 2 * across, 2)]
    if "underscores" in style and width == 1:
        rooms = [(r, c) for r, c in rooms if maze[r + 1][c] == "."]  # A mark hides its floor.
    ends = random.sample(rooms, 2)
    marked = with_cells(maze, dict(zip(ends, "SG")))

    way = random.choice(["places", "gaps", "marks"])
    if way == "gaps" and not (
        "corners only" in style and style.startswith(("double", "light, no"))
    ):
        gaps = two_gaps(random, maze)
        opened = with_cells(maze, dict.fromkeys(gaps, "."))
        return opened, {}, with_cells(maze, dict(zip(gaps, "SG")))
    if way == "marks" and "corners only" not in style:
        return marked, {}, marked
    (r, c), (y, x) = ends
    places = {"start": f"{r // 2},{c // 2}", "goal": f"{y // 2 - down},{x // 2 - across}"}
    return maze, places, marked


class Drawn(ScriptTest):
    def test_random_mazes_in_every_style(self):
        random = Random(1)
        for style, printer in STYLES.items():
            for width in [1, 2, 3, 4, 5] * 8:
                maze = carved(random, random.randint(5, 9), random.randint(5, 9))
                maze, options, cells = with_ends(random, maze, style, width)
                lines = printer(maze, width)
                if random.random() < 0.3:
                    lines = ["Maze no. 7 (depth-first)", "=====", "", *lines, "", "seed: 12"]
                text = saved(random, lines, indents=(0, 0, 1, 4))
                with self.subTest(style, text=text):
                    self.assertEqual(converted(text, drawn=True, **options), (cells, ""))

    def test_one_maze_in_many_hands(self):
        for text, options in [
            (PLUS, {}),
            (UNDERSCORE, {}),
            (BOX, PLACES),
            ("┌─┬─┐\n│ │ │\n│ ╵ │\n│   │\n└───┘\n", PLACES),
            (UNDERSCORE, {"wall": "_|"}),
            (PLUS, {"width": 3}),
            ("\t" + PLUS.replace("\n", "\n\t"), {}),
            (f"maze = {PLUS.splitlines()}", {}),
            ("+ - + - +\n| S | E |\n+   +   +\n|       |\n+ - + - +\n", {}),
            ("+---+---+\n| S | E |\n+ . + . +\n| . . . |\n+---+---+\n", {}),
            (
                "+--+--+\n|🐭|🧀|\n+  +  +\n|* * *|\n+--+--+\n",
                {"start": "🐭", "goal": "🧀", "open": "*"},
            ),
            ("┌───┬───┐\n│ S │ E │\n├   ┼   ┤\n│       │\n└───┴───┘\n", {}),
            ("╔═══╦═══╗\n║ S ║ E ║\n║   ║   ║\n║       ║\n╚═══════╝\n", {}),
            ("┌───┬───┐\n│   │   │\n│   ╵   │\n│       │\n└───────┘\n", PLACES),
        ]:
            self.assertEqual(converted(text, drawn=True, **options), (CELLS, ""), text)

    def test_other_places_for_a_mark(self):
        for text, rows in {
            "+--+--+\nS     |\n+--+ E+\n": "##### S...# ###G#",
            " _ _\n|_  |\n|S E|\n": "##### #...# ###.# #S.G# #####",
            " ___ ___\n|_S_    |\n|_E_ ___|\n": "##### #S..# ###.# #G..# #####",
        }.items():
            self.assertEqual(converted(text, drawn=True), (rows.split(), ""), text)

    def test_a_drawing_that_fits_two_sizes_gets_a_warning(self):
        room = "┌───┐\n└───┘\n"
        self.assertRegex(converted(room, drawn=True, **CORNERS)[1], "1 x 2 rooms.*--cell-width")
        self.assertEqual(
            converted(room, drawn=True, width=1, **CORNERS), (["#####", "#S.G#", "#####"], "")
        )
        empty = "┌───────┐\n" + "│       │\n" * 3 + "└───────┘\n"
        self.assertIn("other sizes fit", converted(empty, drawn=True, **CORNERS)[1])
        hidden = "╔═╦═╗\n║ ║ ║\n║ ║ ║\n╠═╣ ║\n╚═╩═╝\n"
        self.assertIn("doorways may differ", converted(hidden, drawn=True, **CORNERS)[1])
        with_loops = "╔═╦═════╗\n║ ║     ║\n║ ║     ║\n║   ═══ ║\n╚═══════╝\n"
        self.assertIn("doorways may differ", converted(with_loops, drawn=True, **CORNERS)[1])

    def test_with_no_half_lines_the_rooms_are_right_or_there_is_a_warning(self):
        loose = "╔═╦═══╦═══╗\n║ ║ ║ ║   ║\n║ ║ ║ ══╗ ║\n║ ║     ║ ║\n╚═════════╝\n"
        for text in loose, "╔═════════╗\n║         ║\n╚═════════╝\n":
            self.assertIn("no half-lines", converted(text, drawn=True, width=1, **CORNERS)[1])
        random = Random(3)
        quiet = 0
        for _ in range(1000):
            maze = carved(random, random.randint(1, 6), random.randint(2, 6), random.choice([0, 3]))
            width = random.randint(1, 4)
            text = "\n".join(boxed(maze, width, BOXES["double"], height=random.randint(0, 2)))
            rows, warning = converted(text, drawn=True, width=random.choice([0, width]), **CORNERS)
            if not warning:
                self.assertEqual((len(rows), len(rows[0])), (len(maze), len(maze[0])), text)
                quiet += 1
        self.assertGreater(quiet, 400)

    def test_which_sizes_of_room_are_tried(self):
        high = "┌───┬───┐\n" + "│   │   │\n" * 5 + "│   ╵   │\n" + "│       │\n" * 5 + "└───────┘\n"
        wide = "\n".join(boxed(["#####", "#.#.#", "#####"], 120, BOXES["light"], height=0))
        for text, width, rooms, is_in_doubt in [
            (high, 3, (4, 2), True),  # No room is much higher than it is wide.
            (wide, 0, (1, 2), False),  # No wide room is guessed to be eleven.
            ("┌─────┐\n│     │\n└─────┘\n", 2, (2, 2), True),  # One row of rooms shows nothing.
            (" __ __\n|__   |\n|__   |\n|__   |\n|__ __|\n", 0, (4, 2), False),
            (" __ __\n|__   |\n|     |\n|__   |\n|__ __|\n", 0, (4, 2), True),
            (" __\n|__   |\n|__ __\n", 0, (2, 2), False),
        ]:
            with self.subTest(text[:60]):
                rows, warning = converted(text, drawn=True, width=width, **CORNERS)
                self.assertEqual((len(rows) // 2, len(rows[0]) // 2), rooms)
                self.assertEqual("other sizes fit" in warning, is_in_doubt)
        self.assertIn(
            "other sizes", converted("┌───┐\n│   │\n└───┘", drawn=True, width=3, **CORNERS)[1]
        )
        with self.assertRaisesRegex(
            Mistake, "line 1: this wall is no whole number of rooms 2 wide"
        ):
            converted(PLUS, drawn=True, width=2)

    def test_a_row_of_rooms_with_no_side_walls_is_no_second_drawing(self):
        for rows in "### ... ### #.# ###", "### #.# ### ... ###", "### #.# #.# ... #.# #.# ###":
            cells = converted("\n".join(lined(rows.split(), 2)), drawn=True, **CORNERS)[0]
            self.assertEqual(" ".join(cells).replace("S", ".").replace("G", "."), rows)

    def test_only_a_width_that_is_in_doubt_is_asked_for(self):
        tall = "┌──┬──┐\n" + "│  │  │\n" * 3 + "└──┴──┘\n"
        self.assertRegex(converted(tall, drawn=True, **PLACES)[1], "other sizes fit too$")

    def test_a_refusal_counts_only_what_is_in_the_file(self):
        with self.assertRaisesRegex(Mistake, r"found 'S' x1, '\?' x1; give"):
            converted("┌───┬───┐\n│ S │ ? │\n└───┴───┘\n", drawn=True)

    def test_what_does_not_fit_is_refused_with_its_line(self):
        for text, words in [
            (PLUS.replace("+   +   +", "+   +  +"), "line 3: the walls are out of line"),
            (PLUS.replace("+   +   +", "+-- +   +"), "line 3: '-- ' does not fit"),
            (PLUS.replace("+   +   +", "+   +"), "line 3 has no corner"),
            (PLUS.replace("+   +   +", "+ S +   +"), "line 3: 'S' stands between two rooms"),
            (PLUS.replace("| S | E |", "| S  | E |"), "line 2 reaches past"),
            (PLUS.replace("| S | E |", "|S |  E |"), r"line 2: 'S \|' does not fit"),
            (PLUS.replace("| S | E |", "|S E|   |"), "line 2: 'S E' does not fit"),
            (PLUS.replace("|       |", "| *     |"), r"line 4: '\*' has no role"),
            (PLUS.replace("|       |\n", ""), "line 4: the corners are out of step"),
            (PLUS.removesuffix("+---+---+\n"), "line 4: expected the outer wall"),
            (PLUS + "\n" + PLUS, "line 7 begins a second drawing"),
            ("  S\n" + PLUS, "line 1: expected the outer wall"),
            (UNDERSCORE.replace("|_ _|", "|_ _ |"), "line 3: the walls are out of line"),
            (UNDERSCORE.replace(" _ _\n", ""), "line 1: expected the outer wall"),
            (BOX.replace("╵", " "), "line 1: an arm of '┬' meets no wall"),
            (BOX.replace(" ╵ ", "S╵E"), "line 2: 'S' stands between two rooms"),
            (BOX + BOX, "line 4 begins a second drawing"),
            ("S.G\n...\n", "finds no walls"),
            ("+" + "-" * 9999 + "+" + "\n|" * 9999 + "\n+", "limit"),
            (" _" * 2100 + ("\n" + "|_" * 2100 + "|") * 2100, "limit"),
        ]:
            with self.subTest(text[:60]), self.assertRaisesRegex(Mistake, words):
                converted(text, drawn=True)
        with self.assertRaisesRegex(Mistake, "--goal 0,2 is outside the maze of 2 x 2 rooms"):
            converted(PLUS, drawn=True, goal="0,2")

    def test_without_the_option_a_drawing_is_pointed_out(self):
        random = Random(2)
        for style, printer in STYLES.items():
            text = saved(random, printer(carved(random, 4, 5), 3), indents=(0, 4))
            with self.subTest(style), self.assertRaisesRegex(Mistake, "give --drawn"):
                converted(text)
        for text, walls, options in (
            (PLUS, "+-|", {}),
            ("┌─┬─┐\n│ ╵ │\n├─┬─┤\n└─┴─┘\n", BOXES["light"][1:], {"start": "1,1", "goal": "1,3"}),
            (BOX, "┌─┬┐│╵└┘", {"start": "1,1", "goal": "1,3"}),
        ):
            self.assertIn("give --drawn", converted(text, wall=walls, **options)[1])

    def test_the_command(self):
        done = self.script("convert", SHORTEST, "--drawn", stdin=UNDERSCORE)
        self.assertEqual(
            (done.stdout, done.stderr), ("5 5\n*****\n*s*f*\n* * *\n*   *\n*****\n", "")
        )
        done = self.script("convert", SHORTEST, "--wall", "_|", stdin=UNDERSCORE)
        self.assertEqual(done.stdout, "3 5\n * * \n*s*f*\n** **\n")
        self.assertRegex(done.stderr, "^convert.py: warning: .*--drawn.*\n$")
