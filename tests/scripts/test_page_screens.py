"""The page on screens of each size: the layout, the zoom, long lists and the dark theme."""

from itertools import combinations

from harness import FIND, SHORTEST
from page_harness import LAB, PHONE, PROJECTOR, SEARCHES, PageTest, stored

SCREENS = (320, 568), (360, 640), PHONE, (667, 325), (768, 1024), PROJECTOR, (1920, 1080)
LARGEST = stored("find-path/largest-scattered-walls.in")
NUMBERS_HINT_IS_SHOWN = (
    "getComputedStyle(document.getElementById('numbers-hint')).visibility === 'visible'"
)
# Whether the middle of each element is on the screen, and not covered or scrolled away.
ARE_ON_TOP = """((selectors) => selectors.filter((selector) => {
  const element = document.querySelector(selector), box = element.getBoundingClientRect();
  return !element.contains(document.elementFromPoint(box.x + 5, box.y + box.height / 2));
}))"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.5 and down > 0.5


class Layout(PageTest):
    def assert_apart(self, *parts):
        boxes = {part: self.box(part) for part in parts}
        for one, other in combinations(parts, 2):
            self.assertFalse(overlap(boxes[one], boxes[other]), (one, other))

    def assert_in_sight(self, *parts):
        self.assertEqual(self.evaluate(f"{ARE_ON_TOP}({list(parts)})"), [])

    def test_nothing_is_covered_on_any_screen(self):
        controls = "#link", "#zoom-in", "#sentence", "#play", "#last", "#slider", "#speed"
        for maze, *words in *SEARCHES.values(), (LARGEST, FIND, "--search", "stack"):
            self.open(maze, *words, name="a-long-name-" * 9)
            for size in SCREENS:
                with self.subTest(words=words, size=size):
                    self.browser.resize(*size)
                    self.evaluate("View.main.player.stopAt(11)")
                    self.browser.settle()
                    self.assert_in_sight(*controls, "#lines [aria-current]", "#entries li")
                    self.press("End")
                    self.assert_in_sight(*controls, "#answer")
                    self.assert_apart("header", "#board", "figcaption", "#telling", "#side", "nav")
                    self.assert_apart("#lines", "#entries", "#result")
                    page = "[document.body.scrollWidth, document.body.scrollHeight]"
                    self.assertEqual(self.evaluate(page), list(size))

    def test_a_phone_shows_the_order_as_soon_as_the_searches_are_opened(self):
        self.open_checkout(size=PHONE)
        self.click("#searches-toggle")
        self.assert_in_sight("#order", "#search-queue")

    def test_the_first_view_is_calm(self):
        self.open_checkout()
        controls = "[...document.querySelectorAll('button, select, input')]"
        self.assertLess(self.evaluate(f"{controls}.filter((one) => one.offsetHeight).length"), 15)

    def test_an_answer_is_whole_or_scrolls_by_keys(self):
        is_cut = (
            "((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"
        )
        self.open("S" + "." * 19 + "\n" + ("." * 20 + "\n") * 18 + "." * 19 + "G", FIND, step=9999)
        self.assertFalse(self.evaluate(f"{is_cut}(answer)"))
        self.open(LARGEST, FIND, step=9999, size=PHONE)
        self.click("#answer-open")
        self.assertEqual(self.text("#whole-answer"), self.text("#answer"))
        self.assertFalse(self.evaluate(f"{is_cut}(document.getElementById('whole-answer'))"))

        self.open("S" + "." * 198 + "G\n", FIND, step=9999)
        last = self.step()
        self.click("#answer")
        self.press("ArrowRight")
        for _ in range(5):
            self.browser.settle()
        self.assertGreater(self.evaluate("answer.scrollLeft"), 0)
        self.press("ArrowLeft")
        self.assertEqual(self.step(), last)

    def test_a_long_list_opens_and_a_step_shows_its_top_again(self):
        self.open("S" + "." * 198 + "G\n", FIND, step=301)
        self.assertEqual(self.text("#entries button"), "128 more")
        self.click("#entries button")
        calls = [f"FIND-PATH(0,{column})" for column in range(150, -1, -1)]
        self.assertEqual(self.texts("#entries li"), calls)
        self.evaluate("entries.scrollTo(0, 9999)")
        self.assertGreater(self.evaluate("entries.scrollTop"), 0)
        self.click("#next")
        self.assert_in_sight("#entries li")

    def test_it_follows_the_system_to_the_dark_theme(self):
        self.open(LAB, FIND)
        self.addCleanup(self.browser.prefer, "light")
        paper = "getComputedStyle(document.body).backgroundColor.match(/\\d+/g).map(Number)"
        self.assertGreater(min(self.evaluate(paper)), 200)
        self.browser.prefer("dark")
        self.browser.settle()
        self.assertLess(max(self.evaluate(paper)), 60)
        self.assertEqual(self.cells("wall"), {(0, 3), (1, 1), (2, 3), (3, 0), (3, 3)})


class Zoom(PageTest):
    def has_numbers(self):
        self.cell_pixels()
        return not self.evaluate(NUMBERS_HINT_IS_SHOWN)

    def test_small_mazes_keep_their_numbers(self):
        self.open("S" + "." * 9 + "\n" + ("." * 10 + "\n") * 8 + "." * 9 + "G", FIND, size=PHONE)
        self.assertTrue(self.has_numbers())
        self.open(stored("options/shortest-path/draw-showcase.in"), SHORTEST)
        self.assertTrue(self.has_numbers())

    def test_a_phone_follows_a_large_maze_close_up_and_shows_the_result_whole(self):
        self.open(LARGEST, FIND, size=PHONE)
        self.assertTrue(self.is_in_sight(0, 0) and self.is_in_sight(49, 49))
        for step in 1, 900, 2500, 4000:
            self.evaluate(f"View.main.player.stopAt({step})")
            self.assertTrue(self.has_numbers())
            self.assertTrue(self.is_in_sight(*self.evaluate("View.main.lab.scene.step.at")), step)
        self.press("End")
        self.assertTrue(self.is_in_sight(0, 0) and self.is_in_sight(49, 49))

    def test_the_buttons_the_wheel_and_a_drag(self):
        self.open(LARGEST, FIND, step=2500)
        whole, current = self.cell_pixels(), self.evaluate("View.main.lab.scene.step.at")
        self.assertFalse(self.has_numbers())
        self.click("#zoom-in")
        self.assertTrue(self.has_numbers() and self.is_in_sight(*current))

        before = self.point(*current)
        self.browser.drag({"x": 100, "y": 300}, {"x": 600, "y": 300})
        self.assertAlmostEqual(self.point(*current)["x"], before["x"] + 500, delta=1)
        self.assertFalse(self.is_in_sight(*current) or self.is_shown("#story"))
        self.press("ArrowRight")
        self.assertTrue(self.is_in_sight(*current))

        self.click("#zoom-whole")
        self.assertAlmostEqual(self.cell_pixels(), whole)
        point = self.point(25, 25)
        self.browser.call(
            "Input.dispatchMouseEvent", type="mouseWheel", deltaX=0, deltaY=-120, **point
        )
        self.browser.settle()
        self.assertGreater(self.cell_pixels(), 1.3 * whole)
        self.assertAlmostEqual(self.point(25, 25)["y"], point["y"], delta=1)

    def test_a_pinch_zooms_and_draws_nothing(self):
        self.open(LARGEST, FIND, size=PHONE)
        self.click("#editor-toggle")
        whole, middle = self.cell_pixels(), self.point(25, 25)
        fingers = [
            [{**middle, "x": middle["x"] + side * reach, "id": side + 1} for side in (-1, 1)]
            for reach in (30, 60, 90)
        ]
        self.browser.touch(*fingers)
        self.assertAlmostEqual(self.cell_pixels(), 3 * whole, delta=0.1)
        self.assertEqual(self.evaluate("View.main.lab.maze.rows"), LARGEST.splitlines())
        self.assertEqual(self.step(), 0)

    def test_the_zoom_of_the_browser_enlarges_the_cells_and_the_words(self):
        self.open(stored("options/shortest-path/draw-showcase.in"), SHORTEST, step=99)
        cell, line = self.cell_pixels(), self.box("#lines li")["height"]
        self.browser.resize(853, 480, scale=1.5)
        self.browser.settle()
        self.assertAlmostEqual(self.cell_pixels(), cell)
        self.assertGreater(1.5 * self.box("#lines li")["height"], 1.1 * line)
