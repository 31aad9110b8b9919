"""What the page shows at a step, and the ways to get there."""

from harness import FIND, MIRROR, SHORTEST
from page_harness import LAB, LOOP, PHONE, SEARCHES, PageTest, stored

# What is shown at each step on the way to the end, and on the way back.
THERE_AND_BACK = """(async () => {
  const { byId } = View.dom;
  const shown = async () => {
    await new Promise(requestAnimationFrame);
    const words = document.querySelector("main").innerHTML.replace(/ (class|data-more)=""/g, "");
    return { words, picture: View.main.board.canvas.toDataURL() };
  };
  const last = Number(document.getElementById("slider").max), there = [await shown()], back = [];
  while (there.length <= last) { byId("next").click(); there.push(await shown()); }
  while (back.length <= last) { back.unshift(await shown()); byId("back").click(); }
  return [there, back];
})()"""
LIT = "#lines [aria-current]"
# What the first page that had links showed at #step=12.
RELEASED = {
    "recursion": (
        "Step 12 of 24",
        "From (1,3), try east: (1,4) is outside the maze, so return false.",
    ),
    "unmark": (
        "Step 12 of 18",
        "From (3,1), try south: (4,1) is outside the maze, so return false.",
    ),
    "stack": ("Step 12 of 14", "Pop (3,1): it is not the goal, so mark it."),
    "queue": (
        "Step 12 of 28",
        "The move D from (0,2) reaches (1,2): mark it and add it to the queue.",
    ),
    "beam": (
        "Step 12 of 18",
        "The beam goes left through the open cell (1,3), and marks it with a dash.",
    ),
}


class Steps(PageTest):
    def test_each_search_ends_with_its_answer_and_stepping_back_undoes_each_step(self):
        for search, (maze, *words) in SEARCHES.items():
            with self.subTest(search):
                text = self.script("watch", *words, stdin=maze).stdout
                self.open(maze, *words, size=PHONE)
                there, back = self.evaluate(THERE_AND_BACK)
                self.assertEqual([s["words"] for s in there], [s["words"] for s in back])
                self.assertTrue(there == back, "a picture differs")
                self.assertEqual(len(there) - 1, len(text.partition("\n\n")[0].splitlines()))
                self.assertGreater(len({shown["picture"] for shown in there}), 0.9 * len(there))
                for shown in there[1:]:
                    self.assertEqual(shown["words"].count("aria-current"), 1)
                    self.assertNotRegex(shown["words"], r"undefined|NaN|\bnull\b|\{\w+\}")
                self.assertFalse(self.is_shown("#answer"))
                self.press("End")
                self.assertTrue(self.is_shown("#answer"))
                self.assertEqual(self.text("#answer"), text.partition("Answer:\n")[2])

    def test_the_calls_the_trail_and_the_path(self):
        self.open(LAB, FIND, step=15)
        self.assertEqual(self.text(LIT), "return false")
        self.assertIn("from (1,3) failed", self.text("#sentence"))
        self.assertEqual(self.texts("#entries .removed"), ["FIND-PATH(1,3)"])
        calls = [f"FIND-PATH({at})" for at in ("1,2", "0,2", "0,1", "0,0")]
        self.assertEqual(self.texts("#entries :not(.removed)"), calls)
        self.assertEqual(self.cells("visited-tint"), {(0, 0), (0, 1), (0, 2), (1, 2)})
        self.assertEqual(self.cells("dead-end-tint"), {(1, 3)})
        self.press("End")
        self.assertEqual(self.cells("path-tint"), {(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)})
        self.assertEqual(self.text("#tally"), "Path: 5 moves. Visited: 6")

    def test_the_stack_and_the_queue(self):
        path = {(0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (3, 2)}
        for search, step, entries, waiting in (
            ("stack", 11, ["(3,1)", "(2,2)", "(0,1)"], {(3, 1), (2, 2), (0, 1)}),
            ("queue", 6, ["(0,1) at 1", "(2,0) at 2"], {(0, 1), (2, 0)}),
        ):
            self.open(*SEARCHES[search], step=step)
            self.assertEqual(self.texts("#entries li"), entries)
            self.assertEqual(self.cells("waiting", within=(0.58, 0.83)), waiting)
            self.press("End")
            self.assertEqual(self.cells("path-tint"), path)

    def test_a_pop_lights_its_line_and_a_copy_on_the_stack_has_a_sign(self):
        self.open(stored("find-path/pushed-twice.in"), FIND, "--search", "stack", step=2)
        self.assertEqual(self.text(LIT).strip(), "pop a cell")
        self.assertEqual(self.cells("waiting", within=(0.2, 0.8)), set())
        self.press("End")
        self.assertEqual(self.texts("#entries :not(.removed)"), ["(0,1)", "(0,0)", "(2,2)"])
        self.assertEqual(self.cells("waiting", within=(0.2, 0.8)), {(0, 1), (0, 0), (2, 2)})

    def test_a_turn_and_a_plus_are_drawn_at_their_own_step(self):
        for step, words, spot in (7, "turns", (3.25, 4.5)), (16, "plus", (3.7, 2.5)):
            self.open(LOOP, MIRROR, step=step - 1)
            self.assertEqual(self.has_colour("beam", spot), [False])
            self.press("ArrowRight")
            self.assertIn(words, self.text("#sentence"))
            self.assertEqual(self.has_colour("beam", spot), [True])

    def test_a_beam_stays_on_its_own_side_of_a_mirror(self):
        self.open(stored("mirror-path/example-4-both-sides-of-a-mirror.in"), MIRROR, step=20)
        sides = (1.36, 11.36), (1.64, 11.64)
        self.assertEqual(self.has_colour("beam", *sides), [True, False])
        self.press("End")
        self.assertEqual(self.has_colour("beam", *sides), [True, True])
        self.assertEqual(self.has_colour("mirror", (1.5, 11.5)), [True])

    def test_in_the_walk_back_the_arrow_points_with_the_move(self):
        self.open("s \n*f\n", SHORTEST, step=8)
        self.assertIn("move 2 of the answer is D", self.text("#sentence"))
        wide_above, wide_below = (0.89, 1.38), (1.11, 1.38)
        self.assertEqual(self.has_colour("cursor", wide_above, wide_below), [True, False])

    def test_past_the_end_of_a_short_row_is_not_floor(self):
        self.open("S..\n.\n..G\n", FIND)
        self.assertEqual(self.cells("outside"), {(1, 1), (1, 2)})
        self.assertEqual(len(self.cells("floor")), 7)
        self.assertIn("outside the maze", self.text("#legend"))

    def test_a_link_to_a_step_opens_as_released(self):
        for search, (maze, *words) in SEARCHES.items():
            self.open(maze, *words, step=12)
            self.assertEqual((self.text("#count"), self.text("#sentence")), RELEASED[search])

    def test_a_list_of_rows_is_answered_in_kind(self):
        for name in "counted", "example-3-as-printed":
            self.open(stored(f"extended/{MIRROR}/{name}.in"), MIRROR, step=9999)
            self.assertEqual(self.text("#answer"), stored(f"extended/{MIRROR}/{name}.out"))

    def test_the_length_of_a_beam_is_explained(self):
        self.open(LOOP, MIRROR, step=99)
        tally = "Beam: 12 cells, with 3 turns and 1 crossing. Visited: 8"
        self.assertEqual(self.text("#tally"), tally)


class Controls(PageTest):
    def test_the_keys_and_the_mouse_move_the_step(self):
        self.open(LAB, FIND)
        press, click = self.press, self.click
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
            (click, "#next", 12),
            (click, "#first", 0),
        ):
            act(target)
            self.assertEqual(self.step(), step, target)

    def test_the_jump_goes_to_the_next_event_and_back(self):
        self.open(LAB, FIND, size=PHONE)
        self.assertEqual(self.text("#event"), "Next dead end")
        for stop in 15, 19:
            self.tap("#event")
            self.assertEqual(self.step(), stop)
        self.press("Shift+ArrowLeft")
        self.assertEqual(self.step(), 15)

    def test_it_opens_paused_and_plays_until_paused_or_at_the_end(self):
        self.open(LAB, FIND)
        self.assertEqual((self.step(), self.text("#play")), (0, "Play"))
        self.press("-")
        self.click("#play")
        self.browser.wait_for("View.main.lab.position > 0")
        self.press(" ")
        paused_at = self.step()
        self.press(*"+" * 6)
        self.browser.settle()
        self.assertEqual(self.evaluate("speed.value"), "1000")
        self.assertEqual(self.step(), paused_at)
        self.press(" ")
        self.wait_for_words("#play", "Play")
        self.assertEqual((self.step(), self.text("#play")), (24, "Play"))

    def test_it_pauses_when_another_tab_comes_to_the_front(self):
        self.open_checkout()
        self.click("#play")
        self.assertEqual(self.text("#play"), "Pause")
        self.browser.look_away()
        self.assertEqual(self.text("#play"), "Play")


class Stories(PageTest):
    def story(self):
        return self.text("#story-head").split(None, 2)[2].strip()

    def test_each_push_is_told_and_the_step_stays(self):
        self.open(stored("find-path/pushed-twice.in"), FIND, "--search", "stack", step=5)
        self.drag((0, 0))
        self.assertEqual((self.step(), self.story()), (5, "A goal, not reached until step 12."))
        first, second, _ = self.texts("#story-events li")
        self.assertRegex(first, r"Step 12.*north of \(1,0\).*never popped")
        self.assertRegex(second, r"Step 24.*west of \(0,1\).*popped at step 25")
        self.assertEqual(self.text("#story-length"), "The way here: 9 moves from (3,2)")
        legs = "west to (3,0), north to (1,0), east to (1,2), north to (0,2), west to (0,0)"
        self.assertEqual(self.text("#story-legs"), legs)
        self.assertEqual(self.has_colour("way-tint", (1.5, 1.5), (2.5, 2.3)), [True, False])
        self.click("#story-events button")
        self.assertEqual((self.step(), self.story()), (12, "A goal. Now: on the stack."))

    def test_each_pass_of_the_beam_is_told(self):
        self.open(LOOP, MIRROR, step=18)
        self.drag((3, 2))
        self.assertEqual(self.texts("#story-events button"), ["Step 5", "Step 16"])
        self.assertEqual(self.text("#story-length"), "The way here: 10 moves from (3,0)")

    def test_by_touch(self):
        self.open(LAB, FIND, step=7, size=PHONE)
        for place, story in (
            ((1, 1), "A wall."),
            ((2, 0), "An open cell, never reached."),
            ((0, 1), "An open cell, visit number 2. Now: on the trail."),
        ):
            self.stroke(place)
            self.assertEqual((self.step(), self.story()), (7, story))
        self.stroke((0, 1))
        self.assertFalse(self.is_shown("#story"))

    def test_by_keyboard(self):
        self.open(LAB, FIND, step=3)
        self.press("c")
        self.assertEqual(self.text("#story-title"), "Cell (0,1)")
        self.press("ArrowUp", "ArrowDown")
        self.assertEqual((self.step(), self.story()), (3, "A wall."))
        self.press("Escape", "ArrowRight")
        self.assertEqual((self.step(), self.is_shown("#story")), (4, False))
        self.open(LAB, FIND)
        self.press("Tab", "Tab", "Tab", "Tab", "Enter")
        self.assertEqual(self.story(), "The start, not reached until step 1.")
