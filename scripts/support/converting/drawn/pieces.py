"""Turns one line of a drawing into cells, given the pitch: the columns from corner to corner."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...terminal import Mistake
from ..rows import Row
from .strokes import AS_ASCII, DOWN, STROKE, UP

# It can stand in no room, so it cannot be taken for a mark.
WALL = "|"


class Pieces:
    """A line is posts, which stand in the columns of corners, with a span between each two.

    The methods on one piece give its cell, or None if it does not fit.
    """

    def __init__(self, pitch: int, opens: str) -> None:
        self.pitch = pitch
        self.blanks = {" ", *opens}

    def corner_line(self, row: Row) -> str:
        """`+---+   +`"""
        return weave(self.posts(row, self.corner), self.spans(row, self.flat_wall))

    def room_line(self, row: Row) -> str:
        """`| S     |`"""
        return weave(self.posts(row, self.upright), self.spans(row, self.room))

    def rooms_over_floors(self, row: Row) -> str:
        """The rooms of `|_S_|   |`"""
        sides = self.posts(row, lambda post: " " if post in "_." else self.upright(post))
        return weave(sides, self.spans(row, lambda span: self.room(span.replace("_", " "))))

    def floors(self, row: Row, hidden: str) -> str:
        """The floors of `|_S_|   |`. A floor that a mark hides whole is the cell `hidden`."""
        floors = self.spans(row, lambda span: self.floor(span, hidden))
        return weave(WALL * (len(floors) + 1), floors)

    def between_corners(self, above: Row, below: Row) -> str:
        """The rooms between `┌─┬─┐` and `│ ╵ │`. A wall needs an arm from each end."""
        ends = zip(above.text[:: self.pitch], below.text[:: self.pitch])
        sides = "".join(WALL if top in DOWN and bottom in UP else " " for top, bottom in ends)
        return " ".join(sides)

    def room(self, piece: str) -> str | None:
        marks = set(piece) - self.blanks
        if len(marks) > 1 or STROKE.search(piece):
            return None
        return marks.pop() if marks else " "

    def corner(self, post: str) -> str | None:
        return WALL if post == " " or STROKE.match(post) else None

    def upright(self, post: str) -> str | None:
        return WALL if post.translate(AS_ASCII) == "|" else self.room(post)

    def flat_wall(self, span: str) -> str | None:
        span = span.translate(AS_ASCII)
        is_centred = span == span[::-1]  # As in `+ - +`.
        return WALL if set(span.strip(" ")) == {"-"} and is_centred else self.room(span)

    def floor(self, span: str, hidden: str) -> str | None:
        if "_" in span:
            return None if " " in span else WALL
        return " " if " " in span else hidden

    def posts(self, row: Row, meaning: Callable[[str], str | None]) -> str:
        return self.cells(row, row.text[:: self.pitch], meaning)

    def spans(self, row: Row, meaning: Callable[[str], str | None]) -> str:
        text, width = row.text, self.pitch - 1
        spans = [text[at : at + width] for at in range(1, len(text), self.pitch)]
        return self.cells(row, spans, meaning)

    def cells(self, row: Row, pieces: Sequence[str], meaning: Callable[[str], str | None]) -> str:
        known = {}
        for piece in dict.fromkeys(pieces):
            cell = meaning(piece)
            if cell is None:
                rooms = f"rooms {self.pitch - 1} wide with one mark at most"
                raise Mistake(f"line {row.line}: {piece[:20]!r} does not fit a drawing of {rooms}")
            known[piece] = cell
        return "".join(map(known.__getitem__, pieces))


def weave(posts: str, spans: str) -> str:
    cells = [""] * (len(posts) + len(spans))
    cells[::2], cells[1::2] = posts, spans
    return "".join(cells)
