"""Turns one line of a drawing into cells, given the pitch: the columns from corner to corner."""

from __future__ import annotations

from collections.abc import Callable

from ...base.errors import Mistake
from ..rows import Row
from .strokes import AS_ASCII, STROKE

WALL = "|"
"""It can stand in no room, so it cannot be taken for a mark."""


class Pieces:
    """A line is posts, which stand in the columns of corners, with a span between each two.

    The methods on one piece give its cell, or "" if it does not fit.
    """

    def __init__(self, pitch: int, opens: set[str]) -> None:
        self.pitch = pitch
        self.blanks = {" ", *opens}

    def line(self, row: Row, post: Callable[[str], str], span: Callable[[str], str]) -> Row:
        posts, spans = row.text[:: self.pitch], self.spans(row)
        cells = [""] * (len(posts) + len(spans))
        for first, pieces, meaning in (0, posts, post), (1, spans, span):
            known = {piece: meaning(piece) for piece in dict.fromkeys(pieces)}
            if misfits := [piece for piece, cell in known.items() if not cell]:
                rooms = f"rooms {self.pitch - 1} wide with one mark at most"
                raise Mistake(f"line {row.line}: {misfits[0][:20]!r} does not fit {rooms}")
            cells[first::2] = map(known.__getitem__, pieces)
        return Row(row.line, "".join(cells))

    def spans(self, row: Row) -> list[str]:
        return [row.text[at : at + self.pitch - 1] for at in range(1, len(row.text), self.pitch)]

    def room(self, piece: str) -> str:
        marks = set(piece) - self.blanks
        if len(marks) > 1 or STROKE.search(piece):
            return ""
        return marks.pop() if marks else " "

    def corner(self, post: str) -> str:
        return WALL if post == " " or STROKE.match(post) else ""

    def upright(self, post: str) -> str:
        return WALL if post.translate(AS_ASCII) == "|" else self.room(post)

    def flat_wall(self, span: str) -> str:
        span = span.translate(AS_ASCII)
        is_centred = span == span[::-1]  # As in `+ - +`.
        return WALL if set(span.strip(" ")) == {"-"} and is_centred else self.room(span)

    def upright_over_floor(self, post: str) -> str:
        return " " if post in "_.," else self.upright(post)

    def room_over_floor(self, span: str) -> str:
        return self.room(span.replace("_", " "))

    def floor(self, span: str) -> str:
        if " " not in span:
            return WALL
        return "" if "_" in span else " "
