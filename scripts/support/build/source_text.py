"""Reading source code, as far as the languages have that in common."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from ..base.files import UTF_16_MARKS, decode, read_input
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
ESCAPED_BYTES = {0xDC00 + byte: byte for byte in range(0x80, 0x100)}
Item = TypeVar("Item")


def read_text(path: Path) -> str:
    """A byte that is not UTF-8 is taken as Latin-1, since it may be in a name."""
    data = read_input(path, MOST_SOURCE_BYTES)
    if not data.startswith(UTF_16_MARKS):
        data = data.decode(errors="surrogateescape").translate(ESCAPED_BYTES).encode()
    return re.sub("\r\n?", "\n", decode(data))


def code_of(text: str) -> str:
    """Java, C, C++ or Rust without its comments and strings, which may look like code.
    Every line keeps its number."""
    return COMMENT_OR_STRING.sub(lambda match: " " + "\n" * match[0].count("\n"), text)


def versions_of(text: str, is_method: bool) -> list[str]:
    """TopCoder compiles a class without the blocks that its editors cut out, but it may need them
    here. The other lines keep their numbers."""

    def blank(block: re.Match[str]) -> str:
        has_no_end = block[1] is not None
        return block[0] if has_no_end else "\n" * block[0].count("\n")

    return list(dict.fromkeys([CUT_BLOCK.sub(blank, text), text])) if is_method else [text]


def reachable(first: Item, uses: Callable[[Item], Iterable[Item]]) -> list[Item]:
    """`first`, what it uses, what those use, and so on."""
    found = [first]
    for item in found:
        found += [used for used in dict.fromkeys(uses(item)) if used not in found]
    return found
