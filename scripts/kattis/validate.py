#!/usr/bin/env python3
"""validate.py PROGRAM < INPUT: exits 42 for just what the statement allows, and else 43."""

from __future__ import annotations

import sys

# The cells, and the shortest and the longest side.
FORMS = {
    "mirror-path": ("#./`", 3, 50),
    "find-path": ("#.SG", 1, 1000),
    "shortest-path": ("* sf", 2, 1000),
}


def fault(program: str, text: str) -> str | None:
    cells, least, most = FORMS[program]
    *rows, rest = text.split("\n")
    if rest or not rows:
        return "the input is empty or too long, or its last line has no LF"
    for number, row in enumerate(rows, 1):
        if row.strip(cells) or len(row) != len(rows[0]):
            return f"line {number} has something other than cells, or is not as long as line 1"
    if not all(least <= side <= most for side in (len(rows), len(rows[0]))):
        return f"each side must be from {least} to {most}"
    if program == "mirror-path":
        return beam_fault(rows)
    if program == "shortest-path" and len(rows) != len(rows[0]):
        return "the maze is not a square"
    return next((f"there must be one {end}" for end in cells[2:] if text.count(end) != 1), None)


def beam_fault(rows: list[str]) -> str | None:
    bottom, last = len(rows) - 1, len(rows[0]) - 1
    rim = [
        (r, c) for r in range(bottom + 1) for c in range(last + 1) if r % bottom * (c % last) == 0
    ]
    gaps = [(r, c) for r, c in rim if rows[r][c] != "#"]
    if len(gaps) != 2 or any(rows[r][c] != "." or r % bottom + c % last == 0 for r, c in gaps):
        return "the boundary must be walls, but for two openings that are not corners"
    r, c = gaps[0]
    down, right = (r == 0) - (r == bottom), (c == 0) - (c == last)
    while (r, c) != gaps[1]:
        r, c = r + down, c + right
        if rows[r][c] == "#":
            return "the beam ends on a wall"
        if rows[r][c] != ".":
            down, right = (-right, -down) if rows[r][c] == "/" else (right, down)
    return None


def main(program: str) -> int:
    if wrong := fault(program, sys.stdin.buffer.read(2_000_000).decode("latin-1")):
        print(wrong, file=sys.stderr)
    return 43 if wrong else 42


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
