import os
import re
from itertools import permutations
from unittest import mock

from harness import FIND, MIRROR, PROGRAMS, ROOT, SHORTEST, ScriptTest, run_here

# isort: split
import watch
from support.base.errors import Mistake
from support.maze import beam
from support.maze.problems import PROBLEMS
from support.maze.programs import NoBuild

DATA = ROOT / "testdata"
LAB = "S..#\n.#..\n...#\n#.G#\n"
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
NO_RUST = {**os.environ, "RUSTC": "no-such-compiler"}


def watched(*words):
    return run_here(watch.main, *words)[1]


def answer_in(output):
    return output.partition("\nAnswer:\n")[2]


def marks_in(output):
    return [(int(row), int(column)) for row, column in re.findall(r"mark (\d+),(\d+)", output)]


def cells_of(maze):
    rows = maze.splitlines()
    return {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}


def locate(maze, cell):
    return next(at for at, found in cells_of(maze).items() if found == cell)


def around(at, order):
    return [(at[0] + STEPS[way][0], at[1] + STEPS[way][1]) for way in order]


def marks_by_recursion(maze, order):
    cells, marks = cells_of(maze), []

    def find_path(at):
        if cells.get(at) == "G":
            return True
        if cells.get(at) not in (".", "S") or at in marks:
            return False
        marks.append(at)
        return any(map(find_path, around(at, order)))

    find_path(locate(maze, "S"))
    return marks


def marks_by_stack(maze, order):
    cells, marks, stack = cells_of(maze), [], [locate(maze, "S")]
    while stack and cells[at := stack.pop()] != "G":
        marks.append(at)
        stack += [c for c in around(at, order) if cells.get(c, "#") != "#" and c not in marks]
    return list(dict.fromkeys(marks))


def marks_by_queue(maze):
    cells, marks = cells_of(maze), [locate(maze, "s")]
    for at in marks:
        if cells[at] == "f":
            break
        marks += [c for c in around(at, "SWEN") if cells.get(c, "*") != "*" and c not in marks]
    return marks


class WatchTest(ScriptTest):
    def watch(self, program, maze, *options):
        return watched(program, self.folder / self.write("maze", maze), *options)


class Answers(WatchTest):
    def test_every_stored_case(self):
        cases = [
            (program, path, [])
            for program in PROGRAMS
            for folder in (DATA, DATA / "extended")
            for path in (folder / program).glob("*.in")
        ]
        for path in (DATA / "options" / FIND).glob("*.args"):
            if (option := path.read_text().strip()) in ("--stack", "--unmark"):
                cases.append((FIND, path.with_suffix(".in"), ["--search", option[2:]]))
        self.assertGreater(len(cases), 200)
        for program, path, options in cases:
            with self.subTest(path):
                saved = path.with_suffix(".out").read_text()
                self.assertEqual(answer_in(watched(program, path, *options)), saved)

    def test_a_maze_as_people_save_it_gives_the_same_steps(self):
        for program, maze in (
            (FIND, LAB),
            (SHORTEST, "s* \n   \n *f\n"),
            (MIRROR, "#.#\n#\\.\n###\n"),
        ):
            size = len(maze.splitlines())
            for saved in (
                maze.replace("\n", "\r\n").encode("utf-16"),
                maze.replace("\n", "\r").encode("utf-8-sig"),
                f"\n\n{maze.swapcase()}\n",
                f"Maze-1 + x\n{size} {size}\n{maze}",
                f"DR\n{size}\n{maze}",
            ):
                self.assertEqual(self.watch(program, saved), self.watch(program, maze), saved)

    def test_a_drawn_answer_gives_the_steps_of_its_maze(self):
        for program, drawn, maze in (
            (FIND, "FOUND\r\nS++#\r\n.#+x\r\n..+#\r\n#.G#\r\n", LAB),
            (FIND, "NO PATH\nSx#G\nx\n", "S.#G\n.\n"),
            (SHORTEST, "DR\ns*\n+f\n", "s*\n f\n"),
            (SHORTEST, "2\ns*\n+f\n", "s*\n f\n"),
            (SHORTEST, "1\nsf\n**\n", "sf\n**\n"),
            (MIRROR, "#|#\n#`-\n###\n", "#.#\n#`.\n###\n"),
            (MIRROR, "3 #|# #|# #|#\n", "3 #.# #.# #.#\n"),
        ):
            self.assertEqual(self.watch(program, drawn), self.watch(program, maze), drawn)


class Steps(WatchTest):
    def mazes(self, program):
        for family in PROBLEMS[program].families:
            for seed in range(3):
                yield PROBLEMS[program].generate(family, 9 + seed, 9 + seed, seed).text()

    def test_find_path_marks_in_the_order_of_the_statement(self):
        orders = ["".join(order) for order in permutations("NESW")]
        for number, maze in enumerate(self.mazes(FIND)):
            for order in "NESW", orders[number % len(orders)]:
                for search, marks in (
                    ([], marks_by_recursion),
                    (["--search", "unmark"], marks_by_recursion),
                    (["--search", "stack"], marks_by_stack),
                ):
                    output = self.watch(FIND, maze, "--order", order, *search)
                    self.assertEqual(marks_in(output), marks(maze, order), (maze, order, search))

    def test_shortest_path_marks_in_the_order_of_the_queue(self):
        for maze in self.mazes(SHORTEST):
            output = self.watch(SHORTEST, maze)
            self.assertEqual(marks_in(output), marks_by_queue(maze), maze)
            problem = PROBLEMS[SHORTEST]
            self.assertEqual(answer_in(output), problem.answer(problem.read(maze.encode())))

    def test_the_beam_marks_in_the_order_of_its_way(self):
        for maze in self.mazes(MIRROR):
            grid = [bytearray(row, "ascii") for row in maze.splitlines()]
            entry, cells = min(beam.openings(grid)), cells_of(maze)
            way = [at for at in (entry, *beam.follow(grid, entry)) if cells[at] == "."]
            self.assertEqual(marks_in(self.watch(MIRROR, maze)), way, maze)

    def test_each_call_says_why_it_returned(self):
        expected = """\
call 0,1 (start): mark 0,1
  call 0,0 (west): mark 0,0
    call 0,-1 (west): outside, return false
    call 1,0 (south): wall, return false
    call 0,1 (east): marked, return false
    call -1,0 (north): outside, return false
  back at 0,0: dead end, return false
  call 1,1 (south): goal, return true
back at 0,1: return true

Order of the visits:
2 1
# G
Cells visited: 2

Answer:
FOUND
+S
#G
"""
        self.assertEqual(self.watch(FIND, ".S\n#G\n", "--order", "wsen"), expected)

    def test_a_cell_that_is_pushed_twice_is_marked_once(self):
        expected = """\
push 0,0 (start)
pop 0,0: mark 0,0
  push 0,1 (east)
  push 1,0 (south)
pop 1,0: mark 1,0
  push 1,1 (east)
pop 1,1: mark 1,1
  push 0,1 (north)
pop 0,1: mark 0,1, dead end
pop 0,1: marked already, nothing to push
the stack is empty

Order of the visits:
1 4 # G
2 3
Cells visited: 4
"""
        output = self.watch(FIND, "S.#G\n..\n", "--search", "stack")
        self.assertEqual(output[: len(expected)], expected)

    def test_the_walk_back_gives_the_moves_and_the_maze_its_distances(self):
        expected = """\
take 1,1: the finish
walk back from 1,1
  back to 1,0: move 2 is R
  back to 0,0: move 1 is D

Distance from s:
0 1 2
1 2 *
Cells visited: 5
"""
        self.assertIn(expected, self.watch(SHORTEST, "s  \n f*\n"))

    def test_the_beam_has_stretches_turns_and_crossings(self):
        lines = self.watch(MIRROR, "#.###\n..`.#\n#`/.#\n#####\n")
        expected = """\
enter at 0,1, heading down
stretch down from 0,1, length 2
  mark 0,1 with |
  mark 1,1 with |
turn right at the mirror 2,1
turn up at the mirror 2,2
turn left at the mirror 1,2
stretch left from 1,1, length 2
  mark 1,1 with +, a crossing
  mark 1,0 with -
leave at 1,0

Order of the visits:
# 1 # # #
3 2 ` . #
# ` / . #
# # # # #
Cells visited: 3
"""
        self.assertEqual(lines[: len(expected)], expected)

    def test_the_deepest_search_keeps_its_lines_short(self):
        rows = ["S" + "." * 199, *["." * 200] * 197, "." * 199 + "#", "." * 198 + "#G"]
        steps = self.watch(FIND, "\n".join(rows)).partition("\n\n")[0].splitlines()
        self.assertEqual(len(marks_in("\n".join(steps))), 200 * 200 - 3)
        self.assertLessEqual(max(map(len, steps)), 90)
        self.assertIn(" " * 32 + "[199] call 0,199 (east): mark 0,199", steps)


class CommandLine(WatchTest):
    def test_plain_rows_need_no_rust_from_a_file_or_standard_input(self):
        self.write("lab", LAB)
        for words in ["--search", "stack", "lab"], ["-", "--search", "stack"], ["--search=stack"]:
            stdin = "" if "lab" in words else LAB
            done = self.script("watch", FIND, *words, stdin=stdin, env=NO_RUST)
            self.assertEqual(answer_in(done.stdout), "FOUND\nS..#\n+#..\n++.#\n#+G#\n")

    def test_recursion_names_the_default_search(self):
        self.assertEqual(self.watch(FIND, LAB, "--search", "recursion"), self.watch(FIND, LAB))

    def test_a_maze_that_the_program_refuses_is_refused_in_its_words(self):
        read_by_render = ("already-solved", "already-drawn")
        for program in PROGRAMS:
            for path in (DATA / "errors" / program).glob("*.in"):
                if path.stem in read_by_render or path.with_suffix(".args").exists():
                    continue
                with self.assertRaises(Mistake, msg=path) as raised:
                    watched(program, path)
                refusal = path.with_suffix(".err").read_text().strip()
                words = (re.sub(", or give --.*", "", refusal), "the input is empty")
                self.assertTrue(str(raised.exception).startswith(words), (path, raised.exception))

    def test_no_advice_names_an_option_that_only_the_program_has(self):
        for maze, ending in (
            ("S.\n", "no goal; mark it with 'G'\n"),
            ("1 2\n.G\n", "no start; mark it with 'S'\n"),
        ):
            self.assert_mistake(ending, "watch", FIND, stdin=maze)

    def test_where_no_build_can_be_kept_the_program_still_gives_its_reason(self):
        # Root may write anywhere, but nobody can make a folder inside a file.
        target, scratch = self.folder / self.write("file", ""), self.folder / "scratch"
        scratch.mkdir()
        env = {**os.environ, "CARGO_TARGET_DIR": str(target), "TMPDIR": str(scratch)}
        done = self.script("watch", FIND, stdin="S.\n", env=env, status=2)
        self.assertIn("find-path: the maze has no goal", done.stderr)
        self.assertEqual(list(scratch.iterdir()), [])

    def test_with_no_rust_a_bad_maze_still_gets_its_cause_and_place(self):
        for program, maze, words in (
            (FIND, "S.\n\x1bG\n", "row 1, column 0 (from 0): '\\x1b' is not a cell"),
            (FIND, "Sx\n.G\n", "row 0, column 1 (from 0): 'x' is not a cell"),
            (FIND, "S, G\n", "Any form but plain rows needs Rust"),
            (FIND, "S.\nGS\n", "row 1, column 1 (from 0): a second start"),
            (FIND, "S.\n", "no goal"),
            (SHORTEST, "sff\n", "one s and one f"),
            (SHORTEST, "s\n*\nf\n", "size line"),
            (MIRROR, "#.#\n#.\n#.#\n", "row 1, column 2 (from 0): this row is shorter"),
            (MIRROR, "#.#\n#.#\n", "too small"),
            (MIRROR, ".##\n#..\n###\n", "row 0, column 0 (from 0): a corner"),
            (MIRROR, "#.#\n/.#\n#.#\n", "row 1, column 0 (from 0): a mirror on the boundary"),
            (MIRROR, "#.#\n...\n###\n", "row 1, column 2 (from 0): a third opening"),
            (MIRROR, "#.#\n#.#\n###\n", "row 0, column 1 (from 0): the only opening"),
            (MIRROR, "#.#\n###\n#.#\n", "row 1, column 1 (from 0): the beam ends on this wall"),
        ):
            with (
                mock.patch("support.maze.programs.solve", side_effect=NoBuild("no rustc")),
                self.assertRaisesRegex(Mistake, re.escape(words)),
            ):
                self.watch(program, maze)

    def test_input_past_a_limit_is_refused(self):
        self.assert_mistake("1 x 201 is past the limit", "watch", FIND, stdin="SG" + "." * 199)
        self.assert_mistake("201 x 2 is past", "watch", FIND, stdin="201\nSG\n" + "..\n" * 200)
        done = self.shell("yes S.G | watch.py find-path")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("limit", done.stderr)

    def test_mistakes(self):
        self.assert_mistake("empty", "watch", FIND)
        self.assert_mistake("absent", "watch", FIND, "absent")
        self.assert_mistake("--draw", "watch", SHORTEST, stdin="DDRR\n")
        self.assert_mistake("line 2, column 2", "watch", FIND, "--html", stdin="S.\n.?\n")
        self.assert_mistake("row 0, column 2", "watch", FIND, stdin="FOUND\nS+?G\n")
        self.assert_mistake("once each", "watch", FIND, "--order", "NNES")
        self.assert_mistake("find-path only", "watch", SHORTEST, "--order", "NESW")
        self.assert_mistake("find-path only", "watch", MIRROR, "--search", "stack")
