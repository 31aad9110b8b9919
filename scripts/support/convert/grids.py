"""The readings of a file as rows of cells: one for each width of cell that fits."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ..base.errors import Mistake
from . import edge, separated, size_line, wide
from .alphabet import Alphabet
from .file import File
from .reading import Doubt, Edge, Reading
from .request import Request
from .rows import Row, check_limits, is_even, longest, stripped
from .size_line import NO_SIZE, Size


def read(file: File, request: Request) -> Reading:
    """The reading that the options ask for. With no --cell-width, a character is a cell."""
    fitting, faults = {}, []
    for size in possible_sizes(file, request):
        try:
            fitting[size.line] = Grid(file, request, size).read(request.cell_width or 1)
        except Mistake as fault:
            faults.append(fault)
    if len(fitting) > 1:
        doubt = f"line {max(fitting)} may be a row, or give the size"
        raise Doubt(f"{doubt}; put a title line and then ROWS COLUMNS above the first row")
    if not fitting:
        raise faults[0]
    return fitting.popitem()[1]


def wider_readings(file: File, request: Request) -> Iterator[Reading]:
    for size in possible_sizes(file, request):
        grid = Grid(file, request, size)
        for width in wide.possible_widths(grid.in_columns(), grid.alphabet):
            with suppress(Mistake):
                yield grid.read(width)


def possible_sizes(file: File, request: Request) -> list[Size]:
    if file.is_array:
        return [NO_SIZE]
    return size_line.possible_sizes(file.lines, Alphabet(request.named, []))


class Grid:
    """The lines below a size."""

    def __init__(self, file: File, request: Request, size: Size) -> None:
        self.file, self.size, self.has_places = file, size, bool(request.places)
        self.lines = file.lines[size.line :]
        self.alphabet = Alphabet(request.named, self.lines)

    def without_layout(self) -> list[Row]:
        layout = {" ", "\t"} - self.alphabet.known
        return self.lines if self.file.is_array else stripped(self.lines, "".join(layout))

    def in_columns(self) -> list[Row]:
        return wide.in_columns(self.without_layout(), self.file.doubles)

    def read(self, width: int) -> Reading:
        alphabet, size, is_exact, doubt = self.alphabet, self.size, self.file.is_array, ""
        alphabet.check(self.lines, apart_from=separated.SEPARATORS + " ")
        if width > 1:
            doubt = self.doubt_of_size()
            rows = wide.read(self.in_columns(), width, alphabet)
        elif self.file.is_array:
            rows = self.lines
        elif separator := separated.separator_of(self.lines, alphabet):
            rows = separated.read_table(self.lines, separator, alphabet)
            doubt = self.doubt_of_last_column(rows, separator)
            is_exact = separator != "\t" and is_even(rows)  # Editors strip tabs.
        elif alphabet.space_is_cell:
            rows = self.without_layout()
        else:
            rows = separated.read_spaced(self.without_layout())
        alphabet.check(rows)
        if self.file.is_array and alphabet.space_is_cell:
            rows = filled_out(rows)
        maze, unsure = edge.cut_out(rows, size, alphabet)
        if not size.numbers:
            doubt = doubt or edge.doubt_of_empty_lines(rows, has_marks=not self.has_places)
        unsure = Edge() if is_exact else unsure
        option = f"--cell-width {width} if a cell is {width} wide"
        return Reading(option, rows, alphabet, maze, unsure, bool(size.numbers), doubt=doubt)

    def doubt_of_size(self) -> str:
        """A size that counted characters would be made up with open cells, outside the maze."""
        typed = [row for row in self.in_columns() if row.text]
        if not self.size.has_columns() or self.size.numbers[1] != longest(typed):
            return ""
        fault = f"line {self.size.line}: with --cell-width, the size must count cells"
        if is_even(typed) and self.size.numbers[0] == len(typed):
            raise Mistake(fault)
        return f"{fault}; if it does, write each row in full"

    def doubt_of_last_column(self, rows: list[Row], separator: str) -> str:
        if self.size.has_columns() or not all(row.text.endswith(" ") for row in rows if row.text):
            return ""
        return f"the {separator!r} at the end of each row may start a cell; {size_line.ADVICE}"


def filled_out(rows: list[Row]) -> list[Row]:
    width = longest(rows)
    check_limits(len(rows), width)
    return [Row(line, text.ljust(width)) for line, text in rows]
