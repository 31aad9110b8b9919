"""From a file's bytes to its lines."""

from __future__ import annotations

import re
from typing import NamedTuple
from unicodedata import east_asian_width

from ..base.errors import Mistake
from ..base.files import decode
from . import arrays
from .rows import Row, check_limits

AS_TEXT, AS_EMOJI = "\ufe0e", "\ufe0f"


class File(NamedTuple):
    lines: list[Row]
    is_array: bool
    """Then `lines` are the array's rows."""
    doubles: set[str]
    """The characters that take two columns on a screen, as emoji do."""


def read(data: bytes) -> File:
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    check_limits(text.count("\n"), 1)
    if (at := text.find("\N{REPLACEMENT CHARACTER}")) >= 0:
        line = text.count("\n", 0, at) + 1
        raise Mistake(f"line {line} is not UTF-8; save the maze as UTF-8 text")
    doubles = double_characters(text)
    text = without_selectors(text)
    if not text.strip():
        raise Mistake("the input is empty; give a maze")
    if (array := arrays.read(text)) is not None:
        return File(array, True, doubles)
    lines = [Row(*pair) for pair in enumerate(text.removesuffix("\n").split("\n"), 1)]
    return File(lines, False, doubles)


def double_characters(text: str) -> set[str]:
    found = set() if text.isascii() else set(text)
    selected = re.findall(f"(.){AS_EMOJI}", text) if AS_EMOJI in found else []
    return {c for c in found if east_asian_width(c) in ("W", "F")}.union(selected)


def without_selectors(text: str) -> str:
    """A selector only says how the character before it looks."""
    return text.replace(AS_TEXT, "").replace(AS_EMOJI, "")
