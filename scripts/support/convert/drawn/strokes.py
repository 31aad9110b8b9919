"""The characters that walls are drawn with."""

from __future__ import annotations

import re
import unicodedata

BOX = "".join(map(chr, [*range(0x2500, 0x2571), *range(0x2574, 0x2580)]))  # No diagonals.


def box_with(*arms: str) -> set[str]:
    """A character's name lists its arms, as in BOX DRAWINGS HEAVY DOWN AND RIGHT."""
    return {c for c in BOX if not set(arms).isdisjoint(unicodedata.name(c).split())}


UP, DOWN = box_with("UP", "VERTICAL"), box_with("DOWN", "VERTICAL")
FLAT = box_with("HORIZONTAL") - UP - DOWN
UPRIGHT = box_with("VERTICAL") - box_with("LEFT", "RIGHT", "HORIZONTAL")
HALF_LINES = set("╴╵╶╷╸╹╺╻")
AS_ASCII = {ord(c): "-" if c in FLAT else "|" if c in UPRIGHT else "+" for c in BOX}

STROKE = re.compile(f"[-+|_{BOX}]")
POST = re.compile(f"[+|{''.join(set(BOX) - FLAT)}]")
"""What can stand only in a column of corners."""
