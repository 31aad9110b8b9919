"""An expected answer and a solver's, side by side."""

from __future__ import annotations

from typing import NamedTuple

from ..base.terminal import printable
from ..maze.model import Cell
from . import ansi

TITLES = ("expected", "output")
HEIGHT, WIDTH = 15, 31
"""The window on a large maze. Two of them fit 80 columns."""


class Panel(NamedTuple):
    heading: str
    rows: list[str]


def side_by_side(
    panels: list[Panel], mark: Cell | None, colour: bool, titles: tuple[str, str] = TITLES
) -> list[str]:
    """Each row stands in brackets, which are no maze's cells, with `:` for a side that is cut off.
    `v` and `>` point at `mark`."""
    row, column = mark or (0, 0)
    height = max(len(panel.rows) for panel in panels)
    width = max((len(cells) for panel in panels for cells in panel.rows), default=0)
    rows, columns = window(row, height, HEIGHT), window(column, width, WIDTH)
    headings = [shortened(panel.heading) for panel in panels]
    pitch = max(len(columns) + 2, len(titles[0]) + 1, len(headings[0]) + 1) + 2

    def line(margin: str, texts: list[str], coloured: bool = False) -> str:
        gap = " " * (pitch - len(texts[0]))
        left, right = map(ansi.in_colour, texts) if coloured else texts
        return f"{margin:>{len(str(rows.stop - 1)) + 2}} {left}{gap}{right}".rstrip()

    def framed(cells: str) -> str:
        shown = "".join(c if " " <= c <= "~" else "?" for c in cells[columns.start : columns.stop])
        return f"{':' if columns.start else '['}{shown}{':' if len(cells) > columns.stop else ']'}"

    shown = [line("", [f" {title}" for title in titles])]
    if any(headings):
        shown.append(line("", [f" {heading}" for heading in headings]))
    if mark:
        shown.append(line("", [" " * (column - columns.start + 1) + "v"] * 2))
    for number in rows:
        texts = [framed(p.rows[number]) if number < len(p.rows) else "" for p in panels]
        shown.append(line(f"{'> ' if mark and number == row else ''}{number}", texts, colour))
    if (len(rows), len(columns)) != (height, width):
        last = columns.stop - 1
        shown.append(f"(columns {columns.start} to {last} of {width}, in {height} rows)")
    return shown


def alone(rows: list[str], colour: bool) -> list[str]:
    """A maze, where there is no answer to set beside it."""
    return side_by_side([Panel("", rows), Panel("", [])], None, colour, ("maze", ""))


def window(centre: int, size: int, most: int) -> range:
    first = max(0, min(centre - most // 2, size - most))
    return range(first, min(size, first + most))


def shortened(heading: str) -> str:
    text = printable(heading[: WIDTH + 1])
    return text if len(text) <= WIDTH else text[: WIDTH - 3] + "..."
