"""Where a character is not a cell, convert.py is right, warns or refuses. Elsewhere it is quiet."""

import re
from contextlib import suppress
from random import Random

from harness import FIND, ROOT, SHORTEST, ScriptTest
from maze_printers import (
    BOXES,
    boxed,
    carved,
    converted,
    length,
    lined,
    saved,
    scattered,
    two_gaps,
    underscored,
    with_cells,
)

# isort: split
from support.base.errors import Mistake
from support.maze.families import families, generate
from support.maze.programs import solve


def walled(random):
    """A maze of rooms, whose ends are inside it or in its outer wall."""
    maze = carved(random, random.randint(2, 7), random.randint(2, 7), random.choice([0, 3]))
    rooms = [(r, c) for r in range(1, len(maze), 2) for c in range(1, len(maze[0]), 2)]
    ends = random.choice([random.sample(rooms, 2), two_gaps(random, maze)])
    return with_cells(maze, dict(zip(ends, "SG")))


def typed(maze, wall, floor):
    return [row.translate(str.maketrans("#.", wall + floor)) for row in maze]


def widened(rows, width, floor):
    """The ends are padded, and the other cells repeated."""
    cells = {cell: cell * width for cell in "".join(rows)}
    cells |= {end: end.center(width, floor) for end in "SG"}
    return ["".join(map(cells.get, row)) for row in rows]


def printings(random, maze):
    """The maze's lines in each form, and the options that a user who knows no better gives."""
    wall, floor, width = random.choice("#*█"), random.choice(" ."), random.randint(2, 4)
    rows = typed(maze, wall, floor)
    spaced = [(" " * (width - 1)).join(row) for row in rows]
    yield rows, {}
    yield spaced, {}
    yield list(map(random.choice([",", ", ", ";", "\t"]).join, rows)), {}
    yield widened(rows, width, floor), {}
    for strings in rows, spaced, widened(rows, width, floor):
        yield ["{", *(f'  "{row}",' for row in strings), "}"], {}
    yield ["[", *(f"{list(row)}," for row in rows), "]"], {}
    has_rooms = all(set(row[::2]) == {"#"} for row in maze[::2])
    # An empty room in a frame looks the same whether it is drawn or not.
    if has_rooms and any("#" in row[1:-1] for row in maze[1::2]):
        box = random.choice(list(BOXES.values()))
        yield lined(maze, width), {"wall": "+-|"}
        yield boxed(maze, width, box), {"wall": box.strip()}
        yield underscored(maze, width, random.choice(" _")), {"wall": "_|"}


def message_for(text, **options):
    """The warning or the refusal."""
    try:
        return converted(text, **options)[1]
    except Mistake as mistake:
        return str(mistake)


def advised_widths(message):
    found = re.search(r"give --cell-width (\d( or \d)*)", message)
    return [int(width) for width in found[1].split(" or ")] if found else []


class Doubts(ScriptTest):
    def test_no_form_is_misread_in_silence(self):
        """An outer wall shows the form. For mazes with none, see the next test."""
        random = Random(1)
        right = 0
        for _ in range(300):
            size = random.randint(8, 14), random.randint(8, 14)
            maze = random.choice([walled(random), scattered(random, *size, 0.3, framed=True)])
            for lines, options in printings(random, maze):
                text = saved(random, lines, indents=range(5))
                try:
                    rows, warning = converted(text, **options)
                except Mistake:
                    continue
                if not warning:
                    self.assertEqual(length(rows), length(maze), text)
                    right += 1
        self.assertGreater(right, 1000)

    def test_with_no_outer_wall_few_are_misread_in_silence(self):
        """Not none: with few walls, one text can be a plain maze and another in a wider form."""
        random = Random(4)
        misread = 0
        for _ in range(300):
            maze = scattered(random, random.randint(4, 10), random.randint(4, 10), 0.3)
            rows, width = typed(maze, "#", " "), random.randint(2, 4)
            spaced = [(" " * (width - 1)).join(row) for row in rows]
            for lines in rows, spaced, widened(rows, width, " "):
                with suppress(Mistake):
                    cells, warning = converted(saved(random, lines, indents=range(5)))
                    misread += not warning and length(cells) != length(maze)
        self.assertLess(misread, 25, "of 900")

    def test_a_spaced_outer_wall_is_refused_at_every_pitch_and_offset(self):
        for pitch in range(2, 6):
            for offset in range(5):
                rows = ("####", "#S##", "##E#", "####")
                text = "\n".join(" " * offset + (" " * (pitch - 1)).join(row) for row in rows)
                with self.assertRaisesRegex(Mistake, f"--cell-width {pitch}|indented", msg=text):
                    converted(text)

    def test_cell_width_reads_wide_and_spaced_cells(self):
        random = Random(2)
        for _ in range(300):
            maze, floor, width = walled(random), random.choice(" ."), random.randint(2, 4)
            rows = typed(maze, random.choice("#█"), floor)
            spaced = [(" " * (width - 1)).join(row) for row in rows]
            text = saved(random, random.choice([widened(rows, width, floor), spaced]), range(7))
            self.assertEqual(converted(text, width=width), (maze, ""), text)

    def test_each_doubt_names_the_option_that_settles_it(self):
        emoji = {"wall": "🧱", "start": "🐭", "goal": "🧀"}
        for text, options, width, rows in [
            ("████████\n██S E ██\n████████", {}, 2, "#### #SG# ####"),
            ("########\n##SSEE##\n########", {}, 2, "#### #SG# ####"),
            (" # # # #\n # S # #\n # # E #\n # # # #", {}, 2, "#### #S## ##G# ####"),
            ("#  #  #  #\n#  S  #  #\n#  #  E  #\n#  #  #  #", {}, 3, "#### #S## ##G# ####"),
            (" S   # #\n # #   #\n #   # E", {}, 2, "S.## ##.# #.#G"),
            ("S   #\n  #   #\n#   E", {}, 2, "S.#. .#.# #.G."),
            ("..##..\n##S.##\n..##E.", {}, 2, ".#. #S# .#G"),
            ("🧱🧱🧱🧱\n🐭\n🧱  🧀🧱", emoji, 2, "#### S... #.G#"),
            ("🧱 🧱 🧱\n🐭    🧀\n🧱 🧱 🧱", emoji, 3, "### S.G ###"),
            ("◼◼◼\n🐭  🧀\n◼  ◼".replace("◼", "◼\ufe0f"), emoji | {"wall": "◼"}, 2, "### S.G #.#"),
            ("🧱🧱🧱🧱\n🐭    🧀\n🧱🧱🧱🧱", emoji, 2, "#### S..G ####"),
        ]:
            with self.subTest(text):
                self.assertIn(width, advised_widths(message_for(text, **options)))
                self.assertEqual(converted(text, width=width, **options), (rows.split(), ""))

    def test_a_width_of_1_or_a_size_line_says_that_a_character_is_a_cell(self):
        for rows in ["########", "##S G ##", "########"], [" # # # #", " # S G #", " # # # #"]:
            text, cells = "\n".join(rows), [row.replace(" ", ".") for row in rows]
            self.assertEqual(converted(text, width=1), (cells, ""))
            self.assertEqual(converted("3 8\n" + text), (cells, ""))

    def test_an_indent_that_could_change_the_answer(self):
        self.assertIn("look indented", converted(" ####\n S  #\n ####\n G  #\n ####\n")[1])
        room = " #####\n #   #\n #   #\n #####\n"
        self.assertIn("look indented", converted(room, start="1,2", goal="2,3")[1])

    def test_ordinary_mazes_get_no_warning(self):
        random = Random(3)
        texts = [path.read_text() for path in (ROOT / "testdata" / SHORTEST).glob("*.in")]
        for program in FIND, SHORTEST:
            for family in families(program):
                texts += [generate(program, family, n, n, n).decode() for n in range(4, 14)]
        for _ in range(1000):
            size, share = (random.randint(3, 9), random.randint(3, 9)), random.choice([0, 0.3, 0.5])
            maze = random.choice([walled(random), scattered(random, *size, share, framed=True)])
            texts.append("\n".join(typed(maze, "#", random.choice(" ."))))
        texts += ["S.##..\n..##..\n....G.", "##SG##\n######", "S # G", "S   \n    \n   G"]
        texts += ["..S...\n######\n...G..", "# # S\n# # G", " #  \n S  \n G  \n #  "]
        for text in texts:
            self.assertEqual(converted(text)[1], "", text)
        for text in "+-----+\n|S # G|\n+-----+", "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+":
            self.assertEqual(converted(text, wall="+-|#")[1], "", text)

    def test_every_option_that_is_advised_works(self):
        random = Random(5)
        followed = 0
        for _ in range(40):
            for lines, options in printings(random, walled(random)):
                text = saved(random, lines)
                if random.random() < 0.5:
                    at = random.randrange(len(text))
                    text = text[:at] + random.choice(["", " ", "|", "#"]) + text[at + 1 :]
                message = message_for(text, **options)
                ways = [{"width": width} for width in advised_widths(message)]
                ways += [{"drawn": True}] * ("give --drawn" in message)
                for way in [] if "with options for its ends" in message else ways:
                    with self.subTest(text, **way):
                        converted(text, **options, **way)
                    followed += 1
        self.assertGreater(followed, 50)

    def test_advice_says_what_else_the_option_needs(self):
        drawing = "+---+---+\n| o   x |\n+---+---+\n"
        self.assertIn("give --drawn with options for its ends", message_for(drawing))
        self.assertIn("give --drawn;", message_for(drawing, start="o", goal="x"))
        placed = message_for(drawing, wall="+-|", start="1,1", open=" o", goal="x")
        self.assertRegex(placed, "give --drawn .*and count ROW,COLUMN in rooms")

    def test_strokes_that_are_no_drawing_are_cells(self):
        text, rows = "-----\n|S| |\n| - |\n|  G|\n-----\n", "##### #S#.# #.#.# #..G# #####"
        self.assertEqual(converted(text, wall="-|"), (rows.split(), ""))
        frame = "+---+\n|   |\n+---+\n"
        self.assertEqual(message_for(frame, wall="+-|", start="1,1", goal="1,3"), "")

    def test_a_large_file_is_doubted_as_a_small_one_is(self):
        rows = ["S.G.", "##..", "..##"] + ["##..##.." * 150, "..##..##" * 150] * 500
        self.assertEqual(advised_widths(message_for("\n".join(rows))), [2])
        self.assertEqual(message_for("\n".join([*rows, "#."])), "")
        self.assertIn("give --drawn", message_for(" _" * 600 + ("\n" + "|_" * 600 + "|") * 900))

    def test_shortest_path_gives_the_same_answer_or_there_is_a_warning(self):
        self.assertIn("shortest-path reads", message_for("3 3\ns*f\n\n * \n   \n"))
        self.assertEqual(converted("3 3\ns*f\n * \n   \n"), (["S#G", ".#.", "..."], ""))
        quiet = 0
        for path in (ROOT / "testdata" / "extended" / SHORTEST).glob("*.in"):
            with self.subTest(path.name), suppress(Mistake, UnicodeError):
                rows, warning = converted(path.read_bytes().decode(), SHORTEST)
                if not warning:
                    answer = solve(SHORTEST, "\n".join(rows).encode())
                    self.assertEqual(answer, solve(SHORTEST, path.read_bytes()))
                    quiet += 1
        self.assertGreater(quiet, 5)

    def test_no_role_is_advised_for_part_of_a_word_or_a_number(self):
        places = {"start": "0,0", "goal": "-1,-1"}
        for text, options, opens, words in [
            ("      #####\nSTART       END\n      #####\n", {}, "TARND ", "line 2: 'START'"),
            ("#####\nS..EXIT\n#####\n", {"wall": "#"}, ".XIT", "line 2: 'EXIT'"),
            ("22 22 0\n0 0 22\n", {"wall": "0", "open": "2", **places}, "2 ", "line 1 .* table"),
            ("0,-1\n10,0\n", {"wall": "-1", "open": "0", **places}, "0,", "line 1 .* table"),
            ("0.0 1.0\n0.0 0.0\n", {"wall": "1", **places}, "0. ", "line 1 .* table"),
        ]:
            with self.subTest(text):
                with self.assertRaisesRegex(Mistake, f"^{words}[^-]*$"):
                    converted(text, **options)
                self.assertRegex(converted(text, **options | {"open": opens})[1], words)

    def test_letters_and_digits_can_be_cells(self):
        for text, options in [
            ("WSOOGW\n", {"wall": "W", "open": "O"}),
            ("1111\n12 3\n1111\n", {"wall": "1", "start": "2", "goal": "3"}),
            ("#Soo G#\n", {"open": "o "}),
        ]:
            self.assertIn("give --wall CHARS, --open CHARS", message_for(text))
            self.assertEqual(message_for(text, **options), "")

    def test_cells_that_do_not_fit_the_width_are_refused(self):
        for text, words in [
            ("####\n#S E\n", "line 2: '#S' is not one cell"),
            ("####\nSE##\n", "line 2: 'SE' is not one cell"),
            ("######\nS  #E \n", "line 2: ' #' does not fill its cell"),
            ("2 6\n######\nS   E \n", "line 1: .* the size must count cells"),
        ]:
            with self.subTest(text), self.assertRaisesRegex(Mistake, words):
                converted(text, width=2)
        self.assert_mistake("above 0", "convert", FIND, "--cell-width", "0")

    def test_the_command(self):
        done = self.script("convert", FIND, "--cell-width", 2, "--wall=[]", stdin="S []E \n")
        self.assertEqual((done.stdout, done.stderr), ("1 3\nS#G\n", ""))
