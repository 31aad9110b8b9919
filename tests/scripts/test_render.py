import re
from xml.etree import ElementTree

from harness import ROOT, ScriptTest

README_PICTURE = [
    "mirror-path/showcase.out",
    "options/find-path/unmark-showcase.out",
    "options/shortest-path/draw-showcase.out",
]
LOOP = "######\n##/-`#\n##|#|#\n--+-/#\n##|###\n"


class Render(ScriptTest):
    def svg(self, text):
        return self.script("render", "--svg", stdin=text).stdout

    def test_a_beam_is_one_line_that_turns_at_its_mirrors(self):
        (line,) = ElementTree.fromstring(self.svg(LOOP)).findall(".//{*}polyline")
        self.assertEqual(line.get("points"), "2.5,5.0 2.5,1.5 4.5,1.5 4.5,3.5 0.0,3.5")

    def test_a_wrong_beam_is_shown_as_drawn(self):
        svg = self.svg(LOOP.replace("+", "|"))
        self.assertNotIn("polyline", svg)
        self.assertIn("M0 3.5h2M3 3.5h1", svg)

    def test_every_form_gives_its_rows(self):
        for text, rows in {
            '{"#|#", "#|#", "#|#" }\n': "#|#\n#|#\n#|#\n",
            "3 #|# #|# #|#\n": "#|#\n#|#\n#|#\n",
            "Maze-1\n3 3\n #.#\n #.#\n #.#\n": "#.#\n#.#\n#.#\n",
            "NO PATH\r\nS+#G\r\nx\r\n": "S+#G\nx\n",
            "FOUND \nS+G \n": "S+G\n",
            "s, ., g\n": "S.G\n",
            "DR\ns*\n+f\n": "s*\n+f\n",
            "2\ns*\n+f\n": "s*\n+f\n",
            "1\nsf\n**\n": "sf\n**\n",
            "1\n*f\n s\n": "*f\n s\n",
            "3 3\ns\n**\nf\n": "s  \n** \nf  \n",
        }.items():
            self.assertEqual(self.script("render", stdin=text).stdout, rows)
            self.assertTrue(ElementTree.fromstring(self.svg(text)).findall(".//{*}path"))

    def test_colour_follows_no_color(self):
        self.write("maze", LOOP)
        self.assertIn("48;5;208m", self.on_terminal("render", "maze"))
        self.assertEqual(self.on_terminal("render", "maze", NO_COLOR="1").replace("\r", ""), LOOP)

    def test_each_role_has_its_colour(self):
        green, purple, orange, pale, dark = 41, 135, 208, 250, 239
        for maze, colours in {
            "S+x#G\n": [green, orange, pale, dark, purple],
            "f+*s\n": [purple, orange, dark, green],
        }.items():
            shown = self.on_terminal("render", self.write("maze", maze))
            self.assertEqual(list(map(int, re.findall(r"48;5;(\d+)m", shown))), colours)

    def test_each_role_has_its_colour_in_an_svg(self):
        green, purple, orange, pale, dark = "#16a34a", "#9333ea", "#f59e0b", "#fde9c4", "#475569"
        for maze, colours in {
            "S+x#G\n": [green, orange, pale, dark, purple],
            "f+*s\n": [purple, orange, dark, green],
        }.items():
            shapes = ElementTree.fromstring(self.svg(maze)).findall(".//{*}path")
            shapes.sort(key=lambda shape: shape.get("d"))
            self.assertEqual([shape.get("fill") for shape in shapes], colours)

    def test_a_large_maze_fits_the_terminal_and_keeps_its_path(self):
        self.write("maze", "FOUND\nS" + "+" * 398 + "G\n" + ("." * 400 + "\n") * 99)
        shown = self.on_terminal("render", "maze")
        self.assertEqual(re.sub(r"\033\[.*?m", "", shown).split(), ["\u2580" * 80] * 10)
        self.assertIn("38;5;208;", shown)

    def test_the_readme_s_picture_is_up_to_date(self):
        files = [ROOT / "testdata" / name for name in README_PICTURE]
        drawn = self.script("render", "--svg", *files).stdout
        self.assertEqual(drawn, (ROOT / "scripts/mazes.svg").read_text())

    def test_input_past_a_limit_is_refused(self):
        self.write("ragged", "S" * 50_000 + "\n" + ".\n" * 50_000)
        self.write("half", "S" * 10_000 + "\n" + ".\n" * 10_000)
        for line in (
            "yes '#.#' | render.py",
            "yes '#.#' | head -n 40000000 | render.py",
            "render.py --svg ragged",
            "render.py half half",
        ):
            done = self.shell(line)
            self.assertEqual((done.returncode, done.stdout), (2, ""), line)
            self.assertIn("limit", done.stderr)

    def test_an_svg_may_be_larger_than_memory_would_hold_in_pieces(self):
        self.write("maze", ("/`" * 1500 + "\n") * 3000)
        done = self.shell("ulimit -v 200000; render.py --svg maze | tail -c 7")
        self.assertEqual((done.stdout, done.stderr), ("</svg>\n", ""))

    def test_mistakes(self):
        self.assert_mistake("empty", "render")
        self.assert_mistake("--draw", "render", stdin="DDRR\n")
        self.assert_mistake("line 2, column 2", "render", stdin="S.#\n.?G\n")
        self.assert_mistake("row 0, column 2", "render", stdin="FOUND\nS+?G\n")
        self.assert_mistake("size line", "render", stdin="1\ns*\n f\n")
        self.assert_mistake("absent", "render", "absent")
