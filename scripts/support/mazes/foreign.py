"""Finds the rows in other people's maze files, for convert.py."""

from __future__ import annotations

import re
from statistics import median_high, median_low
from typing import NamedTuple

from ..terminal import Mistake

MAX_BYTES, MAX_CELLS, MAX_SIDE = 64 << 20, 1 << 24, 1_000_000
USUAL = {"wall": "#*Xx\u2588", "open": ". ", "start": "SsAa", "goal": "GgFfEeBb"}
SEPARATORS = (", ", ",", ";", "\t", " ")
SIZE = re.compile(r"\s*([1-9][0-9]{0,6})(?:[\s,;x]+([1-9][0-9]{0,6}))?\s*")
CUT = "cut other lines with sed -n or tail"

ARRAY = re.compile(r"""(?:[^\n=]*\s*=\s*)?[^\n=;"']*?[\[{](?=\s*(["'\[{]|/[/*]|# |new ))""")
GAP = re.compile(r"(?:\s+|(?://|#).*|/\*.*?\*/|new \w+ ?\[\]|\.toCharArray\(\))*")
STRING = re.compile(r""""([^"\\\n]*)"|'([^'\\\n]{2,})'""")
LIST = re.compile(r"""[\[{]([^\[\]{}]*)[\]}]""")
ITEM = re.compile(r"""\s*(?:([0-9])|'([^\\])'|"([^\\])")\s*(?:,\s*|$)""")


class Row(NamedTuple):
    line: int
    cells: str


def read(data: bytes, named: dict[str, str], is_marked: bool) -> tuple[list[Row], int, bool]:
    """The rows, the maze's width, and whether a space is an open cell. `named` holds the
    characters that options gave to each role, and `is_marked` says that an end is a character."""
    try:
        text = data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Mistake(f"line {line} is not UTF-8; save the maze as UTF-8 text") from None
    text = text.replace("\xa0", " ")
    if not text.strip():
        raise Mistake("the input is empty; give a maze")
    check_limits(text.count("\n"), 1)
    taken = "".join(named.values())
    first = len(text) - len(text.lstrip())
    if array := ARRAY.match(text, first, first + 200):
        size, rows = None, array_rows(text, array.end())
    else:
        lines = text.removesuffix("\n").split("\n")
        size, rows = split_heading([Row(*pair) for pair in enumerate(lines, 1)], taken)
    has_dot = "." not in taken and any("." in row.cells for row in rows)
    space_is_open = " " in named["open"] if "open" in named else not (has_dot or " " in taken)
    space_is_cell = space_is_open or " " in taken
    if array:
        width = max((len(row.cells) for row in rows), default=0)
    else:
        rows = without_separators(rows, size, taken, space_is_cell)
        rows, width = shape(rows, size, space_is_cell, space_is_open and is_marked)
    check_limits(len(rows), width)
    return rows, width, space_is_open


def check_limits(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_SIDE or rows * columns > MAX_CELLS:
        raise Mistake(f"the maze is past the limit of {MAX_SIDE} a side and {MAX_CELLS} cells")


def array_rows(text: str, at: int) -> list[Row]:
    """The rows of one array, from just inside its bracket: strings, or lists of single cells."""
    rows: list[Row] = []
    line = text.count("\n", 0, at) + 1

    def skip(end: int) -> str:
        """Moves on to the first thing after `end`, and returns its first character."""
        nonlocal at, line
        end = gap.end() if (gap := GAP.match(text, end)) else end
        at, line = end, line + text.count("\n", at, end)
        return text[at : at + 1]

    while skip(at) not in ("]", "}"):
        check_limits(len(rows), 1)
        if row := STRING.match(text, at):
            rows.append(Row(line, row[1] or row[2] or ""))
        elif (row := LIST.match(text, at)) and not ITEM.sub("", row[1]):
            rows.append(Row(line, ITEM.sub(r"\1\2\3", row[1])))
        else:
            raise Mistake(f"line {line}: expected a row, as a string or a list of single cells")
        if (after := skip(row.end())) not in (",", "]", "}"):
            raise Mistake(f"line {line}: expected a comma or the end of the array")
        at += after == ","
    while skip(at + 1) in (")", ";"):
        pass
    if at < len(text):
        raise Mistake(f"line {line}: there is more after the array; {CUT}")
    return rows


def split_heading(lines: list[Row], taken: str) -> tuple[Row | None, list[Row]]:
    """The size line, which may have a title above it, and the lines below it."""
    typed = [line for line in lines if line.cells.strip()][:3]
    for line, below in zip(typed, typed[1:]):
        is_cells = is_known(line.cells, taken)
        if SIZE.fullmatch(line.cells):
            # A row of digits can look like a size. Any two of these signs make it a row.
            forms = {re.sub(r"[^\s,;]", "0", row.cells.strip()) for row in (line, below)}
            if is_cells + (len(forms) == 1) + (min(numbers(line)) > len(lines) - line.line) < 2:
                return line, lines[line.line :]
        if is_cells:
            break
    return None, lines


def is_known(text: str, taken: str) -> bool:
    return set(text) <= set("".join([taken, *USUAL.values(), *SEPARATORS]))


def numbers(size: Row | None) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", size.cells)] if size else []


def without_separators(
    rows: list[Row], size: Row | None, taken: str, space_is_cell: bool
) -> list[Row]:
    """Takes out a separator that stands between all the cells of every row."""
    texts = [row.cells.rstrip(" \t") for row in rows]
    if all(len(text) < 2 for text in texts):
        return rows

    def parts(text: str, separator: str) -> bool:
        pitch = len(separator) + 1
        is_gap = (set(text[at::pitch]) <= {mark} for at, mark in enumerate(separator, 1))
        return all(is_gap) and (separator == " " or separator[0] not in text[::pitch])

    fitting = [s for s in SEPARATORS if s[0] not in taken.replace(" ", "")]
    for separator in (s for s in fitting if all(parts(text, s) for text in texts)):
        cells = [row._replace(cells=row.cells[:: len(separator) + 1]) for row in rows]
        if separator != " " or not space_is_cell:
            return cells
        # Where a space is a cell too, only a size line can show it to be a separator.
        lengths = [len(row.cells) for row in cells if row.cells]
        if sorted(numbers(size)) == sorted([len(lengths), max(lengths)]):
            return cells
        has_spaced_wall = any(re.search(r"(\S) \1 \1", text) for text in texts)
        if has_spaced_wall and len(numbers(size)) < 2 and is_known("".join(texts), taken):
            raise Mistake(
                "every other column is spaces; a ROWS COLUMNS line must say if they are cells"
            )
    return rows


def shape(
    lines: list[Row], size: Row | None, space_is_cell: bool, may_be_empty: bool
) -> tuple[list[Row], int]:
    """Drops what lies round the rows. Spaces after a row widen the maze only if a size line says
    so, or if most rows have them: a stray one would open a way round the outside."""
    lines = [
        row._replace(cells=row.cells.rstrip("\t" if space_is_cell else " \t")) for row in lines
    ]
    typed = [row for row in lines if row.cells.strip()]
    if not typed:
        raise Mistake("the maze has no cells")
    used = max(len(row.cells.rstrip(" ")) for row in typed)
    width = max(used, median_low(len(row.cells) for row in typed))
    whole = [at for at, row in enumerate(lines) if row.cells.strip() or len(row.cells) == width]
    rows = lines[whole[0] : whole[-1] + 1]
    if size:
        stated, height = numbers(size), len(rows)
        if stated not in ([height], [height, width], [width, height]):
            height, width = stated[0], stated[1] if len(stated) == 2 else width
            if below := [row.line for row in lines[height:] if row.cells.strip()]:
                fault = f"more lines than the {height} rows that line {size.line} gives"
                raise Mistake(f"line {below[0]}: {fault}; {CUT}")
            if not (space_is_cell and height <= len(lines) and used <= width):
                found = f"{len(rows)} x {used}"
                raise Mistake(f"line {size.line}: this size does not fit the rows, of {found}")
            rows = lines[:height]
    else:
        check_is_one_maze(rows, width, space_is_cell, may_be_empty)
    return [row._replace(cells=row.cells[:width]) for row in rows], width


def check_is_one_maze(rows: list[Row], width: int, space_is_cell: bool, may_be_empty: bool) -> None:
    """With no size line to go by, refuses what is as likely to be layout as to be cells."""
    typed = [row.cells for row in rows if row.cells.strip()]
    gaps = [row.line for row in rows if not row.cells.strip() and len(row.cells) < width]
    indents = {len(cells) - len(cells.lstrip(" ")) for cells in typed}
    has_left_wall = len(indents) == 1 and len(typed) > 2
    is_double_spaced = len(gaps) == len(rows) // 2 > 1
    # An open row can be stripped to nothing, but it seldom breaks a wall or alternates.
    if gaps and (not may_be_empty or has_left_wall or is_double_spaced):
        raise Mistake(f"line {gaps[0]} is empty; give one maze, or a size line if this is a row")
    if space_is_cell and has_left_wall and min(indents) > 1 and len(typed) == len(rows):
        fault = f"line {rows[0].line}: every row is indented alike"
        raise Mistake(f"{fault}; take that off, or give a size line if those spaces are cells")
    if not space_is_cell and any(map(str.isdigit, typed)):
        usual = median_high(map(len, typed))
        if odd := [row.line for row in (rows[-1], rows[0]) if len(row.cells) != usual]:
            raise Mistake(f"line {odd[0]} is not as long as the rows of digits; {CUT}")
