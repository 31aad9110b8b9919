"""The page of watch.py, in headless Chromium."""

import re

from browser import Browser, chromium
from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest

LAB = "S..#\n.#..\n...#\n#.G#\n"
ROOM = "s  *\n *  \n   *\n* f*\n"
LOOP = "######\n##/.`#\n##.#.#\n..../#\n##.###\n"
SEARCHES = [
    (LAB, FIND),
    (LAB, FIND, "--search", "unmark"),
    (LAB, FIND, "--search", "stack"),
    (ROOM, SHORTEST),
    (LOOP, MIRROR),
]
PHONE, PROJECTOR = (360, 740), (1280, 720)

# What is shown at each step on the way to the end, and on the way back. A group's shapes may come
# in any order.
THERE_AND_BACK = """(() => {
  const shown = () => document.querySelector("main").innerHTML.split(/(?=<)/).sort().join("");
  const there = [shown()], back = [];
  while (there.length <= slider.max) { next.click(); there.push(shown()); }
  while (back.length <= slider.max) {
    back.unshift(shown());
    document.getElementById("back").click();
  }
  return [there, back];
})()"""


class Page(ScriptTest):
    @classmethod
    def setUpClass(cls):
        if not chromium():
            raise AssertionError("these tests need chromium on the PATH")
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        complaints, self.browser.complaints = self.browser.complaints, []
        self.assertEqual(complaints, [])

    def open(self, maze, *words, step=None, name="maze.txt", size=PROJECTOR):
        html = self.script("watch", *words, self.write(name, maze), "--html").stdout
        page = self.folder / self.write(f"{len(list(self.folder.iterdir()))}.html", html)
        self.browser.resize(*size)
        self.browser.open(page.as_uri() + (f"#step={step}" if step else ""))
        return html

    def step(self):
        return int(self.browser.text("#count").split()[1])

    def cells(self, look):
        """The places that are drawn with that look."""
        paths = self.browser.evaluate(
            f"[...board.querySelectorAll('.tint.{look} path')].map((p) => p.getAttribute('d'))"
        )
        return {(int(m[2]), int(m[1])) for path in paths if (m := re.match(r"M(\d+) (\d+)", path))}

    def test_each_search_ends_with_its_answer_and_stepping_back_undoes_each_step(self):
        for maze, *words in SEARCHES:
            with self.subTest(words):
                text = self.script("watch", *words, stdin=maze).stdout
                self.open(maze, *words)
                there, back = self.browser.evaluate(THERE_AND_BACK)
                self.assertEqual(there, back)
                self.assertEqual(len(set(there)) - 1, len(text.partition("\n\n")[0].splitlines()))
                for shown in there[1:]:
                    self.assertEqual(shown.count("aria-current"), 1)
                    self.assertNotRegex(shown, r"undefined|NaN|\bnull\b|\{\w+\}")
                self.assertEqual(self.browser.box("#answer")["height"], 0)
                self.browser.press("End")
                self.assertGreater(self.browser.box("#answer")["height"], 0)
                self.assertEqual(self.browser.text("#answer"), text.partition("Answer:\n")[2])
                self.assertIn(self.browser.text("#visited").lower() + "\n", text)

    def test_the_calls_the_trail_and_the_path(self):
        self.open(LAB, FIND, step=15)
        self.assertEqual(self.browser.text("[aria-current]"), "return false")
        self.assertIn("from (1,3) failed", self.browser.text("#sentence"))
        self.assertEqual(self.browser.texts("#entries .removed"), ["FIND-PATH(1,3)"])
        calls = [f"FIND-PATH({at})" for at in ("1,2", "0,2", "0,1", "0,0")]
        self.assertEqual(self.browser.texts("#entries :not(.removed)"), calls)
        self.assertEqual(self.cells("trail"), {(0, 0), (0, 1), (0, 2), (1, 2)})
        self.assertEqual(self.cells("dead-end"), {(1, 3)})
        self.browser.press("End")
        self.assertEqual(self.cells("path"), {(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)})

    def test_the_stack_and_the_queue(self):
        path = {(0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (3, 2)}
        for search, step, entries, waiting in (
            (SEARCHES[2], 11, ["(3,1)", "(2,2)", "(0,1)"], {(3, 1), (2, 2), (0, 1)}),
            (SEARCHES[3], 6, ["(0,1) at 1", "(2,0) at 2"], {(0, 1), (2, 0)}),
        ):
            self.open(*search, step=step)
            self.assertEqual(self.browser.texts("#entries li"), entries)
            self.assertEqual(self.cells("waiting"), waiting)
            self.browser.press("End")
            self.assertEqual(self.cells("path"), path)

    def test_the_keys_and_the_mouse_move_the_step_and_the_address_holds_it(self):
        self.open(LAB, FIND)
        press, click = self.browser.press, self.browser.click
        for act, target, step in (
            (press, "ArrowLeft", 0),
            (press, "ArrowRight", 1),
            (press, "PageDown", 2),
            (press, "End", 24),
            (press, "ArrowRight", 24),
            (press, "PageUp", 23),
            (press, "Home", 0),
            (click, "#last", 24),
            (click, "#back", 23),
            (click, "#slider", 12),
            (press, "ArrowLeft", 11),
            (click, "#board .goal", 19),
            (click, "#next", 20),
            (click, "#first", 0),
        ):
            act(target)
            address = self.browser.evaluate("location.hash") or "#step=0"
            self.assertEqual((self.step(), address), (step, f"#step={step}"), target)
        for address, step in ("step=7", 7), ("step=99", 24), ("<b>", 0):
            self.browser.evaluate(f"location.hash = '{address}'")
            self.browser.settle()
            self.assertEqual(self.step(), step)

    def test_it_opens_paused_and_plays_until_paused_or_at_the_end(self):
        self.open(LAB, FIND)
        self.assertEqual((self.step(), self.browser.text("#play")), (0, "Play"))
        self.browser.press("-")
        self.browser.click("#play")
        self.browser.settle()
        self.browser.press(" ")
        paused_at = self.step()
        self.assertGreater(paused_at, 0)
        for _ in range(6):
            self.browser.press("+")
        self.browser.settle()
        self.assertEqual(self.browser.evaluate("speed.value"), "1000")
        self.assertEqual(self.step(), paused_at)
        self.browser.press(" ")
        for _ in range(10):
            self.browser.settle()
        self.assertEqual((self.step(), self.browser.text("#play")), (24, "Play"))

    def test_a_large_maze_and_the_controls_fit_a_phone_and_a_projector(self):
        maze = (ROOT / "testdata/find-path/largest-scattered-walls.in").read_text()
        for width, height in PHONE, PROJECTOR:
            name = "a-long-name-" * 9
            self.open(maze, FIND, "--search", "unmark", step=2000, name=name, size=(width, height))
            self.assertLessEqual(self.browser.evaluate("document.body.scrollWidth"), width)
            self.assertGreater(self.browser.box(".floor")["width"], 200)
            for part in ".floor", "#sentence", "[aria-current]", "#play", "#slider", "#speed":
                box = self.browser.box(part)
                self.assertTrue(0 <= box["left"] < box["right"] <= width, (part, box))
                self.assertTrue(0 <= box["top"] < box["bottom"] <= height, (part, box))
            self.assertLess(self.browser.box("#lines")["bottom"], self.browser.box("nav")["top"])

    def test_a_name_stays_text_and_nothing_else_is_loaded(self):
        name = '<img src=x onerror=alert(1)>&amp;"$data<!--é.txt'
        self.browser.requests.clear()
        html = self.open("</script><b>\n4 4\n" + LAB, FIND, name=name)
        self.assertTrue(html.isascii())
        self.assertEqual(self.browser.text("#name"), name)
        self.assertEqual(self.browser.texts("img, b"), [])
        self.assertEqual(len([url for url in self.browser.requests if url != "data:,"]), 1)
