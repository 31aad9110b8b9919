"""The one place that chooses how a text is read.

A text is an array in source code, or else lines. Either can hold drawn walls, wide cells or plain
rows, and lines can hold separated cells too. Drawn walls and wide cells cannot be told for sure,
so each needs its option. Without one a character is a cell, and each form's `doubt` says whether
the text looks otherwise.
"""

from __future__ import annotations

from typing import NamedTuple

from ..terminal import Mistake
from . import arrays, plain, separated, size_line, wide
from .alphabet import Alphabet
from .drawn import reader, strokes
from .drawn.pieces import WALL
from .request import Request
from .rows import (
    Maze,
    Row,
    check_limits,
    decode,
    margin,
    numbered,
    sliced,
    with_selected_doubled,
    without_selectors,
)


class Found(NamedTuple):
    maze: Maze
    alphabet: Alphabet
    doubt: str | None = None


def read(data: bytes, request: Request) -> Found:
    text = decode(data)
    if request.is_drawn or request.has_wide_cells:
        text = with_selected_doubled(text)
    text = without_selectors(text)
    array = arrays.read(text)
    if request.is_drawn:
        return read_drawn(array.rows if array else numbered(text), request)
    if array:
        return read_array(array, request)
    lines = numbered(text)
    try:
        return read_lines(lines, request)
    except Mistake as mistake:
        raise with_doubt(mistake, strokes.doubt(lines)) from None


def with_doubt(mistake: Mistake, doubt: str | None) -> Mistake:
    """A maze that was taken for the wrong form is often refused for some other reason."""
    return Mistake(f"{doubt}; as it stands, {mistake}") if doubt else mistake


def read_drawn(lines: list[Row], request: Request) -> Found:
    opens = Alphabet(request.named).opens
    maze, doubt = reader.read(lines, opens, request.cell_width)
    # The usual walls do not count: in a room, `*` or `X` is as likely to be a trail or an end.
    named = {**request.named, "wall": WALL + request.named.get("wall", ""), "open": " "}
    return Found(maze, Alphabet(named), doubt)


def read_array(array: arrays.Array, request: Request) -> Found:
    """Quotes show where each row begins and ends, so the rows stand as they are."""
    rows, alphabet = array.rows, Alphabet(request.named, array.rows)
    if request.has_wide_cells:
        rows = wide.read(rows, request.cell_width, alphabet)
    maze = Maze(rows, max((len(row.text) for row in rows), default=0))
    check_limits(len(rows), maze.width)
    if request.cell_width or not array.holds_strings:
        return Found(maze, alphabet)
    doubt = strokes.doubt(rows) or separated.doubt(rows, alphabet) or wide.doubt(rows, alphabet)
    return Found(maze, alphabet, doubt)


def read_lines(lines: list[Row], request: Request) -> Found:
    size, lines = size_line.split(lines, Alphabet(request.named))
    alphabet = Alphabet(request.named, lines)
    lines = sliced(lines, margin(lines, alphabet.layout))

    if request.has_wide_cells:
        wide.check_size(size, lines)
        cells = wide.read(lines, request.cell_width, alphabet)
        return Found(plain.read(cells, size, alphabet, request, drops_indent=True), alphabet)
    if parted := separated.read(lines, size, alphabet):
        return Found(plain.read(parted, size, alphabet, request, drops_indent=False), alphabet)

    # Gaps can be the ends only once the outer wall is the maze's edge.
    needs_gaps = not request.places and alphabet.is_unmarked(lines)
    maze = plain.read(lines, size, alphabet, request, drops_indent=needs_gaps)
    if request.cell_width:
        return Found(maze, alphabet)
    if size_line.gives_columns(size):
        return Found(maze, alphabet, strokes.doubt(maze.rows))
    separated.check(maze.rows, alphabet)
    doubt = (
        strokes.doubt(maze.rows)
        or separated.doubt(maze.rows, alphabet)
        or wide.doubt(maze.rows, alphabet)
        or plain.doubt(maze.rows, alphabet, request)
    )
    return Found(maze, alphabet, doubt)
