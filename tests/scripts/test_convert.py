import itertools
from contextlib import suppress
from random import Random

from harness import FIND, ROOT, SHORTEST, ScriptTest
from maze_printers import place, scattered, typed

# isort: split
from support.base.errors import Mistake
from support.convert import request
from support.convert.choice import convert
from support.maze.model import Maze
from support.maze.problems import PROBLEMS


def converted(text, program=FIND, drawn=False, width=None, height=None, **given):
    data = text if isinstance(text, bytes) else text.encode()
    return list(convert(PROBLEMS[program], data, request.parse(given, drawn, width, height)).rows)


ALPHABETS = [
    *((wall + "." + ends, {}) for wall in "#*Xx█" for ends in ("SG", "sf")),
    *(("# " + ends, {}) for ends in ("SG", "SF", "se", "AB", "ab")),
    ("10SE", {"wall": "1", "open": "0"}),
    ("0123", {"wall": "0", "open": "1", "start": "2", "goal": "3"}),
    ("*#SG", {"open": "#"}),
    ("# o.", {"start": "o", "goal": "."}),
    ("E.SG", {"wall": "E"}),
    ("1000", {"wall": "1", "open": "0"}),
    ("#...", {}),
]


def listed(rows, cell, brackets, gap=", "):
    inner = (brackets[0] + gap.join(map(cell, row)) + brackets[1] for row in rows)
    return brackets[0] + ",\n ".join(inner) + brackets[1]


FORMS = {
    "plain": lambda rows: "\n".join(rows),
    "saved on Windows": lambda rows: "\ufeff\r\n" + "\r\n".join(rows) + "\r\n\r\n",
    "UTF-16": lambda rows: "\r\n".join(rows).encode("utf-16"),
    "size on two lines": lambda rows: f"{len(rows)}\n{len(rows[0])}\n" + "\n".join(rows),
    "CR": lambda rows: "\r".join(rows) + "\r",
    "size": lambda rows: f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\n",
    "title": lambda rows: f"Maze no. 7\n\n{len(rows[0])} {len(rows)}\n" + "\n".join(rows),
    "stripped": lambda rows: (
        f"{len(rows)} {len(rows[0])}\n" + "".join(r.rstrip() + "\n" for r in rows)
    ),
    **{
        repr(gap): lambda rows, gap=gap: "\n".join(map(gap.join, rows))
        for gap in ("\t", ",", ", ", ";")
    },
    "spaces": lambda rows: f"{len(rows)} {len(rows[0])}\n" + "\n".join(map(" ".join, rows)),
    "Java strings": lambda rows: (
        'String[] rows = {\n  "' + '", // a row\n  "'.join(rows) + '"\n};\n'
    ),
    "Python strings": lambda rows: f"maze = {rows!r}\n",
    "chars": lambda rows: "char[][] m = new char[][] " + listed(rows, repr, "{}") + ";",
    "lists": lambda rows: (
        "grid = " + listed(rows, lambda c: c if c.isdigit() else f'"{c}"', "[]", ",")
    ),
}


class Case(ScriptTest):
    def assert_reads(self, text, rows, **options):
        self.assertEqual(converted(text, **options), rows.split(), text)

    def assert_refuses(self, text, words, **options):
        with self.subTest(text[:60]), self.assertRaisesRegex(Mistake, words):
            converted(text, **options)


class Forms(Case):
    def test_random_mazes_in_every_form_and_alphabet(self):
        random = Random(1)
        for (cells, options), form in itertools.product(ALPHABETS, FORMS):
            maze = scattered(random, random.randint(4, 12), random.randint(4, 12), 0.3, framed=True)
            if cells[2] == cells[1]:
                start, goal = (",".join(map(str, place(maze, end))) for end in "SG")
                options = options | {"start": start, "goal": goal}
            text = FORMS[form](typed(maze, cells))
            with self.subTest(text, options=options):
                self.assertEqual(converted(text, FIND, **options), maze)
                self.assertEqual(converted(text, SHORTEST, **options), typed(maze, "* sf"))

    def test_every_golden_maze_goes_to_the_other_search_and_back(self):
        for source, target in (FIND, SHORTEST), (SHORTEST, FIND):
            paths = list((ROOT / "testdata" / source).glob("*.in"))
            self.assertTrue(paths)
            for path in paths:
                with self.subTest(path.name):
                    there = converted(path.read_bytes(), target, width=1)
                    text = "\n".join([f"{len(there)} {len(there[0])}", *there])
                    self.assertEqual(converted(text, source), path.read_text().splitlines())

    def test_separated_cells(self):
        for text, rows in {
            " ,S,#\n ,#,E\n , ,": ".S# .#G ...",
            "S,,#\n#,,E": "S.# #.G",
            ";;\n#;S;G\n": "... #SG",
            "S\t\t#\n\t\tE\n": "S.# ..G",
            "S,.,#,\n#,.,E,\n": "S.# #.G",
            ",,,\n,S,.,\n,#,G,\n,,,\n": "S. #G",
            "2 2\nS,,\n#,G,\n": "S. #G",
            "S . # \n. . G \n": "S.# ..G",
        }.items():
            self.assert_reads(text, rows)
        self.assert_reads("S,,#\n#,,E", "S..# #..G", open=",")
        self.assert_reads("S a b c\nW W d G", "S... ##.G", wall="W", open="abcd")
        self.assert_reads("S,1,\n,1,G", "S.# #.G", wall=" ", open="1")
        self.assert_refuses("S,1,\n,1,G", "line 1: ' ' has no role", open="1")
        self.assert_refuses("S,,\n#,G,\n", "the ',' at the end of each row.*size line")

    def test_sizes(self):
        for text in (
            "2\n3\nS.#\n#.E",
            "3\n2\nS #\n# E",
            "3,2,\nS,,#\n#,,E",
            "Maze,,\n2,,\nS,,#\n#,,E",
        ):
            self.assert_reads(text, "S.# #.G")
        self.assert_refuses("2\n4\nS #\n# E", "line 2: this size does not fit the 2 x 3 cells")

    def test_a_row_of_digits_is_no_size_line(self):
        options = {"wall": "1", "open": "0", "start": "1,0", "goal": "1,1"}
        for text, rows in {
            "1 1\n0 0\n": "## SG",
            "10 10\n" + "0000000000\n" * 10: "." * 10 + " SG........" + " .........." * 8,
            "2 2\n0 1\n0 0\n": ".# SG",
            "Maze\n11 2\n10\n00\n" + "11\n" * 9: "#. SG" + " ##" * 9,
        }.items():
            self.assert_reads(text, rows, **options)
        self.assert_refuses("10\n00\n" + "11\n" * 9, "line 1 may be a row.*a title", **options)

    def test_arrays_in_other_dress(self):
        for text in (
            'vector<string> m{"S.", "#G"};',
            'char[][] m =\n  {"S.".toCharArray(), /* last */ "#G".toCharArray()};',
            "char[][] m = {new char[]{'S', '.'}, new char[] {'#', 'G'}};",
            "m = np.array([  # two rows\n  ['S', '.'],  # top\n  ['#', 'G'],\n])\n",
        ):
            self.assert_reads(text, "S. #G")

    def test_an_indent_that_can_be_no_cell_is_dropped(self):
        for text in "  S.\n  #G\n", "\tS \n\t#G\t\n", "   S  .\n   #  G\n", " S,.\n #,G\n":
            self.assert_reads(text, "S. #G")

    def test_a_selector_after_an_emoji_is_no_cell(self):
        roles = {"wall": "⬛\ufe0f", "open": "⬜\ufe0f", "start": "🐭", "goal": "❤\ufe0f"}
        self.assert_reads("🐭⬛\ufe0f❤\ufe0f\n⬜⬜\ufe0f⬜\n", "S#G ...", **roles)

    def test_the_command(self):
        self.write("maze", "0;1\n0;0\n")
        options = ["--wall", 1, "--open", 0, "--start", "0,0", "--goal", "1,1"]
        done = self.script("convert", SHORTEST, *options, "maze")
        self.assertEqual((done.stdout, done.stderr), ("2 2\ns*\n f\n", ""))
        done = self.script("convert", FIND, "--cell-width", 2, "--wall=[]", stdin="S []E \n")
        self.assertEqual((done.stdout, done.stderr), ("1 3\nS#G\n", ""))


class Widths(Case):
    def test_a_file_that_fits_two_widths_names_both(self):
        emoji = {"wall": "◼", "start": "🐭", "goal": "🧀"}
        for text, options, width, rows in [
            ("######\nS ##E \n      ", {}, 2, "### S#G ..."),
            ("E #\n   \n#  \n# #\n   \n  S\n  #", {}, 2, "G# .. #. ## .. .S .#"),
            ("..##..\n##S.##\n..##E.", {}, 2, ".#. #S# .#G"),
            (" # # # #\n # S # #\n # # E #\n # # # #", {}, 2, "#### #S## ##G# ####"),
            ("#      \n#      ", {"start": "1,2", "goal": "-1,-2"}, 3, "#.. #GS"),
            (" #########\n ### S  E \n", {}, 3, "### #SG"),
            ("◼◼◼\n🐭  🧀\n◼  ◼".replace("◼", "◼\ufe0f"), emoji, 2, "### S.G #.#"),
        ]:
            self.assert_refuses(text, f"--cell-width 1 if.*--cell-width {width} if", **options)
            self.assert_reads(text, rows, width=width, **options)
        self.assert_reads("######\nS ##E \n      ", "###### S.##G. ......", width=1)

    def test_a_width_that_alone_fits_is_advised(self):
        self.assert_refuses("########\n##SSEE##", "^give --cell-width 2 if a cell is 2 wide; oth")
        self.assert_refuses("..##\nS E ", "^give --cell-width 2")

    def test_a_size_line_settles_the_width(self):
        for rows in " S   #\n # # G\n", "S     #\n#  #  G\n":
            self.assert_reads("2 3\n" + rows, "S.# ##G")
        self.assert_reads("2 6\n######\nS   E \n", "###### S...G.")
        self.assert_refuses("2 6\n######\nS   E\n", "--cell-width 1 if.*--cell-width 2 if")

    def test_no_other_width_fits_an_ordinary_maze(self):
        text = "        \n S####  \n   #    \n   ###E \n        "
        rows = "######## #S....## ###.#### ###...G# ########"
        self.assert_reads(text, rows, wall=" ", open="#")
        self.assert_reads("S   \n    \n  G \n", "S... .... ..G.")

    def test_the_last_row_of_a_large_file_can_rule_a_width_out(self):
        rows = ["S.G.", *["##..##.." * 150] * 100]
        self.assert_refuses("\n".join(rows), "--cell-width 2 if")
        self.assertEqual(len(converted("\n".join([*rows, "#."]))), 102)

    def test_cells_that_do_not_fit_the_width_are_refused(self):
        for text, words in [
            ("####\n#S E\n", "line 2: '#S' is not one cell"),
            ("####\nSE##\n", "line 2: 'SE' is not one cell"),
            ("######\nS  #E \n", "line 2: ' #' is not one cell"),
            ("####\nS.G..\n", "line 2: '.' is not one cell"),
            ("2 6\n######\nS   E \n", "line 1: .* the size must count cells"),
        ]:
            self.assert_refuses(text, words, width=2)


class Edges(Case):
    def test_what_lies_past_a_row_s_end(self):
        for text, rows in {
            "S.\n#..G \n.\n": "S.## #..G .###",
            "#A \n## \n#B \n": "#S. ##. #G.",
            "A\n##\n\n #B\n": "S.. ##. ... .#G",
            "##A\n#  \n##B\n \n": "##S #.. ##G",
            "3 3\ns\n**\n*f\n": "S.. ##. #G.",
            '{"S#G", " # ", ""}': "S#G .#. ...",
        }.items():
            self.assert_reads(text, rows)

    def test_an_answer_that_depends_on_the_edge_needs_a_size_line(self):
        for text, size, rows in [
            ("#S\n##\n#G\n", "3 3", "#S. ##. #G."),
            (" ####\n S  #\n ####\n G  #\n", "4 5", ".#### .S..# .#### .G..#"),
            ("S#G\n#G\n", "2 3", "S#G #G."),
            ("#S#G#\n\n#####\n", "3 5", "#S#G# ..... #####"),
            ("#S\n\n# #\n\n#G#\n", "5 3", "#S. ... #.# ... #G#"),
        ]:
            self.assert_refuses(text, "put a size line")
            self.assert_reads(f"{size}\n{text}", rows)

    def test_a_place_cannot_count_from_a_side_in_doubt(self):
        room = "#####\n#   #\n#####\n"
        self.assert_reads(room, "##### #S.G# #####", start="1,1", goal="-2,3")
        for text, goal in (
            (room, "1,-2"),
            (room, "1,5"),
            ("\n" + room, "1,3"),
            (room + "\n", "-2,3"),
        ):
            self.assert_refuses(text, "depends on the spaces round", start="1,1", goal=goal)
        self.assert_refuses(" ### \n #   \n", "the place 1,2 depends", start="1,2", goal="1,3")

    def test_the_answer_is_shortest_path_s_own(self):
        compared = 0
        for path in (ROOT / "testdata" / "extended" / SHORTEST).glob("*.in"):
            with self.subTest(path.name), suppress(Mistake):
                maze = Maze.of(*converted(path.read_bytes(), SHORTEST))
                self.assertEqual(
                    PROBLEMS[SHORTEST].answer(maze), path.with_suffix(".out").read_text()
                )
                compared += 1
        self.assertGreater(compared, 10)


class Ends(Case):
    def test_a_place_takes_over_from_the_maze_s_own_marks(self):
        self.assert_reads("S..G\n", ".S.G", start="0,1")
        self.assert_reads("SS.G\n", ".S.G", start="0,1")
        self.assertEqual(converted("S.GG\n", SHORTEST, goal="0,2"), ["s f "])

    def test_find_path_may_have_several_goals(self):
        self.assert_reads("SG.G\n", "SG.G")

    def test_two_gaps_in_reading_order(self):
        for text, options, rows in [
            ("### #\n#   #\n# ###\n", {}, "###S# #...# #G###"),
            ("####\n#\n   #\n####\n", {}, "#### #..S G..# ####"),
            ("    ####\n       #\n    # ##\n", {}, "#### S..# #G##"),
            ("101\n100\n111\n", {"wall": "1", "open": "0"}, "#S# #.G ###"),
            ("#.#\n#.#\n#.#\n", {"start": "-1,1"}, "#G# #.# #S#"),
        ]:
            self.assert_reads(text, rows, **options)

    def test_other_gaps_are_no_ends(self):
        for text, options in [
            ("#.#\n#.#\n###\n", {}),
            ("#.#\n..#\n#.#\n", {}),
            ("#..#\n#..#\n####\n", {}),
            ("#..#\n#..#\n#.##\n", {}),
            (".##\n#.#\n##.\n", {}),
            ("#.#.#\n", {}),
            ("#.#\n#S#\n#.#\n", {}),
            ("#.#\n#.#\n#.#\n", {"start": "1,1"}),
            ("#.#\n#.#\n#.#\n", {"start": "P"}),
        ]:
            self.assert_refuses(text, "the maze has no", **options)

    def test_negative_places_count_from_the_end(self):
        for words in ["--goal=-1,-1"], ["--goal", "-1,-1"]:
            done = self.script("convert", FIND, "--start", "-2,-2", *words, stdin="...\n...\n")
            self.assertEqual(done.stdout, "2 3\n.S.\n..G\n")
        self.assert_mistake("outside the maze", "convert", FIND, "--goal", "0,-4", stdin="S..")


class Refusals(Case):
    def test_each_names_its_cause(self):
        digits = {"wall": "1", "open": "0", "start": "0,0", "goal": "0,1"}
        for text, options, words in [
            ("011\n001\n", {}, "line 1: '0' has no role, nor has '1'; .*give --wall CHARS"),
            ("S#*G\n", {}, "'#' .* and '\\*' .* could each be the wall; give --wall"),
            ("S. G\n", {}, "line 1: 'S.' is not one cell.*if ' ' is a cell"),
            ("S . .\n.   G\n", {}, "line 2: the cells are not evenly spaced"),
            ("S.GE\n", {}, "could each be the goal"),
            ("S.B\n", {}, "no usual pair"),
            ("S..\n", {}, "no goal.*--goal CHAR"),
            ("S.G\n", {"start": "P"}, "'S' has no role"),
            ("S.G\n\nS.G\n", {}, "line 2 is empty"),
            ("S G\n\nS  G\n  #\n", {}, "line 3: a second start"),
            ("S.G\n..G\n", {}, "line 2: a second goal"),
            ("# ##\n## #\n\n#  ##\n", {"start": "0,1", "goal": "1,2"}, "line 3 is empty"),
            ("#S#\n \n#G#\n", {}, "line 2 is empty"),
            ("Maze\nS.G\n", {}, "line 1: 'M' has no role"),
            ("S.G\nsteps: 2\n", {}, "line 2: "),
            ("..G\n1\nS..\n", {}, "line 2: '1' has no role"),
            ("1 3\nS.G\n...\n", {}, "line 1: this size does not fit the 2 x 3 cells"),
            ("2 2\nS#G\n   \n", {}, "line 1: this size does not fit"),
            ("0 0 1\n1 0 0\n1 1 0\n0 0\n", digits, "change length at line 4"),
            ("10\n" + "0000000000\n" * 9, digits, "change length at line 2"),
            ("0 0 11\n0 0 0\n", digits, "line 1: '11' is not one cell"),
            ("0,0,-1\n0,0,0\n", digits, "line 1: '-' has no role"),
            ("0,0,10\n0,0,0\n", digits, "line 1: '10' is not one cell"),
            ("[[0, 0], [0, 10]]", digits, "line 1: expected a row"),
            ('{"S.",\n"#G"', {}, "line 2: expected a comma"),
            ('a = {"S.", "#G"};\nb = {"..", ".."};', {}, "line 2: there is more"),
            ('{"maze": ["S.G"]}', {}, "line 1: a JSON object is not read"),
            ("S#G\n", {"start": "0,1"}, "on a wall"),
            ("S.G\n", {"start": "0,2"}, "on the goal"),
            ("S.G\n", {"goal": "1,0"}, "outside the maze of 1 x 3"),
            ("S.G\n", {"start": "ab"}, "one character or ROW,COLUMN"),
            ("S.G\n", {"wall": ".", "open": "."}, "two options"),
            ("S.G\n", {"height": 1}, "needs --drawn"),
            ('[["S' + " " * 2_000_000 + "]]", {}, "line 1: expected a row"),
            ("[[" + "0," * 2_100_000 + "]]", digits, "limit"),
            (b"S.G\n\xff", {}, "line 2 is not UTF-8"),
            (" \n", {}, "empty"),
            (",,\n", {}, "no cells"),
            ("SG" + "." * 5000 + "\n." * 5000, {}, "limit"),
        ]:
            self.assert_refuses(text, words, program=SHORTEST, **options)

    def test_the_command(self):
        self.assert_mistake(r"'\x1b' has no role", "convert", FIND, stdin="S\033G")
        self.assert_mistake("invalid choice", "convert", "mirror-path")
        self.assert_mistake("above 0", "convert", FIND, "--cell-width", "0")
        for source in "yes '#.#'", "yes | head -n 9999999":
            done = self.shell(f"{source} | convert.py find-path")
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn("limit", done.stderr)
