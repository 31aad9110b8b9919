import itertools
from random import Random

from harness import FIND, ROOT, SHORTEST, ScriptTest
from maze_printers import converted

# isort: split
from convert import convert
from support.base.errors import Mistake
from support.maze.families import generate
from support.maze.programs import solve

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


class Forms(ScriptTest):
    def test_random_mazes_in_every_form_and_alphabet(self):
        random = Random(1)
        for (cells, options), form, _ in itertools.product(ALPHABETS, FORMS, range(4)):
            size, seed = (random.randint(4, 12), random.randint(4, 12)), random.getrandbits(32)
            maze = generate(FIND, "random", *size, seed).decode()
            if cells[2] == cells[1]:
                places = (divmod(maze.index(end), size[1] + 1) for end in "SG")
                options = options | {o: f"{r},{c}" for o, (r, c) in zip(("start", "goal"), places)}
            text = FORMS[form](maze.translate(str.maketrans("#.SG", cells)).splitlines())
            for program in FIND, SHORTEST:
                with self.subTest(text, options=options):
                    clean = b"%d %d\n" % size + generate(program, "random", *size, seed)
                    self.assertEqual(convert(program, text.encode(), options), clean)

    def test_every_golden_maze_goes_to_the_other_search(self):
        for source, target in (FIND, SHORTEST), (SHORTEST, FIND):
            for path in (ROOT / "testdata" / source).glob("*.in"):
                maze = path.read_bytes()
                back = convert(source, convert(target, maze, {}), {})
                self.assertEqual(back.partition(b"\n")[2], maze)
                self.assertEqual(solve(source, back), path.with_suffix(".out").read_text())

    def test_what_lies_past_a_row_s_end(self):
        for text, rows in {
            "##A\n# # \n##B\n": "##S #.# ##G",
            "##A\n# #\n##B\n \n": "##S #.# ##G",
            "#A \n## \n#B \n": "#S. ##. #G.",
            "A\n##\n\n #B\n": "S.. ##. ... .#G",
            "S.\n#..G \n.\n": "S.## #..G .###",
            "S . # \n. . G \n": "S.# ..G",
            "S #\n# G\n": "S.# #.G",
            "3 3\ns\n**\nf\n": "S.. ##. G..",
            "3 3\n\ns*f\n * \n   \n": "S#G .#. ...",
            "SG.G\n": "SG.G",
            "#S \n## \n#G": "#S. ##. #G.",
            '{"S#G", " # ", ""}': "S#G .#. ...",
        }.items():
            self.assertEqual(
                convert(FIND, text.encode(), {}).decode().split()[2:], rows.split(), text
            )

    def test_arrays_in_other_dress(self):
        for text in (
            'vector<string> m{"S.", "#G"};',
            'char[][] m =\n  {"S.".toCharArray(), /* last */ "#G".toCharArray()};',
            "char[][] m = {new char[]{'S', '.'}, new char[] {'#', 'G'}};",
            "m = np.array([  # two rows\n  ['S', '.'],  # top\n  ['#', 'G'],\n])\n",
        ):
            self.assertEqual(convert(FIND, text.encode(), {}), b"2 2\nS.\n#G\n", text)

    def test_a_row_of_digits_is_no_size_line(self):
        options = {"wall": "1", "open": "0", "start": "1,0", "goal": "1,1"}
        for text, rows in {
            "1 1\n0 0\n": "## SG",
            "10\n00\n" + "11\n" * 9: "#. SG" + " ##" * 9,
            "10 10\n" + "0000000000\n" * 10: "." * 10 + " SG........" + " .........." * 8,
            "2 2\n0 1\n0 0\n": ".# SG",
        }.items():
            self.assertEqual(
                convert(FIND, text.encode(), options).decode().split()[2:], rows.split()
            )

    def test_a_place_takes_over_from_the_maze_s_own_mark(self):
        self.assertEqual(convert(FIND, b"S..G\n", {"start": "0,1"}), b"1 4\n.S.G\n")

    def test_a_place_chooses_among_several_marks(self):
        self.assertEqual(convert(SHORTEST, b"S.GG\n", {"goal": "0,2"}), b"1 4\ns f \n")
        self.assertEqual(converted("SS.G\n", start="0,1"), ([".S.G"], ""))
        mouse = "o---o---o\n| G   G |\no   o   o\n| S | G |\no---o---o\n"
        rows = ["*****", "*  f*", "* * *", "*s* *", "*****"]
        self.assertEqual(converted(mouse, SHORTEST, drawn=True, goal="0,1"), (rows, ""))
        with self.assertRaisesRegex(Mistake, "line 3: a second start.*give one maze"):
            converted("S G\n\nS G\n", start="0,0")

    def test_an_indent_that_can_be_no_cell_is_dropped(self):
        for text in "  S.\n  #G\n", "\tS \n\t#G\n", "   S  .\n   #  G\n", " S,.\n #,G\n":
            self.assertEqual(converted(text), (["S.", "#G"], ""), text)

    def test_a_size_line_shows_spaces_to_be_separators(self):
        for rows in " S   #\n # # G\n", "S     #\n#  #  G\n", "    S   #\n    # # G\n":
            self.assertEqual(converted("2 3\n" + rows), (["S.#", "##G"], ""), rows)
        self.assertEqual(converted("2 2\n S  \n G  \n"), ([".S", ".G"], ""))

    def test_a_selector_after_an_emoji_is_no_cell(self):
        text = "🐭⬛\ufe0f❤\ufe0f\n⬜⬜\ufe0f⬜\n"
        roles = {"wall": "⬛\ufe0f", "open": "⬜\ufe0f", "start": "🐭", "goal": "❤\ufe0f"}
        self.assertEqual(converted(text, **roles), (["S#G", "..."], ""))

    def test_the_command(self):
        self.write("maze", "0;1\n0;0\n")
        options = ["--wall", 1, "--open", 0, "--start", "0,0", "--goal", "1,1"]
        done = self.script("convert", SHORTEST, *options, "maze")
        self.assertEqual((done.stdout, done.stderr), ("2 2\ns*\n f\n", ""))
        self.assertEqual(self.script("convert", FIND, stdin="A█B").stdout, "1 3\nS#G\n")

    def test_a_terminal_is_told_what_was_taken(self):
        marked = "2 x 3 cells, wall '#', open '.', start 'S' at 1,2, goal 'E' at 0,0"
        placed = "1 x 3 cells, wall none, open ' ', start ' ' at 0,1, goal 'G' at 0,0 and 1 more"
        drawn = "3 x 5 cells, drawn walls, open ' ', start 'S' at 0,1, goal 'G' at 1,3 (room 0,1)"
        for text, options, taken in [
            ("E.#\n#.S\n", [], marked),
            ("G G\n", ["--start", "0,1"], placed),
            ("+S+-+\n|  G|\n+-+-+\n", ["--drawn"], drawn),
        ]:
            shown = self.on_terminal("convert", FIND, self.write("maze", text), *options)
            self.assertIn(f"convert.py: took {taken}\r\n", shown)
            self.assertEqual(self.script("convert", FIND, "maze", *options).stderr, "")


class Ends(ScriptTest):
    def test_two_gaps_in_reading_order(self):
        for text, options, rows in [
            ("### #\n#   #\n# ###\n", {}, "###S# #...# #G###"),
            ("####\n#\n   #\n####\n", {}, "#### #..S G..# ####"),
            ("    ####\n       #\n    # ##\n", {}, "#### S..# #G##"),
            ("101\n100\n111\n", {"wall": "1", "open": "0"}, "#S# #.G ###"),
            ("#.#\n#.#\n#.#\n", {"start": "-1,1"}, "#G# #.# #S#"),
        ]:
            self.assertEqual(converted(text, **options), (rows.split(), ""), text)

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
            with self.subTest(text), self.assertRaisesRegex(Mistake, "the maze has no"):
                converted(text, **options)

    def test_negative_places_count_from_the_end(self):
        for words in ["--goal=-1,-1"], ["--goal", "-1,-1"], ["--g", "-1,2"]:
            done = self.script("convert", FIND, "--start", "-2,-2", *words, stdin="...\n...\n")
            self.assertEqual(done.stdout, "2 3\n.S.\n..G\n")
        self.assert_mistake("outside the maze", "convert", FIND, "--goal", "0,-4", stdin="S..")


class Refusals(ScriptTest):
    def test_each_names_its_cause(self):
        digits = {"wall": "1", "open": "0", "start": "0,0", "goal": "0,1"}
        for text, options, words in [
            ("101\n001\n", {}, "line 1: '1' has no role.*'1' x3, '0' x3; give --wall CHARS"),
            ("S#*G\n", {}, "'#' .* and '\\*' .* could each be the wall cell.*give --wall"),
            ("S. G\n", {}, "could each be the open cell"),
            ("S.GE\n", {}, "could each be the goal cell"),
            ("S.B\n", {}, "no usual pair"),
            ("S..\n", {}, "no goal.*--goal CHAR"),
            ("S.G\n", {"start": "P"}, "'S' has no role"),
            ("S.G\n\nS.G\n", {}, "line 2 is empty"),
            ("S G\n\nS G\n", {}, "line 3: a second start"),
            ("S.G\n..G\n", {}, "line 2: a second goal"),
            ("# #\n\n# #\n", {"start": "0,1", "goal": "2,1"}, "line 2 is empty"),
            ("#S#\n\n# #\n\n#G#\n", {}, "line 2 is empty"),
            ("#S#G#\n# # #\n\n#####\n", {}, "line 3 is empty"),
            ("# ## \n \n#   #\n", {"start": "0,1", "goal": "0,4"}, "line 2 is empty"),
            ("    S##\n    ###\n    G##\n", {}, "indented"),
            ("Maze\nS.G\n", {}, "line 1: 'Maze' looks like a word"),
            ("M\nS.G\n", {}, "line 1: 'M' has no role"),
            ("S.G\nsteps: 2\n", {}, "line 2: "),
            ("..G\n1\nS..\n", {}, "line 2: '1' has no role"),
            ("1 3\nS.G\n...\n", {}, "line 1: this size gives a height of 1, .* to line 3"),
            ("3 3\nS.G\n...\n", {}, "line 1: this size does not fit"),
            ("2 2\nS#G\n   \n", {}, "line 1: this size does not fit"),
            ("0 0 1\n1 0 0\n1 1 0\n0 0\n", digits, "change length between lines 3 and 4"),
            ("10\n" + "0000000000\n" * 9, digits, "between lines 1 and 2"),
            ("# # # #\n# S   G\n", {}, "give --cell-width 2; .* spaces between them"),
            ("# # #\nS   G\n", {}, "^the walls have spaces between them"),
            ("[[0, 0], [0, 10]]", digits, "line 1: expected a row"),
            ('{"S.",\n"#G"', {}, "line 2: expected a comma"),
            ('{"S."\n"#G"}', {}, "line 2: expected a comma"),
            ('a = {"S.", "#G"};\nb = {"..", ".."};', {}, "line 2: there is more"),
            ("S#G\n", {"start": "0,1"}, "on a wall"),
            ("S.G\n", {"start": "0,2"}, "on the goal"),
            ("S.G\n", {"goal": "1,0"}, "outside the maze of 1 x 3"),
            ("S.G\n", {"start": "ab"}, "one character or ROW,COLUMN"),
            ("S.G\n", {"goal": "-1"}, "one character or ROW,COLUMN"),
            ("S.G\n", {"wall": ".", "open": "."}, "two options"),
            ('{"maze": ["S.G"]}', {}, "line 1: a JSON object is not read"),
            ("{\n 'a': 1}", {}, "line 2: a JSON object"),
            ('[{"x": 1, "y": 2}]', {}, "line 1: a JSON object"),
            ('[["S' + " " * 2_000_000 + "]]", {}, "line 1: expected a row"),
            ("[[" + "0," * 2_100_000 + "]]", digits, "limit"),
            ("S.G\n\udcff", {}, "line 2 is not UTF-8"),
            (" \n", {}, "empty"),
            ("SG" + "." * 5000 + "\n." * 5000, {}, "limit"),
        ]:
            with self.subTest(text[:50]), self.assertRaisesRegex(Mistake, words):
                convert(SHORTEST, text.encode(errors="surrogateescape"), options)

    def test_a_header_gets_the_blame_and_no_row_does(self):
        digits = {"wall": "1", "open": "0", "start": "0,0", "goal": "-1,-1"}
        for text, options, words in [
            ("3\n3\nS.G\n...\n...\n", {}, "^line 2: '3' has no role"),
            ("Maze\nby me\n\n2 3\nS.G\n...\n", {}, "^line 1: 'Maze'"),
            ("2 3\n0 0\n1 1\n0 1 0\n0 0 0\n", digits, "^line 1: this size"),
            ("0 0\n1 1\n0 1\n0 1 0\n0 0 0\n", digits, "between lines 3 and 4"),
            ("0 0\n1 1\n010\n000\n", digits, "^line 1 "),
        ]:
            with self.subTest(text), self.assertRaisesRegex(Mistake, words):
                converted(text, **options)

    def test_the_command(self):
        self.assert_mistake(r"'\x1b' x1", "convert", FIND, stdin="S\033G")
        self.assert_mistake("invalid choice", "convert", "mirror-path")
        for line in (
            "yes '#.#' | convert.py find-path",
            "yes | head -n 9999999 | convert.py find-path",
        ):
            done = self.shell(line)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn("limit", done.stderr)
