"""A short run of the page in Firefox."""

from firefox import Firefox, firefox
from harness import FIND, ScriptTest
from page_harness import CHECKOUT_PAGE, LAB, SEARCHES

END_KEY = "\ue010"
FRAMES = "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
MIDDLE_COLOUR = """((canvas) => {
  return [...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data];
})(document.querySelector("#board"))"""


class InFirefox(ScriptTest):
    @classmethod
    def setUpClass(cls):
        if not firefox():
            raise AssertionError("these tests need firefox on the PATH")
        cls.browser = Firefox(cls.addClassCleanup)

    def open(self, name, maze, *words):
        html = self.script("watch", *words, "--html", stdin=maze).stdout
        self.browser.call("Navigate", url=(self.folder / self.write(name, html)).as_uri())

    def middle_colour(self):
        self.browser.evaluate(FRAMES)
        return self.browser.evaluate(MIDDLE_COLOUR)

    def test_each_search_gives_its_answer(self):
        for search, (maze, *words) in SEARCHES.items():
            text = self.script("watch", *words, stdin=maze).stdout
            self.open(f"{search}.html", maze, *words)
            self.browser.press(END_KEY)
            self.assertEqual(self.browser.text("#answer"), text.partition("Answer:\n")[2])

    def test_a_cell_is_selected_and_a_wall_drawn_and_kept(self):
        self.open("page.html", "S.#\n#.#\n#.G\n", FIND)
        floor = self.middle_colour()
        self.browser.click("#board")
        self.assertIn("Cell (1,1) An open cell", " ".join(self.browser.text("#story").split()))
        self.browser.click("#editor-toggle")
        self.browser.click("#board")
        self.assertEqual(self.browser.text("#answer"), "NO PATH\nS+#\n###\n#.G\n")
        self.assertNotEqual(self.middle_colour(), floor)
        self.browser.call("Navigate", url="about:blank")
        self.browser.call("Navigate", url=(self.folder / "page.html").as_uri())
        self.assertEqual(self.browser.text("#answer"), "NO PATH\nS+#\n###\n#.G\n")

    def test_the_checkouts_page_plays_and_is_paused_on_coming_back(self):
        self.browser.call("Navigate", url=CHECKOUT_PAGE.as_uri() + "#step=12.")
        self.assertIn("Step 12 of", self.browser.text("#count"))
        self.browser.click("#play")
        self.browser.evaluate(FRAMES)
        self.assertEqual(self.browser.text("#play"), "Pause")
        self.assertNotIn("Step 12 of", self.browser.text("#count"))
        self.open("other.html", LAB, FIND)
        self.browser.call("Back")
        self.assertEqual(self.browser.text("#play"), "Play")
