#!/usr/bin/env python3
"""Shows a maze of any of the three programs, or its drawn answer, in colour or as an SVG.

  find-path --unmark < maze.txt | render.py
  shortest-path --draw < maze.txt | render.py --svg > maze.svg

On a terminal, a large maze is scaled down to fit the width. Without colour it is printed as text.
The limits are 256 MiB a file, and in all 4,000,000 rows and 2^27 cells (rows x longest row).
"""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from support.base.terminal import Mistake, Parser, has_colour, read_input, run_main
from support.draw import ansi, picture, svg
from support.maze.programs import MAX_BYTES, MAX_CELLS, MAX_SIDE


def read(paths: list[Path | None]) -> list[picture.Picture]:
    pictures, rows, cells = [], 0, 0
    for path in paths:
        # An answer of shortest-path has its moves as well as its maze.
        data = read_input(path, 2 * MAX_BYTES)
        try:
            pictures.append(last := picture.read(data))
        except Mistake as mistake:
            raise Mistake(f"{path}: {mistake}" if path else mistake) from None
        rows, cells = rows + len(last.rows), cells + len(last.rows) * last.columns
        if rows > MAX_SIDE or cells > MAX_CELLS:
            raise Mistake(f"the files are past the limit of {MAX_SIDE} rows and {MAX_CELLS} cells")
    return pictures


def one_below_another(pictures: list[picture.Picture]) -> Iterator[str]:
    for number, one in enumerate(pictures):
        yield "\n" * (number > 0)
        if has_colour(sys.stdout):
            yield from ansi.draw(one, shutil.get_terminal_size().columns)
        else:
            yield from (row + "\n" for row in one.rows)


def main() -> int:
    parser = Parser(__doc__)
    parser.add_argument("--svg", action="store_true", help="print an SVG, the mazes side by side")
    parser.add_argument("file", nargs="*", type=Path, help="default: standard input")
    options = parser.parse_args()
    pictures = read(options.file or [None])
    pieces = svg.draw(pictures) if options.svg else one_below_another(pictures)
    sys.stdout.buffer.writelines(map(str.encode, pieces))
    return 0


if __name__ == "__main__":
    run_main(main)
