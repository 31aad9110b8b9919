"""A picture in the 256 colours of a terminal."""

from __future__ import annotations

import itertools
import shutil
import sys
from collections.abc import Iterable, Iterator

from ..base.terminal import has_colour
from .picture import ROLES, Picture

COLOURS = {
    "wall": 239,
    "open": 255,
    "mirror": 117,
    "dead end": 250,
    "path": 208,
    "start": 41,
    "goal": 135,
}
COLOUR_OF = {cell: COLOURS[role] for role, cells in ROLES.items() for cell in cells}
GLYPHS = {"/": "/ ", "`": "\\ ", "\\": "\\ ", "S": "S ", "s": "s ", "G": "G ", "f": "f "}
BLACK, UPPER_HALF = 16, "\u2580"


def one_below_another(pictures: list[Picture]) -> Iterator[str]:
    """Without colour, as text."""
    for number, picture in enumerate(pictures):
        yield "\n" * (number > 0)
        if has_colour(sys.stdout):
            yield from draw(picture, shutil.get_terminal_size().columns)
        else:
            yield from (row + "\n" for row in picture.maze.rows)


def draw(picture: Picture, width: int) -> Iterator[str]:
    """Two characters a cell if that fits `width`, or else two pixels a character."""
    columns = picture.maze.width
    if 2 * columns <= width:
        for row in picture.filled():
            yield line((BLACK, COLOUR_OF[cell], GLYPHS.get(cell, "  ")) for cell in row)
        return
    scale, rows = -(-columns // width), picture.filled()
    bands = iter(lambda: list(itertools.islice(rows, scale)), [])
    pixels = ([pixel(band, left, scale) for left in range(0, columns, scale)] for band in bands)
    for upper in pixels:
        lower = next(pixels, [BLACK] * len(upper))
        yield line((a, b, UPPER_HALF) for a, b in zip(upper, lower))


def in_colour(text: str) -> str:
    """`text` as it stands, with each cell on its colour."""
    runs = ((colour, "".join(run)) for colour, run in itertools.groupby(text, COLOUR_OF.get))
    return "".join(f"\033[38;5;{BLACK};48;5;{c}m{run}\033[0m" if c else run for c, run in runs)


def pixel(rows: list[str], left: int, scale: int) -> int:
    """One colour for a square of cells: its ends and paths always show, and else its majority."""
    cells = "".join(row[left : left + scale] for row in rows)
    counts = {role: sum(map(cells.count, of_role)) for role, of_role in ROLES.items()}
    shown = next((role for role in ("start", "goal", "path") if counts[role]), None)
    return COLOURS[shown or max(counts, key=counts.__getitem__)]


def line(characters: Iterable[tuple[int, int, str]]) -> str:
    runs = itertools.groupby(characters, key=lambda character: character[:2])
    parts = (f"\033[38;5;{a};48;5;{b}m" + "".join(c[2] for c in run) for (a, b), run in runs)
    return "".join(parts) + "\033[0m\n"
