"""convert.py --drawn. Random mazes in each style are in test_convert_rule.py."""

from harness import SHORTEST
from test_convert import Case

PLUS = "+---+---+\n| S | E |\n+   +   +\n|       |\n+---+---+\n"
UNDERSCORE = " _ _\n| | |\n|_ _|\n"
BOX = "┌─┬─┐\n│ ╵ │\n└───┘\n"
CELLS = "##### #S#G# #.#.# #...# #####"
PLACES = {"start": "0,0", "goal": "0,-1"}


class Drawn(Case):
    def test_one_maze_in_many_hands(self):
        for text, options in [
            (PLUS, {}),
            (PLUS.replace("S", " ").replace("E", " "), PLACES),
            (UNDERSCORE, PLACES),
            (" ___ ___\n|   |   |\n|___ ___|\n", PLACES | {"width": 3}),
            (BOX, PLACES),
            ("┌─┬─┐\n│ │ │\n│ ╵ │\n│   │\n└───┘\n", PLACES | {"height": 1}),
            (PLUS, {"wall": "+-|", "width": 3}),
            ("\t" + PLUS.replace("\n", "\n\t"), {}),
            (f"maze = {PLUS.splitlines()}", {}),
            ("+ - + - +\n| S | E |\n+   +   +\n|       |\n+ - + - +\n", {}),
            ("+---+---+\n| S | E |\n+ . + . +\n| . . . |\n+---+---+\n", {}),
            ("┌───┬───┐\n│ S │ E │\n├   ┼   ┤\n│       │\n└───┴───┘\n", {}),
            ("╔═══╦═══╗\n║ S ║ E ║\n║   ║   ║\n║       ║\n╚═══════╝\n", {}),
        ]:
            self.assert_reads(text, CELLS, drawn=True, **options)

    def test_other_places_for_a_mark(self):
        for text, rows in {
            "+--+--+\nS     |\n+--+ E+\n": "##### S...# ###G#",
            " _ _\n|_  |\n|S E|\n": "##### #...# ###.# #S.G# #####",
            " ___ ___\n|_S_    |\n|_E_ ___|\n": "##### #S..# ###.# #G..# #####",
        }.items():
            self.assert_reads(text, rows, drawn=True)

    def test_a_dot_in_a_floor_is_a_corner(self):
        rows = "######### #S......# ######### #G......# #########"
        text = "._._._._.\n|_._._._|\n|_._._._|"
        self.assert_reads(text, rows, drawn=True, start="0,0", goal="1,0")

    def test_a_mark_may_hide_a_floor(self):
        self.assert_refuses(
            " _ _\n|S  |\n|E _|", "line 2: 'S' may hide a floor.*--start", drawn=True
        )
        rows = "##### #S..# ###.# #G..# #####"
        self.assert_reads(" _ _\n|_  |\n|E _|", rows, drawn=True, start="0,0")

    def test_a_drawing_that_fits_several_sizes_names_each(self):
        text = "┌─┬─┐\n│ │ │\n│ │ │\n└─┴─┘"
        sizes = "--cell-height 2 if it has 1 x 2 rooms.*--cell-height 0 and half-lines if it has 3"
        self.assert_refuses(text, sizes, drawn=True, **PLACES)
        self.assert_reads(text, "##### #S#G# #####", drawn=True, height=2, **PLACES)
        self.assert_refuses(text, "line 2: .* hide a doorway", drawn=True, height=0, **PLACES)
        rows = "##### #S#G# #.#.# #...# #.#.# #.#.# #####"
        self.assert_reads("┌─┬─┐\n│ ╵ │\n│ ╷ │\n└─┴─┘", rows, drawn=True, **PLACES)

    def test_a_row_of_rooms_with_no_side_walls_is_no_second_drawing(self):
        text = "+-+\n| |\n+ +\n\n+ +\n| |\n+-+\n"
        self.assert_reads(text, "### #.# #.# S.G #.# #.# ###", drawn=True)

    def test_what_does_not_fit_is_refused_with_its_line(self):
        for text, words in [
            (PLUS.replace("+   +   +", "+   +  +"), "line 3: the walls are out of line"),
            (PLUS.replace("+   +   +", "+-- +   +"), "line 3: '-- ' does not fit"),
            (PLUS.replace("+   +   +", "+   +"), "line 3 has no corner"),
            (PLUS.replace("+   +   +", "+ S +   +"), "line 3: 'S' stands between two rooms"),
            (PLUS.replace("| S | E |", "| S | E |   |"), "line 2 reaches past"),
            (PLUS.replace("| S | E |", "|S E|   |"), "line 2: 'S E' does not fit"),
            (PLUS.replace("|       |", "| *     |"), r"line 4: '\*' has no role"),
            (PLUS.replace("|       |\n", ""), "rooms below must be of one height"),
            (PLUS.removesuffix("+---+---+\n"), "line 4: expected the outer wall"),
            (PLUS + "\n" + PLUS, "a second drawing may begin below line 5"),
            ("  S\n" + PLUS, "line 1: expected the outer wall"),
            (UNDERSCORE.replace(" _ _\n", ""), "line 1: expected the outer wall"),
            (BOX.replace("╵", "╷"), "line 1: an arm of '┬' meets no"),
            (BOX.replace(" ╵ ", "S╵E"), "line 2: 'S' stands between two rooms"),
            ("  ___\n  _  |\n  ___|\n", "needs a wall on its left"),
            (BOX + BOX, "a second drawing may begin below line 3"),
            ("S.G\n...\n", "line 1: expected the outer wall"),
            ("+" + "-" * 9999 + "+" + "\n|" * 9999 + "\n+", "limit"),
            (" _" * 2100 + ("\n" + "|_" * 2100 + "|") * 2100, "limit"),
        ]:
            self.assert_refuses(text, words, drawn=True)
        self.assert_refuses(PLUS, "0,2 is outside the maze of 2 x 2 rooms", drawn=True, goal="0,2")
        self.assert_refuses(PLUS, "no whole number of such rooms", drawn=True, width=2)

    def test_without_the_option_a_drawing_is_pointed_out(self):
        self.assert_refuses(PLUS, "^give --drawn if")
        self.assert_refuses(PLUS, "--cell-width 1 if a cell is 1 wide, or --drawn", wall="+-|")

    def test_strokes_that_are_no_other_drawing_are_cells(self):
        self.assert_reads(
            "-----\n|S| |\n| - |\n|  G|\n-----\n", "##### #S#.# #.#.# #..G# #####", wall="-|"
        )
        self.assert_reads("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+", CELLS, wall="+-|")
        self.assert_reads("+-----+\n|S # G|\n+-----+", "####### #S.#.G# #######", wall="+-|#")

    def test_the_command(self):
        options = ["--drawn", "--cell-height", 0, "--start", "0,0", "--goal", "0,1"]
        done = self.script("convert", SHORTEST, *options, stdin=BOX)
        self.assertEqual(
            (done.stdout, done.stderr), ("5 5\n*****\n*s*f*\n* * *\n*   *\n*****\n", "")
        )
