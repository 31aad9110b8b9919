#!/usr/bin/env python3
"""Shows a maze of any of the three programs, or its drawn answer, in colour or as an SVG.

  find-path --unmark < maze.txt | render.py
  shortest-path --draw < maze.txt | render.py --svg > maze.svg

On a terminal, a large maze is scaled down to fit the width. Without colour it is printed as text.
The limits are 256 MiB a file, and in all 4,000,000 rows and 2^27 cells (rows x longest row).
"""

from __future__ import annotations

import sys
from pathlib import Path

from support.base.arguments import Parser
from support.base.main import run_main
from support.draw import ansi, picture, svg


def main() -> int:
    parser = Parser(__doc__)
    parser.add_argument("--svg", action="store_true", help="print an SVG, the mazes side by side")
    parser.add_argument("file", nargs="*", type=Path, help="default: standard input")
    options = parser.parse_args()
    pictures = picture.read_all(options.file or [None])
    pieces = svg.draw(pictures) if options.svg else ansi.one_below_another(pictures)
    sys.stdout.buffer.writelines(map(str.encode, pieces))
    return 0


if __name__ == "__main__":
    run_main(main)
