"""Changing the maze and the search on the page, and the address that holds them."""

import shutil

from harness import FIND, MIRROR, SHORTEST
from page_harness import CHECKOUT_PAGE, LAB, LOOP, PHONE, ROOM, PageTest


class EditingTest(PageTest):
    def setUp(self):
        super().setUp()
        self.browser.allow_clipboard()

    def edit(self, *arguments, **how):
        self.open(*arguments, **how)
        self.click("#editor-toggle")

    def clipboard(self):
        self.browser.settle()
        return self.evaluate("navigator.clipboard.readText()")

    def rows(self):
        """The maze, as it is copied out."""
        self.click("#rows-open")
        self.click("#rows-copy")
        rows = self.clipboard()
        self.press("Escape")
        return rows

    def paste(self, rows):
        self.click("#rows-open")
        self.browser.type(rows)
        self.click("#rows-use")

    def resize(self, side, number):
        self.evaluate(f"document.getElementById({side!r}).select()")
        self.browser.type(str(number))
        self.press("Enter")

    def solved(self, program, text):
        return self.script("watch", program, stdin=text).stdout.partition("Answer:\n")[2]

    def choose_order(self, order):
        self.evaluate(f"order.value = {order!r}; order.dispatchEvent(new Event('change'))")


class Drawing(EditingTest):
    def test_a_stroke_shows_its_result_at_once_and_is_undone_whole(self):
        self.edit(LAB, FIND)
        self.drag((2, 0), (2, 2))
        self.assertEqual(self.rows(), "S..#\n.#..\n####\n#.G#\n")
        self.assertEqual(self.text("#tally"), "No path. Visited: 6")
        self.drag((2, 2), (2, 3))
        self.assertEqual(self.rows(), "S..#\n.#..\n##..\n#.G#\n")
        self.assertEqual(self.text("#tally"), "Path: 7 moves. Visited: 7")
        self.click("#undo")
        self.press("Ctrl+z")
        self.assertEqual(self.rows(), LAB)
        self.press("Ctrl+y")
        self.assertEqual(self.rows(), "S..#\n.#..\n####\n#.G#\n")

    def test_the_ends_move_and_are_never_drawn_over(self):
        self.edit(LAB, FIND)
        self.drag((0, 0), (2, 0))
        self.click("#tool-goal")
        self.drag((0, 3))
        self.drag((0, 3), (0, 0), (2, 0))
        self.click("#tool-erase")
        self.drag((0, 0), (3, 0))
        self.assertEqual(self.rows(), "....\nG#..\nS..#\n...#\n")

    def test_by_touch_and_by_keyboard(self):
        self.edit(LAB, FIND, size=PHONE)
        self.browser.touch([self.point(0, 1)], [self.point(0, 2)])
        self.press("c", "ArrowDown", "Enter", "ArrowDown")
        self.press("Shift+ArrowRight", "Shift+ArrowRight", "Shift")
        self.assertEqual(self.rows(), "S###\n##..\n####\n#.G#\n")
        self.press("Ctrl+z")
        self.assertEqual(self.rows(), "S###\n##..\n...#\n#.G#\n")

    def test_mirrors_are_placed_and_flipped_and_the_exit_moved(self):
        self.edit(LOOP, MIRROR)
        self.drag((3, 2))
        self.assertEqual(self.text("#tally"), "Beam: 12 cells. Visited: 7")
        self.drag((3, 2))
        self.assertEqual(self.text("#answer"), "######\n##/.`#\n##.#.#\n--`./#\n##|###\n")
        self.drag((3, 1))
        self.assertIn("(2,1) is a wall that stops the beam", self.text("#sentence"))
        self.assertFalse(self.is_shown("#answer"))
        self.click("#fit-exit")
        self.assertIn("No exit would help", self.text("#notice"))
        self.drag((3, 1))
        self.click("#fit-exit")
        self.assertEqual(self.text("#answer"), "######\n##/.`#\n##.#.#\n-``./#\n#|####\n")
        self.drag((3, 0), (1, 0))
        self.assertEqual(self.rows(), "######\n.#/.`#\n##.#.#\n#``./#\n#.####\n")

    def test_resizing_keeps_the_ends_and_the_limits(self):
        self.edit(LAB, FIND)
        self.resize("columns", 5)
        self.resize("rows", 2)
        self.assertEqual(self.rows(), "S..#.\n.#G..\n")
        for number, words in (201, "past the limit"), (0, "from 1 to 200"), (2.5, "whole numbers"):
            self.resize("rows", number)
            self.assertIn(words, self.text("#notice"))
        self.assertEqual(self.rows(), "S..#.\n.#G..\n")
        self.click("#clear")
        self.assertEqual(self.rows(), "S....\n..G..\n")

    def test_a_click_on_the_maze_takes_a_size_that_was_typed_and_draws_nothing(self):
        self.edit(LAB, FIND)
        self.click("#rows")
        self.evaluate("rows.select()")
        self.browser.type("5")
        self.drag((0, 1))
        self.assertEqual(self.rows(), LAB + "....\n")

    def test_a_size_field_that_keeps_the_focus_costs_no_key_and_no_stroke(self):
        self.edit(LAB, FIND)
        self.resize("rows", 5)
        self.press("Ctrl+z")
        self.assertEqual(self.evaluate("document.activeElement.id"), "rows")
        self.drag((0, 1))
        self.assertEqual(self.rows(), "S#.#\n.#..\n...#\n#.G#\n")
        self.resize("rows", 5)
        self.press("Escape")
        self.assertFalse(self.is_shown("#editor"))

    def test_undo_brings_back_what_was_shown_and_goes_no_further(self):
        self.open_checkout("#search=stack&maze=1-SoG-")
        self.click("#editor-toggle")
        self.drag((0, 1))
        self.paste(LOOP)
        for key, title, rows in (
            ("Ctrl+z", "Search with a stack", "S#G\n"),
            ("Ctrl+z", "Search with a stack", "S.G\n"),
            ("Ctrl+z", "Search with a stack", "S.G\n"),
            ("Ctrl+y", "Search with a stack", "S#G\n"),
            ("Ctrl+y", "A beam among mirrors", LOOP),
        ):
            self.press(key)
            self.assertEqual((self.text("#title"), self.rows()), (title, rows))

    def test_the_answer_is_in_sight_beside_the_editor(self):
        self.edit(LAB, FIND)
        self.drag((0, 1))
        self.assertTrue(self.is_shown("#answer"))
        self.assertLessEqual(self.box("#answer")["bottom"], self.box("#side")["bottom"])

    def test_a_maze_of_mirrors_that_is_too_small_grows_when_it_is_mended(self):
        for button in "#clear", "#fit-exit":
            self.edit(LOOP, MIRROR)
            self.paste("#/#")
            self.click(button)
            self.assertEqual(self.text("#answer"), "#|#\n#|#\n#|#\n")

    def test_a_close_up_stays_while_it_is_drawn_on(self):
        self.edit("S" + "." * 198 + "G\n", FIND, step=1, size=PHONE)
        self.drag((0, 2), (0, 3))
        self.assertEqual(self.rows(), "S.##" + "." * 195 + "G\n")
        self.assertGreater(self.cell_pixels(), 20)

    def test_a_random_maze_is_one_that_the_program_solves_alike(self):
        for maze, program, button in (
            (LAB, FIND, "#corridors"),
            (ROOM, SHORTEST, "#scatter"),
            (LOOP, MIRROR, "#random-mirrors"),
        ):
            self.edit(maze, program)
            for side in "rows", "columns":
                self.resize(side, 12)
            made = set()
            for _ in range(4):
                self.click(button)
                made.add(rows := self.rows())
                self.assertEqual(self.text("#answer"), self.solved(program, rows))
            self.assertEqual(len(made), 4)


class Pasting(EditingTest):
    def test_rows_of_each_program_go_in_and_come_out(self):
        self.edit(LAB, FIND)
        self.paste("\r\nS.X*\r\n.G  \r\n \r\n")
        self.assertEqual(self.rows(), "S.X*\n.G\n")
        self.paste(ROOM)
        self.assertIn("4 x 4, in the cells of shortest-path", self.text("#notice"))
        self.assertEqual((self.text("#title"), self.rows()), ("Breadth-first search", ROOM))
        for rows in LOOP, "#.#\n#.#\n#.#\n", "#.#\n#\\.\n###\n":
            self.paste(LAB)
            self.paste(rows)
            self.assertEqual((self.text("#title"), self.rows()), ("A beam among mirrors", rows))

    def test_a_size_line_or_a_byte_order_mark_may_stand_above_the_rows(self):
        self.edit(LAB, FIND)
        for program, text in (
            (FIND, "\ufeff2 3\r\nS.. \r\n#G\r\n"),
            (MIRROR, "3\n#.#\n#.#\n#.#\n"),
            (SHORTEST, "3 2\ns\n**\nf\n"),
            (SHORTEST, "4 3\n\ns*f\n *\n\n"),
        ):
            self.paste(text)
            self.assertEqual(self.text("#answer"), self.solved(program, text))

    def test_rows_may_be_pasted_straight_onto_the_page(self):
        self.open_checkout()
        self.evaluate(f"navigator.clipboard.writeText({LAB!r})")
        self.browser.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])
        self.assertEqual(self.text("#answer"), "FOUND\nS++#\n.#++\n..+#\n#.G#\n")

    def test_what_is_no_maze_is_refused_with_its_place(self):
        self.edit(LAB, FIND)
        for rows, words in (
            (" \n", "no rows"),
            ("S.\n.<G\n", "'<' at (1,1) is not a cell of find-path"),
            ("S\u202e.G", "U+202E at (0,1)"),
            ("S.\n\n.G\n", "Row 1 (from 0) is empty"),
            ("s  \n*\n  f\n", "Row 1 (from 0) has 1 cell, and another has 3"),
            ("3 2\nS.\n.G\n", "says 3 x 2, but the rows are 2 x 2"),
            ("2 2\ns\n  f\n", "has 2 cells, and another has 3"),
            ("1 99999999999\nsf\n", "past the limit"),
            ("SG" + "." * 199, "1 x 201 is past the limit"),
        ):
            self.paste(rows)
            self.assertIn(words, self.text("#rows-note"))
            self.press("Escape")
        self.assertEqual(self.rows(), LAB)

    def test_a_maze_that_breaks_a_rule_says_which(self):
        self.edit(ROOM, SHORTEST)
        for rows, words in (
            ("..G", "no start"),
            ("S..", "no goal"),
            ("s  ", "no finish"),
            ("SGS", "(0,2) is a second start"),
            ("sff", "(0,2) is a second finish"),
            ("#/#\n#.#", "too small"),
            (".##\n#..\n###", "(0,0) is a corner"),
            ("#.#\n/.#\n#.#", "(1,0) is on the boundary"),
            ("###\n#.#\n###", "no opening"),
            ("#.#\n#.#\n###", "(0,1) is the only opening"),
            ("#.#\n...\n###", "(1,2) is a third opening"),
            ("#.#\n###\n#.#", "(1,1) is a wall that stops the beam"),
        ):
            self.paste(rows)
            self.assertIn(words, self.text("#sentence"))
            self.assertEqual((self.text("#answer"), self.text("#tally")), ("", ""))


class Searches(EditingTest):
    def heading(self):
        return self.text("#title"), self.text("#order-name")

    def test_each_search_runs_on_the_same_maze_and_its_result_is_listed(self):
        self.open("S..\n...\nG..\n", FIND)
        self.click("#searches-toggle")
        for search, heading, result in (
            ("unmark", ("FIND-PATH, unmarking", "order NESW"), "Path: 8 moves. Visited: 8"),
            ("stack", ("Search with a stack", "order NESW"), "Path: 2 moves. Visited: 2"),
            ("queue", ("Breadth-first search", "order DLRU"), "Path: 2 moves. Visited: 6"),
        ):
            self.assertEqual(self.text(f"#search-{search} small"), result)
            self.click(f"#search-{search}")
            self.assertEqual((self.heading(), self.text("#tally")), (heading, result))
        for search in "beam", "recursion":
            self.click(f"#search-{search}")
            self.assertTrue(self.text("#answer"))
        self.choose_order("SWNE")
        self.assertEqual(self.heading(), ("FIND-PATH", "order SWNE"))
        self.assertEqual(self.text("#answer"), "FOUND\nS..\n+..\nG..\n")


class Addresses(EditingTest):
    def shown(self):
        return [self.text(part) for part in ("#title", "#order-name", "#count", "#sentence")]

    def test_a_copied_link_brings_back_the_maze_the_search_the_order_and_the_step(self):
        self.edit("S.X*\n.\n..G\n", FIND, "--search", "stack", "--order", "WSEN")
        self.drag((0, 1))
        self.press("ArrowLeft")
        shown = self.shown()
        self.click("#link")
        link = self.clipboard()
        address = "#search=stack&order=WSEN&maze=3-Swxy-o-ooG-&step=9"
        self.assertEqual(link, self.address + address)
        for again in link, link + ".", CHECKOUT_PAGE.as_uri() + address:
            self.visit(again)
            self.assertEqual(self.shown(), shown)
        self.click("#editor-toggle")
        self.assertEqual(self.rows(), "S#X*\n.\n..G\n")

    def test_the_address_bar_follows_the_page_and_the_page_the_address_bar(self):
        self.open(LOOP, MIRROR)
        self.press("ArrowRight")
        self.evaluate("new Promise((done) => setTimeout(done, 800))")
        self.assertRegex(self.evaluate("location.hash"), "#search=beam&.*-oooorw-.*&step=1$")
        for address, step in (
            ("step=12.", 12),
            ("step=99", 18),
            ("step=12&x=1", 12),
            ("<b>", 0),
            ("x=1&step=7", 7),
            ("step=-3", 0),
        ):
            self.evaluate(f"location.hash = {address!r}")
            self.browser.settle()
            self.assertEqual((self.step(), self.is_shown("#notice")), (step, False), address)

    def test_the_largest_maze_fits_an_address(self):
        rows = ["S" + "o" * 199, *["o" * 200] * 198, "o" * 199 + "G"]
        self.open_checkout(f"#search=queue&maze=200-{'-'.join(rows)}-&step=999999")
        self.assertEqual(self.text("#tally"), "Path: 398 moves. Visited: 40000")

    def test_a_bad_link_says_why_and_stays_text(self):
        for address, words in (
            ("search=<img src=x>", "not one of recursion, unmark, stack, queue, beam"),
            ("search=constructor", "not one of"),
            ("order=NNES", "once each"),
            ("search=stack&order=WSEN&ma", "cut short"),
            ("search=stack&amp;maze=1-SG-", "cut short"),
            ("maze=2-So-oG", "cut short"),
            ("maze=3-So-oG-", "cut short"),
            ("maze=1-S<b>G-", "'<', which stands for no cell"),
            ("maze=1-SrG-", "'/' at (0,1) is not a cell"),
            ("maze=2-SG--", "is empty"),
            ("search=beam&maze=3-wow-wo-wow-", "has 2 cells"),
            (f"maze=1-S{'o' * 199}G-", "1 x 201 is past the limit"),
        ):
            self.open_checkout(f"#{address}&step=5")
            self.assertTrue(self.is_shown("#notice"))
            self.assertIn(words, self.text("#notice"))
            self.assertEqual((self.step(), self.texts("img, b")), (0, []))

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
