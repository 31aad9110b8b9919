"""The page on screens of each size: the layout, the zoom, long lists and the dark theme."""

from itertools import combinations

from harness import FIND, MIRROR, SHORTEST
from page_harness import LAB, LOOP, PHONE, PROJECTOR, PageTest, open_room, stored

SCREENS = (320, 568), PHONE, (390, 844), (667, 325), (768, 1024), (1366, 768), (1920, 1080)
LARGEST = stored("find-path/largest-scattered-walls.in")
NUMBERS_HINT_IS_SHOWN = (
    "getComputedStyle(document.getElementById('numbers-hint')).visibility === 'visible'"
)
# Whether an element lies on the screen from corner to corner, with nothing over it.
IS_IN_SIGHT = """((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const corners = [[left + 4, top + 3], [Math.min(right - 4, left + 90), bottom - 3]];
  return corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
})"""
# Of all that each step lights, adds or removes, what is out of sight; and how much there was.
HIDDEN_CHANGES = f"""(() => {{
  const {{ lab, player }} = View.main;
  const changes = "#lines [aria-current], #lines .also, #entries .added, #entries .removed";
  const hidden = [];
  let count = 0;
  for (let step = 1; step < Math.min(lab.run.steps.length, 250); step++) {{
    player.stopAt(step);
    for (const change of document.querySelectorAll(changes)) {{
      count += 1;
      if (!{IS_IN_SIGHT}(change)) hidden.push(`${{step}}: ${{change.textContent}}`);
    }}
    const adds = lab.scene.list.includes(lab.scene.step);
    if (adds && !document.querySelector("#entries .added")) hidden.push(`${{step}}: its entry`);
  }}
  return [hidden, count];
}})()"""
# Each box that cuts off some of what it holds, and the sign that is drawn for it.
CUT_BOXES = """Object.fromEntries([...document.querySelectorAll("body *")].filter((box) => {
  const { overflowX, overflowY, textOverflow } = getComputedStyle(box);
  const clips = overflowX !== "visible" || overflowY !== "visible";
  const cut = Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
  return clips && cut > 1 && textOverflow !== "ellipsis";
}).map((box) => {
  return [box.closest("[id]").id, getComputedStyle(box.parentElement, "::after").content];
}))"""
# Where the answer's sign is drawn.
SIGN = """(() => {
  const { x, y } = result.getBoundingClientRect();
  const sign = getComputedStyle(result, "::after");
  const [left, top] = [x + parseFloat(sign.left), y + parseFloat(sign.top)];
  return { left, top, right: left + parseFloat(sign.width), bottom: top + parseFloat(sign.height) };
})()"""
LAST_CELL = """(() => {
  const range = new Range();
  range.setStart(answer.firstChild, answer.firstChild.length - 2);
  range.setEnd(answer.firstChild, answer.firstChild.length - 1);
  return range.getBoundingClientRect().toJSON();
})()"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.5 and down > 0.5


class ScreenTest(PageTest):
    def assert_apart(self, *parts):
        boxes = {part: self.box(part) for part in parts}
        for one, other in combinations(parts, 2):
            self.assertFalse(overlap(boxes[one], boxes[other]), (one, other))

    def assert_in_sight(self, *parts):
        for part in parts:
            self.assertTrue(self.evaluate(f"{IS_IN_SIGHT}(document.querySelector({part!r}))"), part)

    def cut_boxes(self):
        """Their ids, once each is found to have a sign."""
        self.browser.settle()
        signs = self.evaluate(CUT_BOXES)
        for name, sign in signs.items():
            self.assertRegex(sign, "more .*[←↑↓→]", name)
        return sorted(signs)

    def font_size(self, selector):
        style = f"getComputedStyle(document.querySelector({selector!r}))"
        return self.evaluate(f"parseFloat({style}.fontSize)")


class Layout(ScreenTest):
    def test_on_any_screen_nothing_is_covered_or_cut_without_a_sign(self):
        controls = "#link", "#zoom-in", "#play", "#last", "#slider", "#speed"
        for maze, *words in (LAB, FIND), (LOOP, MIRROR), (LARGEST, FIND, "--search", "stack"):
            self.open(maze, *words, name="a-long-name-" * 9)
            for size in SCREENS:
                with self.subTest(words=words, size=size):
                    self.browser.resize(*size)
                    self.evaluate("View.main.player.stopAt(11)")
                    self.cut_boxes()
                    self.assert_in_sight(*controls, "#telling", "[aria-current]", "#entries li")
                    self.press("End")
                    self.cut_boxes()
                    self.assert_in_sight(*controls, "#telling", "#answer")
                    self.assert_apart("header", "#board", "figcaption", "#telling", "#side", "nav")
                    self.assert_apart("#lines", "#entries", "#result", "nav")
                    for panel in "searches", "editor":
                        self.evaluate(f"View.dom.byId('{panel}-toggle').click()")
                        self.cut_boxes()
                        self.assert_apart(f"#{panel}", "#lines", "#list", "#result", "nav")
                    self.press("Escape")
                    page = "[document.body.scrollWidth, document.body.scrollHeight]"
                    self.assertEqual(self.evaluate(page), list(size))

    def test_a_large_answer_gives_the_editor_no_scroll_bar(self):
        self.edit(LARGEST, FIND, step=99999, size=(1366, 768))
        self.click("#link")
        self.wait_for_words("#notice", "copied")
        box = "document.querySelector('#editor .scrolls')"
        self.assertEqual(self.evaluate(f"{box}.offsetWidth - {box}.clientWidth"), 0)

    def test_the_first_view_is_calm(self):
        self.open_checkout()
        controls = "[...document.querySelectorAll('button, select, input')]"
        self.assertLess(self.evaluate(f"{controls}.filter((one) => one.offsetHeight).length"), 15)

    def test_a_box_takes_the_keys_only_if_it_was_reached_by_keys(self):
        self.open(open_room(1, 200), FIND, step=301)
        self.click("#entries button")
        self.click("#entries")
        self.assertIn("entries", self.cut_boxes())
        self.press("PageDown")
        self.assertEqual(self.step(), 302)
        self.press("End")
        last = self.step()
        self.click("#answer")
        self.press("ArrowLeft")
        self.assertEqual(self.step(), last - 1)
        self.press("End")
        self.evaluate("View.dom.byId('answer-open').focus()")
        self.press("Tab", "ArrowRight")
        self.browser.wait_for("answer.scrollLeft > 0")
        self.press("ArrowLeft")
        self.assertEqual(self.step(), last)

    def test_it_follows_the_system_to_the_dark_theme(self):
        self.open(LAB, FIND)
        self.addCleanup(self.browser.prefer, "light")
        paper = "getComputedStyle(document.body).backgroundColor.match(/\\d+/g).map(Number)"
        self.assertGreater(min(self.evaluate(paper)), 200)
        self.browser.prefer("dark")
        self.browser.settle()
        self.assertLess(max(self.evaluate(paper)), 60)
        self.assertEqual(self.cells("wall"), {(0, 3), (1, 1), (2, 3), (3, 0), (3, 3)})


class Phone(ScreenTest):
    def test_what_a_step_changes_is_in_sight(self):
        for address in (
            "",
            "#search=unmark&maze=3-Soo-owo-wGw-",
            f"#search=stack&maze=12-Sooooooooooo-{'oooooooooooo-' * 10}oooooooooowG-",
            f"#search=queue&maze=30-S{'o' * 29}-{('o' * 30 + '-') * 28}{'o' * 29}G-",
            "#search=beam&maze=5-wwwwww-wwrolw-wwowow-oooorw-wwowww-",
        ):
            for size in PHONE, (360, 500):  # On the second, the algorithm scrolls.
                self.open_checkout(address, size)
                hidden, count = self.evaluate(HIDDEN_CHANGES)
                self.assertEqual(hidden, [], (address, size))
                self.assertGreater(count, 15)

    def test_the_algorithm_the_list_and_each_panel_are_whole(self):
        self.open_checkout("#step=69", PHONE)
        self.assertEqual(self.cut_boxes(), [])
        for search in "queue", "beam":
            self.tap("#searches-toggle")
            self.tap(f"#search-{search}")
            self.assertEqual(self.cut_boxes(), [])
            self.assert_in_sight("#search-recursion", "#search-beam", "#search-note")
            self.tap("#editor-toggle")
            self.assertEqual(self.cut_boxes(), [])
            self.assert_in_sight("#tool-wall", "#columns", "#drawing-keys", "#telling", "#play")

    def test_a_thin_maze_shows_all_its_rows(self):
        self.open(open_room(5, 120), FIND, step=40, size=PHONE)
        top, bottom = self.point(-0.5, 20)["y"], self.point(4.5, 20)["y"]
        self.assertGreater(bottom - top, 100)
        self.assertEqual(self.has_colour("floor", (4.9, 20.5), (1.5, 20.5)), [True, True])
        self.assertTrue(self.box("#board")["top"] < top and bottom < self.box("#board")["bottom"])

    def test_an_answer_is_whole_or_has_a_sign_and_enlarge_enlarges(self):
        for maze, program, cut in (
            (open_room(10, 10), FIND, []),
            (LARGEST, FIND, ["answer"]),
            ("s f\n", SHORTEST, []),
        ):
            self.open(maze, program, step=99999, size=PHONE)
            self.assertEqual(self.cut_boxes(), cut)
            self.tap("#answer-open")
            self.cut_boxes()
            self.assertEqual(self.text("#whole-answer"), self.text("#answer"))
            self.assertGreater(self.font_size("#whole-answer"), 1.3 * self.font_size("#answer"))
        self.tap("#answer-dialog button")
        self.tap("#answer-close")
        self.assert_in_sight("#lines [aria-current]")

    def test_the_end_of_an_answer_can_be_scrolled_from_under_its_sign(self):
        for height, width in (5, 120), (50, 60):
            self.open(open_room(height, width), FIND, step=99999, size=PHONE)
            self.evaluate("answer.scrollTo(9999, 9999)")
            self.assertEqual(self.cut_boxes(), ["answer"])
            sign = self.evaluate(SIGN)
            self.assertTrue(overlap(sign, self.box("#answer")))
            self.assertFalse(overlap(sign, self.evaluate(LAST_CELL)), height)

    def test_an_answer_keeps_its_scroll_under_a_notice_and_comes_back_at_its_top(self):
        self.open(LARGEST, FIND, step=99999, size=PHONE)
        self.evaluate("answer.scrollTo(0, 100)")
        self.tap("#answer-copy")
        self.wait_for_words("#notice", "copied")
        self.browser.settle()
        self.assertEqual(self.evaluate("answer.scrollTop"), 100)
        for button in "#back", "#next":
            self.tap(button)
            self.browser.settle()
        self.assertEqual(self.evaluate("answer.scrollTop"), 0)

    def test_a_long_list_opens_until_the_next_step(self):
        self.open(open_room(1, 200), FIND, step=301, size=PHONE)
        left_out = int(self.text("#entries button").split()[0])
        self.assertEqual(left_out + len(self.texts("#entries li:not(.note)")), 151)
        self.tap("#entries button")
        calls = [f"FIND-PATH(0,{column})" for column in range(150, -1, -1)]
        self.assertEqual(self.texts("#entries li"), calls)
        self.assertEqual(self.cut_boxes(), ["entries"])
        self.evaluate("entries.scrollTo(0, 9999)")
        self.tap("#next")
        self.assert_in_sight("#entries li", "#lines [aria-current]")

    def test_each_story_starts_at_its_top_and_follows_the_step(self):
        self.open_checkout("#step=97", SCREENS[0])
        self.stroke((5, 6))
        self.evaluate("View.dom.byId('story-box').scrollTo(0, 9999)")
        self.assertEqual(self.cut_boxes(), ["story-box"])
        self.stroke((4, 6))
        self.assertEqual(self.cut_boxes(), ["story-box"])
        self.assertEqual(self.evaluate("View.dom.byId('story-box').scrollTop"), 0)
        last = int(self.texts("#story-events button")[-1].split()[1])
        self.evaluate(f"View.main.player.stopAt({last})")
        self.assert_in_sight("#story .now")

    def test_a_notice_covers_nothing_and_moves_no_cell(self):
        for size in PHONE, PROJECTOR:
            self.open_checkout(size=size)
            board = self.box("#board")
            self.click("#link")
            self.wait_for_words("#notice", "copied")
            self.assert_in_sight("#notice")
            self.assert_apart("#notice", "#board", "#telling", "#lines", "#entries", "nav")
            self.assertEqual(self.box("#board"), board)
            self.stroke((0, 5))
            self.assertEqual(self.text("#story-title"), "Cell (0,5)")
            self.evaluate("runTimers()")
            self.assertFalse(self.is_shown("#notice"))


class Zoom(PageTest):
    def has_numbers(self):
        self.cell_pixels()
        return not self.evaluate(NUMBERS_HINT_IS_SHOWN)

    def test_small_mazes_keep_their_numbers(self):
        self.open(open_room(10, 10), FIND, size=PHONE)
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
        self.browser.wait_for("!View.main.board.camera.isWhole")
        self.assertGreater(self.cell_pixels(), 1.3 * whole)
        self.assertAlmostEqual(self.point(25, 25)["y"], point["y"], delta=1)

    def test_a_pinch_zooms_and_draws_nothing(self):
        self.open(LARGEST, FIND, size=PHONE)
        self.click("#editor-toggle")
        whole, middle = self.cell_pixels(), self.point(25, 25)
        fingers = [
            [{**middle, "x": middle["x"] + side * reach} for side in (-1, 1)]
            for reach in (30, 60, 90)
        ]
        self.browser.touch(*fingers)
        self.assertAlmostEqual(self.cell_pixels(), 3 * whole, delta=0.1)
        self.assertEqual(self.rows(), LARGEST)
        self.assertEqual(self.step(), 0)

    def test_the_zoom_of_the_browser_enlarges_the_cells_and_the_words(self):
        self.open(stored("options/shortest-path/draw-showcase.in"), SHORTEST, step=99)
        cell, line = self.cell_pixels(), self.box("#lines li")["height"]
        self.browser.resize(853, 480, scale=1.5)
        self.browser.settle()
        self.assertAlmostEqual(self.cell_pixels(), cell)
        self.assertGreater(1.5 * self.box("#lines li")["height"], 1.1 * line)
