"""Plain rows, with one character a cell. The work is to tell open cells from the space around."""

from __future__ import annotations

from statistics import median_high, median_low

from ..base.errors import Mistake
from .alphabet import Alphabet, Maze, check_strays
from .request import Request
from .rows import CUT, Row, characters, check_limits, edge_of, margin, sliced
from .size_line import Size, gives_columns

# A margin of open cells that is less likely than this is taken for an indent.
UNLIKELY = 0.001


def read(
    lines: list[Row], size: Size | None, alphabet: Alphabet, request: Request, drops_indent: bool
) -> Maze:
    """Drops what lies round the rows. A clear indent goes too, if `drops_indent`."""
    blanks = "\t" if alphabet.space_is_cell else " \t"
    lines = [Row(row.line, row.text.rstrip(blanks)) for row in lines]
    typed = [row for row in lines if row.text.strip()]
    if not typed:
        raise Mistake("the maze has no cells")
    # A header would upset the shape, and a good row would get the blame.
    check_strays(alphabet.unknown(characters(typed)), typed, alphabet)
    # Spaces after a row count only if most rows have them: a stray one would open a way round.
    used = max(len(row.text.rstrip(" ")) for row in typed)
    width = max(used, median_low(len(row.text) for row in typed))
    whole = [at for at, row in enumerate(lines) if row.text.strip() or len(row.text) == width]
    rows = lines[whole[0] : whole[-1] + 1]

    if size is None:
        # With no mark in the text, nothing would give a second maze away.
        has_a_mark = len(request.places) < 2
        check_empty_lines(rows, width, may_be_rows=alphabet.space_is_open and has_a_mark)
        if drops_indent and (spaces := indent(rows)):
            rows, width = sliced(rows, spaces), width - spaces
        if alphabet.space_is_cell:
            check_indent(rows)
        else:
            check_rows_of_digits(rows)
    elif size.numbers not in ([len(rows)], [len(rows), width], [width, len(rows)]):
        # The size line can bring back open cells that were stripped away.
        height = size.numbers[0]
        width = size.numbers[1] if gives_columns(size) else width
        if any(row.text.strip() for row in lines[height:]):
            fault = (
                f"this size gives a height of {height}, but the text runs to line {typed[-1].line}"
            )
            raise Mistake(f"line {size.line}: {fault}; {CUT}")
        if not alphabet.space_is_cell or height > len(lines) or used > width:
            found = f"{len(rows)} x {used}"
            raise Mistake(f"line {size.line}: this size does not fit the rows, of {found}")
        rows = lines[:height]
    check_limits(len(rows), width)
    return Maze([Row(row.line, row.text[:width]) for row in rows], width, alphabet)


def has_straight_left_side(rows: list[Row]) -> bool:
    indents = [len(row.text) - len(row.text.lstrip(" ")) for row in rows if row.text.strip()]
    return len(indents) > 2 and len(set(indents)) == 1


def check_empty_lines(rows: list[Row], width: int, may_be_rows: bool) -> None:
    """An open row can be stripped to nothing, but it seldom breaks a wall or alternates."""
    empty = [row.line for row in rows if not row.text.strip() and len(row.text) < width]
    is_double_spaced = len(empty) == len(rows) // 2 > 1
    if empty and (not may_be_rows or is_double_spaced or has_straight_left_side(rows)):
        raise Mistake(f"line {empty[0]} is empty; give one maze, or a size line if this is a row")


def check_indent(rows: list[Row]) -> None:
    if margin(rows) > 1 and has_straight_left_side(rows) and all(row.text.strip() for row in rows):
        fault = f"line {rows[0].line}: every row is indented alike"
        raise Mistake(f"{fault}; take that off, or give a size line if those spaces are cells")


def check_rows_of_digits(rows: list[Row]) -> None:
    """A count above rows of digits, or coordinates below them, would pass for a short row."""
    lengths = [len(row.text) for row in rows]
    has_even_ends = lengths[0] == lengths[-1] == median_high(lengths)
    if not has_even_ends and any(row.text.isdigit() for row in rows):
        line = next(row.line for row in rows if len(row.text) != lengths[0])
        raise Mistake(
            f"the rows of digits change length between lines {line - 1} and {line}; {CUT}"
        )


def indent(rows: list[Row]) -> int:
    """The margin, if the rest of the maze's edge is too full of walls for it to be open cells."""
    spaces = margin(rows)
    if spaces == 0:
        return 0
    texts = [row.text.rstrip(" ") for row in sliced(rows, spaces)]
    if min(len(texts), max(map(len, texts))) < 3:
        return 0
    edge = edge_of(texts)
    # One open cell and one wall are added, so that a short edge settles nothing.
    open_share = (edge.count(" ") + 1) / (len(edge) + 2)
    chance = open_share ** (spaces * len(rows))
    return spaces if chance < UNLIKELY else 0


def doubt(maze: Maze, request: Request) -> str | None:
    """An indent that is taken for open cells shifts the columns, and can open a way."""
    spaces, walls = indent(maze.rows), maze.alphabet.walls
    beside = "".join(row.text[spaces : spaces + 1] or " " for row in maze.rows).strip(walls)
    leads_round_a_wall = not set(beside).isdisjoint(walls)
    counts_columns = any(column >= 0 for _, column in request.places.values())
    if spaces and (leads_round_a_wall or counts_columns):
        return "the rows look indented; take that off, or give a size line if the spaces are cells"
    return None
