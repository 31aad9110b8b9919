"""convert.py prints the maze that was meant, or refuses, and its advice leads to that maze."""

from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from unittest import TestCase

from maze_printers import (
    BOXES,
    boxed,
    carved,
    filled,
    lined,
    listed,
    place,
    scattered,
    two_gaps,
    typed,
    underscored,
    with_cells,
)
from test_convert import converted

# isort: split
from support.base.errors import Mistake
from support.maze.model import Maze
from support.maze.problems import SHORTEST


@dataclass
class Style:
    printer: object
    cells: str = "# SG"
    options: dict = field(default_factory=dict)
    width: int = 1
    height: int = 1
    is_drawn: bool = False
    may_lose_cells: bool = False
    """Open cells at the edge are white space, which an editor may strip or an indent add."""


def spaced(gap):
    return lambda rows: [gap.join(row) for row in rows]


def csv(separator, end=""):
    return lambda rows: [separator.join(map(str.strip, row)) + end for row in rows]


def emoji(rows):
    return [row.replace(" ", "  ") for row in rows]


def grid_styles():
    digits, loose = {"wall": "1", "open": "0"}, {"may_lose_cells": True}
    for name, cells, options in ("dots", "#.SG", {}), ("digits", "10SG", digits):
        for gap in "", " ", "  ", ",", ", ", ";", "\t":
            yield f"{name}, gap {gap!r}", Style(spaced(gap), cells, options, len(gap) + 1)
        yield f"{name}, comma after each", Style(csv(",", ","), cells, options)
        yield f"{name}, lists", Style(partial(listed, item=repr), cells, options)
    yield "spaces", Style(list, **loose)
    yield "spaces for walls", Style(list, " #SG", {"wall": " ", "open": "#"}, **loose)
    yield "strings", Style(lambda rows: ["{", *(f'"{row}",' for row in rows), "}"])
    yield "spaces, gap ','", Style(spaced(","))
    yield "spaces, gap ', '", Style(spaced(", "))
    yield "empty cells", Style(csv(","))
    yield "empty cells, comma after each", Style(csv(",", ","))
    yield "empty cells, tabs", Style(csv("\t"), **loose)
    roles = {"wall": "🧱", "start": "🐭", "goal": "🧀"}
    yield "emoji", Style(spaced(""), "🧱⬜🐭🧀", roles | {"open": "⬜"})
    yield "emoji and spaces", Style(emoji, "🧱 🐭🧀", roles, width=2, **loose)
    for width in 2, 3:
        yield f"spaces, spaced {width}", Style(spaced(" " * (width - 1)), width=width, **loose)
        wide = partial(filled, width=width)
        yield f"spaces, filled {width}", Style(partial(wide, floor=" "), width=width, **loose)
        yield f"dots, filled {width}", Style(partial(wide, floor="."), "#.SG", width=width)


def drawn_styles():
    for width in 1, 2, 3:
        drawn = partial(Style, cells="#.SG", width=width, is_drawn=True)
        for name, printer, height in [
            ("plus", lined, 1),
            ("plus, high", partial(lined, height=3), 3),
            ("plus where walls meet", partial(lined, corners=" ++++|++++-+++++"), 1),
            ("o for corners", partial(lined, corners="o" * 16), 1),
            *(
                (f"underscores {corner!r}", partial(underscored, corner=corner), None)
                for corner in (" ", "_", ".", "between floors")
            ),
            *(
                (f"{name}, height {height}", partial(boxed, box=box, height=height), height)
                for name, box in BOXES.items()
                for height in (0, 1)
            ),
        ]:
            yield f"{name}, width {width}", drawn(partial(printer, width=width), height=height)


STYLES = dict([*grid_styles(), *drawn_styles()])


@dataclass
class User:
    """Someone with a maze, who knows how it is written."""

    maze: list
    style: Style
    ends: str
    options: dict
    indent: int
    strips: bool
    line_end: str
    last_lines: int
    heading: tuple = ()

    def lines(self):
        maze = self.maze
        if self.ends != "marks":
            maze = [row.replace("S", ".").replace("G", ".") for row in maze]
        lines = [
            " " * self.indent + row for row in self.style.printer(typed(maze, self.style.cells))
        ]
        return [*self.heading, *(line.rstrip() if self.strips else line for line in lines)]

    def text(self):
        lines = self.lines()
        return self.line_end.join(lines) + self.line_end * max(self.last_lines, not lines[-1])

    def all_options(self):
        options = self.style.options | self.options
        if self.ends != "marks":
            options = {key: value for key, value in options.items() if key not in ("start", "goal")}
        if self.ends == "places":
            unit = 2 if self.style.is_drawn else 1
            (r, c), (y, x) = (place(self.maze, end) for end in "SG")
            y, x = y // unit - len(self.maze) // unit, x // unit - len(self.maze[0]) // unit
            options |= {"start": f"{r // unit},{c // unit}", "goal": f"{y},{x}"}
        return options

    def following(self, message):
        """Takes the first piece of advice that is true of this maze."""
        style, size = self.style, f"{len(self.maze)} {len(self.maze[0])}"
        width, height = f"--cell-width {style.width} ", f"--cell-height {style.height} "
        if style.is_drawn and "give --drawn" in message.replace(", or", "; give"):
            return replace(self, options={"drawn": True})
        if "half-line" in message and style.height == 0 and "║" in self.text():
            light = partial(boxed, width=style.width, box=BOXES["light"], height=0)
            if "╵" in message or height + "and" in message:
                return replace(self, style=replace(style, printer=light))
        if style.is_drawn and width + height in message:
            return replace(
                self, options={"drawn": True, "width": style.width, "height": style.height}
            )
        if width + "if" in message:
            return replace(self, options=self.options | {"width": style.width})
        if "may hide a floor" in message or "give --start ROW,COLUMN and" in message:
            return replace(self, ends="places")
        if "a title line" in message:
            return replace(self, heading=("Maze", size))
        if "a size line" in message:
            return replace(self, heading=(size,), indent=0)
        if "each row in full" in message:
            return replace(self, strips=False)
        return self


def random_user(random, style, most):
    """The maze has up to `most` cells a side."""
    ends = random.choice(["marks", "marks", "places", "gaps"])
    if ends == "marks" and style.height == 0:
        ends = "places"
    if style.is_drawn or ends == "gaps" or random.random() < 0.3:
        down, across = (random.randint(2, max(2, most // 2)) for _ in range(2))
        maze = carved(random, down, across, loops=random.choice([0, 0, 3]))
        rooms = [(r, c) for r in range(1, 2 * down, 2) for c in range(1, 2 * across, 2)]
        spots = two_gaps(random, maze) if ends == "gaps" else random.sample(rooms, 2)
        maze = with_cells(maze, dict(zip(spots, "SG")))
    else:
        size = random.randint(2, most), random.randint(2, most)
        maze = ["."]
        while "#" not in "".join(maze):
            maze = scattered(random, *size, random.choice([0.15, 0.3, 0.5]), random.random() < 0.3)
    options = {"drawn": True} if style.is_drawn and random.random() < 0.8 else {}
    indent, strips = random.choice([0, 0, 0, 1, 4]), random.random() < 0.5
    line_end, last_lines = random.choice(["\n", "\r\n"]), random.choice([0, 1, 1, 2])
    return User(maze, style, ends, options, indent, strips, line_end, last_lines)


def core(rows, blank):
    """Without the blank rows and columns round it."""
    for _ in range(2):
        rows = "\n".join(row if row.strip(blank) else "" for row in rows).strip("\n").split("\n")
        rows = [
            "".join(cells)
            for cells in zip(*(row.ljust(max(map(len, rows)), blank) for row in rows))
        ]
    return rows


def answer(rows):
    return SHORTEST.answer(Maze.of(*typed(rows, "* sf")))


def is_right(user, rows):
    """Blank rows and columns round a maze may differ, if they change no answer."""
    shows_no_open_cell = "." not in "".join(user.maze)
    if user.heading or not (user.style.may_lose_cells or shows_no_open_cell):
        return rows == user.maze
    blank = "#" if user.style.cells[0] == " " else "."
    return core(rows, blank) == core(user.maze, blank) and answer(rows) == answer(user.maze)


def is_square_by_chance(user):
    """Stripping or indenting has left the very bytes of another maze, as the manual warns."""
    blank = "#" if user.style.cells[0] == " " else "." + "SG" * (user.ends != "marks")
    rows = [row.rstrip(blank) if user.strips else row for row in user.maze]
    rows = "\n".join(rows).strip("\n").split("\n")
    width = user.indent // user.style.width + max(map(len, rows))
    is_changed = (len(rows), width) != (len(user.maze), len(user.maze[0]))
    return user.style.may_lose_cells and is_changed and len(rows) == width


def outcome(user):
    """Whether the maze came out right, or None if advice ran out, and the refusals on the way."""
    refusals = []
    while True:
        try:
            return is_right(user, converted(user.text(), **user.all_options())), refusals
        except Mistake as mistake:
            refusals.append(str(mistake))
        if (advised := user.following(refusals[-1])) == user:
            return None, refusals
        user = advised


def shows_too_little(user):
    """Such a file may get no useful advice, though it still must not give a wrong maze."""
    maze, style = user.maze, user.style
    if not style.is_drawn:
        has_one_column_of_walls = sum("#" in column for column in zip(*maze)) == 1
        return style.width > 2 and has_one_column_of_walls
    may_have_lost_a_side = user.ends == "gaps" and min(len(maze), len(maze[0])) == 5
    has_no_wall_end = set("╴╵╶╷").isdisjoint("".join(boxed(maze, 1, BOXES["light"])))
    return may_have_lost_a_side or (style.height == 0 and has_no_wall_end)


class Rule(TestCase):
    def test_each_style_gives_the_maze_at_once_or_by_following_advice(self):
        for name, style in STYLES.items():
            random = Random(name)
            for most in [4, 6, 12] * 30:
                user = random_user(random, style, most)
                if is_square_by_chance(user):
                    continue
                result, refusals = outcome(user)
                allowed = [True, None] if shows_too_little(user) else [True]
                self.assertIn(result, allowed, (name, user.text(), user.all_options(), refusals))

    def test_an_ordinary_maze_needs_no_option(self):
        random = Random(1)
        for cells in ["#.SG", "# SG"] * 500:
            side = random.randint(8, 14)
            field = scattered(random, side, side, 0.3)
            room = scattered(random, side, random.randint(8, 14), 0.3, framed=True)
            rooms = carved(random, random.randint(2, 7), random.randint(2, 7))
            rooms = with_cells(rooms, {(1, 1): "S", (len(rooms) - 2, len(rooms[0]) - 2): "G"})
            for maze in field, room, rooms:
                self.assertEqual(converted("\n".join(typed(maze, cells))), maze)
