"""Turns one line of a drawing into cells, given the pitch: the columns from corner to corner."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...base.errors import Mistake
from ..rows import Row
from .strokes import AS_ASCII, STROKE

# It can stand in no room, so it cannot be taken for a mark.
WALL = "|"
# What can mark a corner among underscores.
DOTS = ".,"

Meaning = Callable[[str], str]


class Pieces:
    """A line is posts, which stand in the columns of corners, with a span between each two.

    The methods on one piece give its cell, or "" if it does not fit.
    """

    def __init__(self, pitch: int, opens: str) -> None:
        self.pitch = pitch
        self.blanks = {" ", *opens}

    def corner_line(self, row: Row) -> Row:
        """`+---+   +`"""
        return self.line(row, self.corner, self.flat_wall)

    def room_line(self, row: Row) -> Row:
        """`| S     |`"""
        return self.line(row, self.upright, self.room)

    def rooms_over_floors(self, row: Row) -> Row:
        """The rooms of `|_S_|   |`"""
        return self.line(row, self.side, lambda span: self.room(span.replace("_", " ")))

    def floors(self, row: Row, hidden: str) -> Row:
        """The floors of `|_S_|   |`. A floor that a mark hides whole is the cell `hidden`."""
        return self.line(row, lambda _: WALL, lambda span: self.floor(span, hidden))

    def room(self, piece: str) -> str:
        marks = set(piece) - self.blanks
        if len(marks) > 1 or STROKE.search(piece):
            return ""
        return marks.pop() if marks else " "

    def corner(self, post: str) -> str:
        return WALL if post == " " or STROKE.match(post) else ""

    def upright(self, post: str) -> str:
        return WALL if post.translate(AS_ASCII) == "|" else self.room(post)

    def side(self, post: str) -> str:
        return " " if post in "_" + DOTS else self.upright(post)

    def flat_wall(self, span: str) -> str:
        span = span.translate(AS_ASCII)
        is_centred = span == span[::-1]  # As in `+ - +`.
        return WALL if set(span.strip(" ")) == {"-"} and is_centred else self.room(span)

    def floor(self, span: str, hidden: str) -> str:
        if "_" in span:
            return "" if " " in span else WALL
        return " " if " " in span else hidden

    def line(self, row: Row, post: Meaning, span: Meaning) -> Row:
        posts = row.text[:: self.pitch]
        spans = [row.text[at : at + self.pitch - 1] for at in range(1, len(row.text), self.pitch)]
        cells = [""] * (len(posts) + len(spans))
        cells[::2], cells[1::2] = self.cells(row, posts, post), self.cells(row, spans, span)
        return Row(row.line, "".join(cells))

    def cells(self, row: Row, pieces: Sequence[str], meaning: Meaning) -> list[str]:
        known = {piece: meaning(piece) for piece in dict.fromkeys(pieces)}
        if misfits := [piece for piece, cell in known.items() if not cell]:
            rooms = f"rooms {self.pitch - 1} wide with one mark at most"
            raise Mistake(f"line {row.line}: {misfits[0][:20]!r} does not fit a drawing of {rooms}")
        return list(map(known.__getitem__, pieces))
