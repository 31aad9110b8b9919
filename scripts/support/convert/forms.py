"""The one place that chooses how a text is read.

A text is an array in source code, or else lines. Either can hold drawn walls, wide cells or plain
rows, and lines can hold separated cells too. Drawn walls and wide cells cannot be told for sure,
so each needs its option. Without one, a character is a cell.
"""

from __future__ import annotations

from . import arrays, plain, separated, size_line, wide
from .alphabet import Alphabet, Maze
from .drawn import reader
from .drawn.pieces import WALL
from .request import Request
from .rows import Row, check_limits, decode, margin, numbered, sliced


def read(data: bytes, request: Request) -> Maze:
    text = decode(data, counts_columns=request.is_drawn or request.has_wide_cells)
    array = arrays.read(text)
    if request.is_drawn:
        return read_drawn(numbered(text) if array is None else array, request)
    return read_lines(numbered(text), request) if array is None else read_array(array, request)


def read_drawn(lines: list[Row], request: Request) -> Maze:
    rows, doubt = reader.read(lines, Alphabet(request.named).opens, request.cell_width)
    # The usual walls do not count: in a room, `*` or `X` is as likely to be a trail or an end.
    named = {**request.named, "wall": WALL + request.named.get("wall", ""), "open": " "}
    return Maze(rows, len(rows[0].text), Alphabet(named), doubt)


def read_array(rows: list[Row], request: Request) -> Maze:
    """Quotes show where each row begins and ends, so the rows stand as they are."""
    alphabet = Alphabet(request.named, rows)
    if request.has_wide_cells:
        rows = wide.read(rows, request.cell_width, alphabet)
    width = max((len(row.text) for row in rows), default=0)
    check_limits(len(rows), width)
    return Maze(rows, width, alphabet)


def read_lines(lines: list[Row], request: Request) -> Maze:
    size, lines = size_line.split(lines, Alphabet(request.named))
    alphabet = Alphabet(request.named, lines)
    lines = sliced(lines, margin(lines, alphabet.layout))

    if request.has_wide_cells:
        wide.check_size(size, lines)
        cells = wide.read(lines, request.cell_width, alphabet)
        return plain.read(cells, size, alphabet, request, drops_indent=True)
    if parted := separated.read(lines, size, alphabet):
        return plain.read(parted, size, alphabet, request, drops_indent=False)

    # Gaps can be the ends only once the outer wall is the maze's edge.
    needs_gaps = not request.places and alphabet.is_unmarked(lines)
    maze = plain.read(lines, size, alphabet, request, drops_indent=needs_gaps)
    if request.cell_width or size_line.gives_columns(size) or not alphabet.space_is_cell:
        return maze
    separated.check(maze.rows)
    return maze._replace(doubt=plain.doubt(maze, request))
