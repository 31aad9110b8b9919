"""Drawing, pasting and choosing a search, by touch, by mouse and by keys."""

from harness import FIND, MIRROR
from page_harness import LAB, LOOP, PHONE, PROJECTOR, PageTest, open_room, stored


class Drawing(PageTest):
    def test_a_stroke_shows_its_result_at_once_and_is_undone_whole(self):
        self.edit(LAB, FIND, size=PROJECTOR)
        self.drag((2, 0), (2, 2))
        self.assertEqual(self.text("#answer"), "NO PATH\nS++#\n+#++\n####\n#.G#\n")
        self.assertTrue(self.is_shown("#answer"))
        self.assertEqual(self.text("#tally"), "No path. Visited: 6")
        self.drag((0, 0), (0, 1))
        self.assertEqual(self.rows(), ".S.#\n.#..\n####\n#.G#\n")
        self.click("#undo")
        self.press("Ctrl+z")
        self.assertEqual(self.rows(), LAB)
        self.press("Ctrl+y")
        self.assertEqual(self.rows(), "S..#\n.#..\n####\n#.G#\n")

    def test_by_touch_each_tool_does_what_it_says(self):
        self.edit(LAB, FIND)
        self.stroke((1, 1), (1, 3))
        self.assertEqual(self.rows(), "S..#\n.###\n...#\n#.G#\n")
        self.stroke((1, 2))
        self.assertEqual(self.rows(), "S..#\n.#.#\n...#\n#.G#\n")
        self.tap("#tool-erase")
        self.stroke((0, 3), (3, 3))
        self.tap("#tool-goal")
        self.stroke((0, 3))
        self.tap("#tool-pan")
        self.stroke((2, 0), (2, 2))
        self.assertEqual(self.rows(), "S..G\n.#..\n....\n#...\n")

    def test_shift_and_an_arrow_draw_an_unbroken_wall(self):
        self.edit(open_room(5, 2), FIND, size=PROJECTOR)
        self.assertRegex(self.text("#drawing-keys"), "(?s)C.*Enter.*Shift")
        self.press("c", *["Shift+ArrowDown", "Shift"] * 5)
        self.assertEqual(self.rows(), "S.\n#.\n#.\n#.\n#G\n")
        self.press("Enter", "Shift+ArrowUp", "Shift+ArrowRight", "Shift+ArrowUp", "Shift")
        self.assertEqual(self.rows(), "S.\n#.\n##\n##\n#G\n")
        self.press("Ctrl+z")
        self.assertEqual(self.rows(), "S.\n#.\n#.\n#.\n.G\n")

    def test_the_keys_draw_on_after_a_click_on_a_tool(self):
        self.edit(LAB, FIND, size=PROJECTOR)
        self.press("c", "ArrowDown", "ArrowRight")
        self.click("#tool-erase")
        self.press("Enter")
        self.assertEqual(self.rows(), "S..#\n....\n...#\n#.G#\n")
        self.click("#first")
        self.press("ArrowRight")
        self.assertEqual(self.step(), 1)

    def test_moving_the_exit_keeps_the_entrance_even_over_a_reload(self):
        self.open_checkout(size=PHONE)
        self.tap("#searches-toggle")
        self.tap("#search-beam")
        first = self.rows()
        for _ in range(2):
            self.tap("#editor-toggle")
            self.stroke((2, 6))
            self.assertIn("is a wall that stops the beam", self.text("#sentence"))
            self.tap("#fit-exit")
            self.browser.reload()
            self.press("Home", "ArrowRight")
            self.assertIn("enters by the opening at (2,0)", self.text("#sentence"))
        self.assertEqual(self.rows(), first)

    def test_it_says_when_no_exit_would_help(self):
        self.edit(LOOP, MIRROR)
        self.stroke((3, 1))
        self.tap("#fit-exit")
        self.assertIn("No exit would help", self.text("#notice"))

    def test_the_buttons_make_new_mazes(self):
        for maze, program, buttons in (
            (open_room(12, 12), FIND, ("#corridors", "#scatter", "#clear")),
            (stored("mirror-path/example-6-diagonals.in"), MIRROR, ("#random-mirrors", "#clear")),
        ):
            self.edit(maze, program)
            for button in buttons:
                before = self.rows()
                self.tap(button)
                self.assertNotEqual(self.rows(), before, button)

    def test_a_close_up_stays_while_it_is_drawn_on(self):
        self.edit(open_room(1, 200), FIND, step=1)
        self.stroke((0, 2), (0, 3))
        self.assertEqual(self.rows(), "S.##" + "." * 195 + "G\n")
        self.assertGreater(self.cell_pixels(), 20)


class SizeFields(PageTest):
    def test_a_bad_size_is_refused_and_a_click_on_the_maze_takes_a_good_one(self):
        self.edit(LAB, FIND, size=PROJECTOR)
        self.type_in("#rows", "201")
        self.press("Enter")
        self.assertIn("past the limit", self.text("#notice"))
        self.type_in("#rows", "5")
        self.drag((0, 1))
        self.assertEqual(self.rows(), LAB + "....\n")

    def test_ctrl_z_undoes_the_typing_or_else_the_maze(self):
        self.edit(LAB, FIND, size=PROJECTOR)
        self.drag((0, 1))
        drawn = self.rows()
        self.type_in("#rows", "9")
        self.press("Ctrl+z", "Ctrl+z")
        self.assertEqual((self.evaluate("rows.value"), self.rows()), ("4", drawn))
        self.type_in("#rows", "5")
        self.press("Enter", "Ctrl+z")
        self.assertEqual((self.evaluate("rows.value"), self.rows()), ("4", drawn))

    def test_a_field_that_keeps_the_focus_costs_no_key_and_no_stroke(self):
        self.edit(LAB, FIND, size=PROJECTOR)
        self.click("#rows")
        self.press("PageDown")
        self.assertEqual(self.step(), 1)
        self.drag((0, 1))
        self.assertEqual(self.rows(), "S#.#\n.#..\n...#\n#.G#\n")
        self.click("#rows")
        self.press("Escape")
        self.assertFalse(self.is_shown("#editor"))


class Pasting(PageTest):
    def paste(self, text):
        self.tap("#rows-open")
        self.type_in("#rows-text", text)
        self.tap("#rows-use")

    def test_a_maze_of_each_program_chooses_its_search_and_gets_its_answer(self):
        self.edit(LAB, FIND)
        for name, title in (
            ("mirror-path/example-3-as-printed", "A beam among mirrors"),
            ("find-path/separators-after-a-one-cell-row", "FIND-PATH"),
            ("shortest-path/size-fills-short-rows", "Breadth-first search"),
        ):
            self.paste(stored(f"extended/{name}.in"))
            self.assertEqual(self.text("#title"), title)
            self.assertEqual(self.text("#answer"), stored(f"extended/{name}.out"))

    def test_the_rows_of_shortest_path_are_copied_under_a_size_line(self):
        self.open_checkout("#search=queue&maze=2-SwG-ooo-", PHONE)
        for button in "#editor-toggle", "#rows-open", "#rows-copy":
            self.tap(button)
        self.wait_for_words("#rows-note", "copied")
        self.assertEqual(self.clipboard(), "2 3\ns*f\n   \n")

    def test_rows_may_be_pasted_straight_onto_the_page(self):
        self.open_checkout()
        for text, selector, words in (LAB, "#answer", "S++#"), ("S<b>G", "#notice", "'<' is not"):
            self.evaluate(f"navigator.clipboard.writeText({text!r})")
            self.browser.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])
            self.wait_for_words(selector, words)

    def test_a_broken_rule_is_shown_and_what_is_no_maze_is_refused(self):
        self.edit(LAB, FIND)
        self.paste("SGS")
        self.assertIn("(0,2) is a second start", self.text("#sentence"))
        self.assertEqual((self.text("#answer"), self.text("#tally")), ("", ""))
        self.paste("S.\n.<G\n")
        self.assertIn("Line 2, column 2: '<' is not a cell", self.text("#rows-note"))
        self.assertEqual(self.rows(), "SGS\n")


class Searches(PageTest):
    def heading(self):
        return self.text("#title"), self.text("#order-name")

    def test_each_search_runs_on_the_same_maze_and_its_result_is_listed(self):
        self.open("S..\n...\nG..\n", FIND)
        self.click("#searches-toggle")
        for search, heading, result in (
            ("unmark", ("FIND-PATH, unmarking", "order NESW"), "Path: 8 moves. Visited: 8"),
            ("stack", ("Search with a stack", "order NESW"), "Path: 2 moves. Visited: 2"),
            ("queue", ("Breadth-first search", "order DLRU"), "Path: 2 moves. Visited: 5"),
        ):
            self.assertEqual(self.text(f"#search-{search} small"), result)
            self.click(f"#search-{search}")
            self.assertEqual((self.heading(), self.text("#tally")), (heading, result))
        for search in "beam", "recursion":
            self.click(f"#search-{search}")
            self.assertTrue(self.text("#answer"))
        self.evaluate("order.value = 'SWNE'; order.dispatchEvent(new Event('change'))")
        self.assertEqual(self.heading(), ("FIND-PATH", "order SWNE"))
        self.assertEqual(self.text("#answer"), "FOUND\nS..\n+..\nG..\n")
