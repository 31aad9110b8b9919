"""A drawing is never lost, and a link shows what it names."""

import shutil

from harness import FIND, MIRROR
from page_harness import CHECKOUT_PAGE, LAB, LOOP, PHONE, PageTest

DRAWN = "S..#\n.#..\n####\n#.G#\n"


class Keeping(PageTest):
    def setUp(self):
        super().setUp()
        self.edit(LAB, FIND)
        self.stroke((2, 0), (2, 2))

    def choose(self, search):
        self.tap("#searches-toggle")
        self.tap(f"#search-{search}")

    def test_a_reload_straight_after_a_stroke(self):
        self.browser.reload()
        self.assertEqual((self.rows(), self.is_shown("#notice")), (DRAWN, False))

    def test_a_reload_in_the_middle_of_a_stroke(self):
        self.press("c", "Shift+ArrowDown")
        drawing = self.rows()
        self.assertNotEqual(drawing, DRAWN)
        self.browser.reload()
        self.tap("#notice-offer")
        self.assertEqual(self.rows(), drawing)

    def test_a_reload_with_the_other_kind_of_maze(self):
        self.choose("beam")
        self.browser.reload()
        self.choose("recursion")
        self.assertEqual(self.rows(), DRAWN)

    def test_clear_and_a_reload(self):
        self.tap("#clear")
        self.browser.reload()
        self.tap("#editor-toggle")
        for rows in DRAWN, LAB:
            self.tap("#undo")
            self.assertEqual(self.rows(), rows)

    def test_following_the_link_to_the_page_again(self):
        self.come_back(self.address)
        self.assertEqual(self.rows(), DRAWN)
        self.tap("#notice-offer")
        self.assertEqual(self.rows(), LAB)

    def test_a_link_that_names_a_maze_shows_it_and_offers_the_drawing(self):
        for address, rows in ("#maze=1-SoG-", "S.G\n"), ("#step=12", LAB):
            self.come_back(self.address + address)
            self.assertEqual(self.rows(), rows)
            self.tap("#notice-offer")
            self.assertEqual(self.rows(), DRAWN)

    def test_rows_that_were_typed_wait_until_they_are_used_or_discarded(self):
        self.tap("#rows-open")
        self.type_in("#rows-text", "S.#G")
        self.press("Escape")
        self.browser.reload()
        for button in "#editor-toggle", "#rows-open", "#rows-use", "#undo", "#rows-open":
            self.tap(button)
            if button == "#rows-use":
                self.assertEqual(self.rows(), "S.#G\n")
        self.assertEqual(self.evaluate("View.dom.byId('rows-text').value"), DRAWN)
        self.type_in("#rows-text", "SG")
        self.tap("#rows-discard")
        self.assertEqual(self.evaluate("View.dom.byId('rows-text').value"), DRAWN)

    def test_a_second_finger_or_a_cancelled_touch(self):
        first, last, other = self.point(0, 1), self.point(0, 2), self.point(3, 1)
        self.browser.touch([first], [last], [last, other])
        self.assertEqual(self.rows(), "S###\n.#..\n####\n#.G#\n")
        self.browser.fingers("touchStart", [self.point(1, 2)])
        self.browser.fingers("touchMove", [self.point(1, 3)])
        self.browser.fingers("touchCancel", [])
        self.browser.reload()
        self.assertEqual(self.rows(), "S###\n.###\n####\n#.G#\n")

    def test_fewer_rows_and_as_many_again_even_over_a_reload(self):
        for rows in "1", "2", "4":
            if rows == "4":
                self.browser.reload()
                self.tap("#editor-toggle")
            self.type_in("#rows", rows)
            self.press("Enter")
            self.assertEqual(self.rows().count("\n"), int(rows))
        self.assertEqual(self.rows(), DRAWN)


class Links(PageTest):
    def shown(self):
        return [self.text(part) for part in ("#title", "#order-name", "#count", "#sentence")]

    def test_a_copied_link_brings_back_the_maze_the_search_the_order_and_the_step(self):
        self.edit("S.X*\n.\n..G\n", FIND, "--search", "stack", "--order", "WSEN")
        self.stroke((0, 1))
        self.tap("#back")
        shown = self.shown()
        self.tap("#link")
        self.wait_for_words("#notice", "It works only on this computer.")
        address = "#search=stack&order=WSEN&maze=3-Swxy-o-ooG-&step=9"
        self.assertEqual(self.clipboard(), self.address + address)
        for page in self.address, CHECKOUT_PAGE.as_uri():
            self.visit(page + address)
            self.assertEqual((self.shown(), self.rows()), (shown, "S#X*\n.\n..G\n"))

    def test_the_address_bar_follows_the_page_and_the_page_the_address_bar(self):
        self.open(LOOP, MIRROR)
        self.press("ArrowRight")
        self.evaluate("runTimers()")
        self.assertRegex(self.evaluate("location.hash"), "#search=beam&.*-oooorw-.*&step=1$")
        for address, selector, words in (
            ("step=12.", "#count", "Step 12 of 18"),
            ("step=99", "#count", "Step 18 of 18"),
            ("maze=1-S", "#notice", "cut short"),
        ):
            self.evaluate(f"location.hash = {address!r}")
            self.wait_for_words(selector, words)

    def test_the_largest_maze_fits_an_address(self):
        rows = ["S" + "o" * 199, *["o" * 200] * 198, "o" * 199 + "G"]
        self.open_checkout(f"#search=queue&maze=200-{'-'.join(rows)}-&step=999999")
        self.assertEqual(self.text("#tally"), "Path: 398 moves. Visited: 39999")

    def test_a_bad_link_says_why_and_stays_text(self):
        self.open_checkout("#maze=1-S<b>G-&step=5", PHONE)
        self.assertTrue(self.is_shown("#notice"))
        self.assertIn("'<', which stands for no cell", self.text("#notice"))
        self.assertEqual((self.step(), self.texts("b")), (0, []))

    def test_the_page_of_watch_py_is_one_file_in_which_a_name_stays_text(self):
        name = '<img src=x onerror=alert(1)>&amp;"$data\\1<!--é.txt'
        self.browser.requests.clear()
        html = self.open("</script><b>\n4 4\n" + LAB, FIND, name=name)
        self.assertTrue(html.isascii())
        self.assertEqual(self.text("#name"), name)
        self.assertEqual(self.texts("img, b"), [])
        loaded = [url for url in self.browser.requests if url not in ("data:,", "about:blank")]
        self.assertEqual(loaded, [self.address])

    def test_a_copy_of_the_checkouts_page_says_what_it_lacks(self):
        self.open_checkout()
        self.assertFalse(self.is_shown("#lacking"))
        self.visit("file://" + shutil.copy(CHECKOUT_PAGE, str(self.folder)))
        self.assertTrue(self.is_shown("#lacking"))
        self.browser.complaints.clear()
