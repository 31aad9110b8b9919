"""Reading source code, as far as the languages have that in common."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from ..base.files import decode, read_input
from .folders import MOST_SOURCE_BYTES

COMMENT_OR_STRING = re.compile(
    r"""
      //[^\n]*
    | /\*.*?(?:\*/|\Z)
    | \"\"\".*?(?:\"\"\"|\Z)            # Java's text block
    | \bR"(\w*)\(.*?(?:\)\1"|\Z)        # C++'s raw string
    | "(?:\\.|[^"\\\n])*"?
    | '(?:\\[^\n][^'\n]{0,8}|[^\n])'
    """,
    re.DOTALL | re.VERBOSE,
)
CUT_BLOCK = re.compile(r"//[ \t]*BEGIN CUT HERE.*?(?://[ \t]*END CUT HERE[^\n]*|(\Z))", re.DOTALL)
Item = TypeVar("Item")


def read_text(path: Path) -> str:
    return re.sub("\r\n?", "\n", decode(read_input(path, MOST_SOURCE_BYTES)))


def code_of(text: str) -> str:
    """Java, C, C++ or Rust without its comments and strings, which may look like code.
    Every line keeps its number."""
    return COMMENT_OR_STRING.sub(lambda match: " " + "\n" * match[0].count("\n"), text)


def as_submitted(text: str) -> str:
    """Without the blocks that TopCoder's editors cut out. The other lines keep their numbers."""

    def blank(block: re.Match[str]) -> str:
        has_no_end = block[1] is not None
        return block[0] if has_no_end else "\n" * block[0].count("\n")

    return CUT_BLOCK.sub(blank, text)


def reachable(first: Item, uses: Callable[[Item], Iterable[Item]]) -> list[Item]:
    """`first`, what it uses, what those use, and so on."""
    found = [first]
    for item in found:
        found += [used for used in dict.fromkeys(uses(item)) if used not in found]
    return found
