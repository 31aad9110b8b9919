#!/usr/bin/env python3
"""Shows a maze of any of the three programs, or its drawn answer, in colour or as an SVG.

  find-path --unmark < maze.txt | render.py
  shortest-path --draw < maze.txt | render.py --svg > maze.svg

On a terminal, a large maze is scaled down to fit the width. Without colour it is printed as text.
"""

from __future__ import annotations

import shutil
import sys
from pathlib import Path

from support import ansi, picture, svg
from support.console import Mistake, Parser, has_colour, run_main


def read(path: Path) -> picture.Picture:
    try:
        return picture.read(path.read_bytes())
    except Mistake as mistake:
        raise Mistake(f"{path}: {mistake}") from None


def main() -> int:
    parser = Parser(__doc__)
    parser.add_argument("--svg", action="store_true", help="print an SVG, the mazes side by side")
    parser.add_argument("file", nargs="*", type=Path, help="default: standard input")
    options = parser.parse_args()
    pictures = [read(path) for path in options.file] or [picture.read(sys.stdin.buffer.read())]
    if options.svg:
        text = svg.draw(pictures)
    elif has_colour(sys.stdout):
        text = "\n".join(ansi.draw(one, shutil.get_terminal_size().columns) for one in pictures)
    else:
        text = "\n".join("\n".join(one.rows) + "\n" for one in pictures)
    sys.stdout.buffer.write(text.encode())
    return 0


if __name__ == "__main__":
    run_main(main)
