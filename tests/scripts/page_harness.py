"""Opens the page in Chromium, and reads it as a user would: its words, and its canvas's colours."""

import atexit
import functools

from browser import Browser, chromium
from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest

CHECKOUT_PAGE = ROOT / "scripts" / "watch.html"
LAB = "S..#\n.#..\n...#\n#.G#\n"
ROOM = "s  *\n *  \n   *\n* f*\n"
LOOP = "######\n##/.`#\n##.#.#\n..../#\n##.###\n"
SEARCHES = {
    "recursion": (LAB, FIND),
    "unmark": (LAB, FIND, "--search", "unmark", "--order", "WSEN"),
    "stack": (LAB, FIND, "--search", "stack"),
    "queue": (ROOM, SHORTEST),
    "beam": (LOOP, MIRROR),
}
PHONE, PROJECTOR = (360, 640), (1280, 720)

# No timer runs out, so nothing depends on how fast a test is, until it calls runTimers().
HELD_TIMERS = """{
  const timers = new Map();
  let count = 0;
  window.setTimeout = (act) => (timers.set(++count, act), count);
  window.clearTimeout = (number) => timers.delete(number);
  window.runTimers = () => [...timers].forEach(([number, act]) => timers.delete(number) && act());
}"""
STILL = """(async () => {
  do await new Promise(requestAnimationFrame); while (!View.main.board.camera.isStill);
  await new Promise(requestAnimationFrame);
})()"""
POINT = """((place) => {
  const corner = View.main.board.camera.cornerOf(place);
  const canvas = View.main.board.canvas.getBoundingClientRect();
  return { x: canvas.x + corner.x, y: canvas.y + corner.y };
})"""
HAS_COLOUR = """((name, places) => {
  const wanted = getComputedStyle(document.body).getPropertyValue(`--${name}`);
  const { width, height } = View.main.board.canvas;
  const { data } = View.main.board.canvas.getContext("2d").getImageData(0, 0, width, height);
  return places.map((place) => {
    const { x, y } = View.main.board.camera.cornerOf(place);
    const at = 4 * (Math.floor(y * devicePixelRatio) * width + Math.floor(x * devicePixelRatio));
    const hex = [...data.slice(at, at + 3)].map((byte) => byte.toString(16).padStart(2, "0"));
    return data[at + 3] === 255 && `#${hex.join("")}` === wanted;
  });
})"""


def stored(name):
    return (ROOT / "testdata" / name).read_text()


def open_room(height, width):
    """With no walls, and the ends in two corners."""
    cells = "S" + "." * (height * width - 2) + "G"
    return "".join(cells[row * width :][:width] + "\n" for row in range(height))


@functools.cache
def shared_browser():
    assert chromium(), "these tests need chromium on the PATH"
    browser = Browser()
    atexit.register(browser.close)
    browser.allow_clipboard()
    browser.call("Page.addScriptToEvaluateOnNewDocument", source=HELD_TIMERS)
    return browser


class PageTest(ScriptTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = browser = shared_browser()
        cls.text, cls.texts, cls.box = browser.text, browser.texts, browser.box
        cls.press, cls.click, cls.tap = browser.press, browser.click, browser.tap
        cls.evaluate = browser.evaluate

    def tearDown(self):
        complaints, self.browser.complaints = self.browser.complaints, []
        reading_pixels = "willReadFrequently"  # Only these tests do that.
        self.assertEqual([one for one in complaints if reading_pixels not in str(one)], [])

    def visit(self, address, size=PROJECTOR):
        """As for the first time."""
        self.evaluate("location.protocol === 'file:' && localStorage.clear()")
        self.come_back(address, size)

    def come_back(self, address, size=PHONE):
        self.browser.open("about:blank")
        self.browser.resize(*size)
        self.browser.open(address)

    def open_checkout(self, address="", size=PROJECTOR):
        self.visit(CHECKOUT_PAGE.as_uri() + address, size)

    def open(self, maze, *words, step=None, name="maze.txt", size=PROJECTOR):
        html = self.script("watch", *words, self.write(name, maze), "--html").stdout
        self.address = (self.folder / self.write("page.html", html)).as_uri()
        self.visit(self.address + (f"#step={step}" if step else ""), size)
        return html

    def edit(self, maze, *words, size=PHONE, **how):
        self.open(maze, *words, size=size, **how)
        self.click("#editor-toggle")

    def rows(self):
        return self.evaluate("View.main.lab.maze.rows.map((row) => `${row}\\n`).join('')")

    def stroke(self, *places):
        """With a finger. One place makes a tap."""
        self.browser.touch(*([self.point(*place)] for place in places))

    def type_in(self, field, text):
        self.click(field)
        self.evaluate(f"document.querySelector({field!r}).select()")
        self.browser.type(text)

    def clipboard(self):
        return self.evaluate("navigator.clipboard.readText()")

    def wait_for_words(self, selector, words):
        self.browser.wait_for(
            f"document.querySelector({selector!r}).textContent.includes({words!r})"
        )

    def step(self):
        return int(self.text("#count").split()[1])

    def is_shown(self, selector):
        return self.box(selector)["height"] > 0

    def point(self, row, column):
        """The middle of a cell on the screen."""
        self.evaluate(STILL)
        return self.evaluate(f"{POINT}({[row + 0.5, column + 0.5]})")

    def cell_pixels(self):
        return self.point(0, 1)["x"] - self.point(0, 0)["x"]

    def is_in_sight(self, row, column):
        point, box = self.point(row, column), self.box("#board")
        return box["left"] < point["x"] < box["right"] and box["top"] < point["y"] < box["bottom"]

    def drag(self, *places):
        self.browser.drag(*(self.point(*place) for place in places))

    def has_colour(self, name, *places):
        """Places have fractions here: (0.5, 0.5) is the middle of the first cell."""
        self.evaluate(STILL)
        return self.evaluate(f"{HAS_COLOUR}({name!r}, {[list(place) for place in places]})")

    def cells(self, colour, within=(0.89, 0.25)):
        """The cells that have that colour, at a spot that no line, number or hatching covers."""
        height, width = self.evaluate("[View.main.lab.maze.height, View.main.lab.maze.width]")
        places = [(row, column) for row in range(height) for column in range(width)]
        spots = [(row + within[0], column + within[1]) for row, column in places]
        return {place for place, has in zip(places, self.has_colour(colour, *spots)) if has}
