"""Pictures as an SVG, one unit a cell. It has its own background, so it suits any page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..maze import beam
from ..maze.model import Cell, Grid
from .picture import ROLES, Picture

PAPER, BEAM, MIRRORS = "#f8fafc", "#e11d48", "#0369a1"
FILLS = {
    "wall": "#475569",
    "dead end": "#fde9c4",
    "path": "#f59e0b",
    "start": "#16a34a",
    "goal": "#9333ea",
}


def draw(pictures: list[Picture]) -> Iterator[str]:
    """The text comes in small pieces, because it can be many times the size of the maze."""
    width = sum(picture.maze.width + 2 for picture in pictures) - 1
    height = max(picture.maze.height for picture in pictures) + 1
    scale, left = max(1, min(24, 900 // max(width, height))), 0
    size = f'width="{width * scale}" height="{height * scale}" viewBox="0 0 {width} {height}"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n'
    for picture in pictures:
        yield f'<g transform="translate({left + 0.5} 0.5)">\n'
        yield from shapes(picture)
        yield "</g>\n"
        left += picture.maze.width + 2
    yield "</svg>\n"


def shapes(picture: Picture) -> Iterator[str]:
    rows = list(picture.maze.rows)
    size = f'width="{picture.maze.width + 0.2}" height="{len(rows) + 0.2}"'
    frame = f'fill="{PAPER}" stroke="#94a3b8" stroke-width="0.2"'
    yield f'<rect x="-0.1" y="-0.1" {size} {frame}/>\n'
    for role in ["wall"] if picture.problem.cells.mirrors else FILLS:
        runs = (
            f"M{x} {y}h{n}v1h-{n}z"
            for x, y, n in find(picture.filled(), f"[{re.escape(ROLES[role])}]+")
        )
        yield from path(runs, f'fill="{FILLS[role]}" shape-rendering="crispEdges"')
    if picture.problem.cells.mirrors:
        slashes = (f"M{x}.15 {y}.85l.7-.7" for x, y, _ in find(rows, "/"))
        backslashes = (f"M{x}.15 {y}.15l.7 .7" for x, y, _ in find(rows, r"[`\\]"))
        yield from beams(rows)
        yield from chain(['<path d="'], slashes, backslashes, [f'" {stroke(MIRRORS)}/>\n'])


def path(commands: Iterator[str], style: str) -> Iterator[str]:
    if first := next(commands, None):
        yield from chain(['<path d="', first], commands, [f'" {style}/>\n'])


def find(rows: Iterable[str], pattern: str) -> Iterator[tuple[int, int, int]]:
    """The column, row and length of each match."""
    for y, row in enumerate(rows):
        yield from ((match.start(), y, len(match[0])) for match in re.finditer(pattern, row))


def stroke(colour: str) -> str:
    return f'fill="none" stroke="{colour}" stroke-width="0.16" stroke-linejoin="round"'


def beams(rows: list[str]) -> Iterator[str]:
    """One line that turns at the mirrors. A drawing that is not the true beam is shown as it is,
    stroke by stroke."""
    if traced := true_beam(rows):
        grid, entry = traced
        yield f'<polyline points="{edge(grid, entry)}'
        for row, column in beam.follow(grid, entry):
            if grid[row][column] in b"/`\\":
                yield f" {column + 0.5},{row + 0.5}"
        yield f' {edge(grid, (row, column))}" {stroke(BEAM)}/>\n'
        return
    across = (f"M{x} {y}.5h{n}" for x, y, n in find(rows, "[-+]+"))
    down = (f"M{x}.5 {y}v1" for x, y, _ in find(rows, "[|+]"))
    yield from path(chain(across, down), stroke(BEAM))


def true_beam(rows: list[str]) -> tuple[Grid, Cell] | None:
    """The grid and where its beam enters, if tracing the beam gives just what is drawn."""
    undraw = bytes.maketrans(b"|-+", b"...")
    grid = [bytearray(row, "ascii").translate(undraw) for row in rows]
    lit = list(islice(((r, c) for r, c in beam.boundary(grid) if rows[r][c] in "|-"), 3))
    if len(lit) != 2 or min(len(grid), len(grid[0])) < 3:
        return None
    beam.draw(grid, lit[0])
    return (grid, lit[0]) if all(a.decode() == b for a, b in zip(grid, rows)) else None


def edge(grid: Grid, opening: Cell) -> str:
    down, right = beam.inwards(grid, opening)
    return f"{opening[1] + 0.5 - right / 2},{opening[0] + 0.5 - down / 2}"
