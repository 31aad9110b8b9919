"""The page's searches, held to the text of watch.py, to the programs and to the first release."""

import contextlib
import hashlib
import io
import json
import re
from itertools import cycle, permutations

from harness import FIND, MIRROR, PROGRAMS, ROOT, SHORTEST
from page_harness import SEARCHES, PageTest, stored
from test_watch import answer_in, watched

# isort: split
from support.maze.families import families, generate
from support.maze.programs import solve
from support.steps.maze import read

# The line of text for each kind of step on the page.
LINES = {
    "CALLS": {
        "FIRST_CALL": "call {at} (start): mark {at}",
        "CALL": "call {at} ({way}): mark {at}",
        "OUTSIDE_CALL": "call {at} ({way}): outside, return false",
        "WALL_CALL": "call {at} ({way}): wall, return false",
        "MARKED_CALL": "call {at} ({way}): marked, return false",
        "CROSSED_OUT_CALL": "call {at} ({way}): marked x, return false",
        "GOAL_CALL": "call {at} ({way}): goal, return true",
        "DEAD_END": "back at {at}: dead end, return false",
        "NO_PATH": "back at {at}: dead end, return false",
        "UNMARK": "back at {at}: dead end, leave an x, return false",
        "NO_PATH_UNMARKING": "back at {at}: dead end, leave an x, return false",
        "SUCCESS": "back at {at}: return true",
    },
    "STACKING": {
        "FIRST_PUSH": "push {at} (start)",
        "PUSH": "push {at} ({way})",
        "PUSH_AGAIN": "push {at} ({way})",
        "POP": "pop {at}: mark {at}",
        "POP_DEAD_END": "pop {at}: mark {at}, dead end",
        "POP_MARKED": "pop {at}: marked already, nothing to push",
        "POP_GOAL": "pop {at}: goal",
        "EMPTY": "the stack is empty",
    },
    "QUEUEING": {
        "FIRST_ADD": "add {at} (start): mark {at}, distance {number}",
        "ADD": "add {at} ({way}): mark {at}, distance {number}",
        "ADD_FINISH": "add {at} ({way}): mark {at}, distance {number}, the finish",
        "TAKE": "take {at}",
        "TAKE_WITH_NOTHING_NEW": "take {at}: nothing to add",
        "TAKE_FINISH": "take {at}: the finish",
        "WALK_FROM": "walk back from {at}",
        "WALK": "back to {at}: move {number} is {way}",
        "EMPTY": "the queue is empty",
    },
    "SHINING": {
        "ENTER": "enter at {at}, heading {way}",
        "STRETCH": "stretch {way} from {at}, length {number}",
        "ALONG_ROW": "mark {at} with -",
        "ALONG_COLUMN": "mark {at} with |",
        "CROSS": "mark {at} with +, a crossing",
        "TURN": "turn {way} at the mirror {at}",
        "LEAVE": "leave at {source}",
    },
}
DEFINE_RUN_AS_TEXT = """window.runAsText = ((lines) => {
  const lineOf = new Map();
  for (const [group, actions] of Object.entries({ CALLS, STACKING, QUEUEING, SHINING })) {
    for (const [name, action] of Object.entries(actions)) lineOf.set(action, lines[group][name]);
  }
  return (program, rows, search, order) => {
    const run = runOf({ search, order, maze: fromRows(program, rows) });
    const { cells, visited } = replay(SEARCHES[search], run, run.steps.length);
    const numbered = [...cells.values()].filter(({ number }) => number !== undefined);
    const line = (step) => lineOf.get(step.action).replace(/{(\\w+)}/g, (_, name) => step[name]);
    const numbers = Object.fromEntries(numbered.map(({ at, number }) => [at, String(number)]));
    const steps = run.steps.map(line);
    return JSON.stringify({ steps, numbers, visited, answer: run.answer, moves: run.path?.length });
  };
})"""
NAMES = {FIND: ("recursion", "unmark", "stack"), SHORTEST: ("queue",), MIRROR: ("beam",)}

# Taken from the first release: the start of the text's SHA-256, and its page at #step=12.
RELEASED = {
    "recursion": (
        "30fffb56b0f7",
        "Step 12 of 24",
        "From (1,3), try east: (1,4) is outside the maze, so return false.",
    ),
    "unmark": (
        "89092a73df8e",
        "Step 12 of 18",
        "From (3,1), try south: (4,1) is outside the maze, so return false.",
    ),
    "stack": ("8ec8ada3e4ea", "Step 12 of 14", "Pop (3,1): it is not the goal, so mark it."),
    "queue": (
        "57d16531d9d2",
        "Step 12 of 28",
        "The move D from (0,2) reaches (1,2): mark it and add it to the queue.",
    ),
    "beam": (
        "d0b63c7bc910",
        "Step 12 of 18",
        "The beam goes left through the open cell (1,3), and marks it with a dash.",
    ),
}


class Steps(PageTest):
    def setUp(self):
        super().setUp()
        self.open_checkout()
        quiet = contextlib.ExitStack()  # For the warnings of shortest-path.
        quiet.enter_context(contextlib.redirect_stderr(io.StringIO()))
        self.addCleanup(quiet.close)
        self.evaluate(f"{DEFINE_RUN_AS_TEXT}({json.dumps(LINES)})")

    def check(self, program, rows, search, order="NESW"):
        """Compares the steps, the numbers and the answer with the text, and returns the answer."""
        page = json.loads(
            self.evaluate(f"runAsText(...{json.dumps([program, rows, search, order])})")
        )
        maze = self.folder / self.write("maze", "\n".join(rows))
        options = ["--search", search, "--order", order] if program == FIND else []
        text = watched(program, maze, *options)
        steps, numbered, _ = text.split("\n\n")
        _, *grid, visited = numbered.splitlines()
        numbers = {
            f"{row},{column}": cell
            for row, cells in enumerate(grid)
            for column, cell in enumerate(cells.split())
            if cell.isdigit()
        }
        case = (rows, search, order)
        lines = re.sub(r"(?m)^ *(\[\d+\] )?", "", steps).splitlines()
        self.assertTrue(page["steps"] == lines, case)  # A diff of thousands of lines takes minutes.
        self.assertEqual(page["numbers"], numbers, case)
        self.assertEqual(f"Cells visited: {page['visited']}", visited, case)
        self.assertEqual(page["answer"], answer_in(text), case)
        self.assertEqual("moves" in page, program != MIRROR and "NO PATH" not in text, case)
        if "moves" in page and search != "stack":
            self.assertEqual(
                page["moves"], len(re.findall(r"back at \S+ return true|back to", text))
            )
        return page["answer"]

    def test_stored_mazes(self):
        checked = 0
        for program in PROGRAMS:
            for folder in ROOT / "testdata", ROOT / "testdata" / "extended":
                for path in (folder / program).glob("*.in"):
                    rows = read(program, path.read_bytes()).rows
                    answers = [self.check(program, rows, search) for search in NAMES[program]]
                    saved = path.with_suffix(".out").read_text()
                    if program != MIRROR or saved.count("\n") > 1:
                        self.assertEqual(answers[0], saved, path)
                    checked += 1
        self.assertGreater(checked, 150)

    def test_random_mazes_against_the_programs_and_in_every_order(self):
        orders = cycle(map("".join, permutations("NESW")))
        for program in PROGRAMS:
            for family in families(program):
                for seed in range(3):
                    maze = generate(program, family, 7 + seed, 11, seed)
                    rows = maze.decode().splitlines()
                    for search in NAMES[program]:
                        options = [f"--{search}"] if search in ("stack", "unmark") else []
                        answer = self.check(program, rows, search)
                        self.assertEqual(answer, solve(program, maze, *options))
                    order = next(orders)
                    for search in NAMES[FIND] if program == FIND else ():
                        self.check(program, rows, search, order)

    def test_the_text_and_a_link_to_a_step_are_as_released(self):
        for search, (maze, *words) in SEARCHES.items():
            text = self.script("watch", *words, stdin=maze).stdout
            self.open(maze, *words, step=12)
            digest = hashlib.sha256(text.encode()).hexdigest()[:12]
            shown = (digest, self.text("#count"), self.text("#sentence"))
            self.assertEqual(shown, RELEASED[search])

    def test_a_list_of_rows_is_answered_in_kind(self):
        for name in "counted", "example-3-as-printed":
            self.open(stored(f"extended/{MIRROR}/{name}.in"), MIRROR, step=9999)
            self.assertEqual(self.text("#answer"), stored(f"extended/{MIRROR}/{name}.out"))
