"""Pictures as an SVG, one unit a cell. It has its own background, so it suits any page."""

from __future__ import annotations

import re
from collections.abc import Iterator

from . import beam
from .picture import ROLES, Picture
from .programs import MIRROR

PAPER, BEAM, MIRRORS = "#f8fafc", "#e11d48", "#0369a1"
FILLS = {
    "wall": "#475569",
    "dead end": "#fde9c4",
    "path": "#f59e0b",
    "start": "#16a34a",
    "goal": "#9333ea",
}


def draw(pictures: list[Picture]) -> str:
    parts, width = [], 0
    for picture in pictures:
        parts += [f'<g transform="translate({width + 0.5} 0.5)">', *shapes(picture), "</g>"]
        width += picture.columns + 2
    width, height = width - 1, max(len(picture.rows) for picture in pictures) + 1
    scale = max(1, min(24, 900 // max(width, height)))
    size = f'width="{width * scale}" height="{height * scale}" viewBox="0 0 {width} {height}"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"])


def shapes(picture: Picture) -> Iterator[str]:
    rows = [row.ljust(picture.columns, "#") for row in picture.rows]
    size = f'width="{picture.columns + 0.2}" height="{len(rows) + 0.2}"'
    frame = f'fill="{PAPER}" stroke="#94a3b8" stroke-width="0.2"'
    yield f'<rect x="-0.1" y="-0.1" {size} {frame}/>'
    for role in ["wall"] if picture.program == MIRROR else FILLS:
        runs = "".join(f"M{x} {y}h{n}v1h-{n}z" for x, y, n in find(rows, f"[{ROLES[role]}]+"))
        if runs:
            yield f'<path d="{runs}" fill="{FILLS[role]}" shape-rendering="crispEdges"/>'
    if picture.program == MIRROR:
        slashes = [f"M{x}.15 {y}.85l.7-.7" for x, y, _ in find(rows, "/")]
        backslashes = [f"M{x}.15 {y}.15l.7 .7" for x, y, _ in find(rows, r"[`\\]")]
        yield from beams(rows)
        yield f'<path d="{"".join(slashes + backslashes)}" {stroke(MIRRORS)}/>'


def find(rows: list[str], pattern: str) -> Iterator[tuple[int, int, int]]:
    """The column, row and length of each match."""
    for y, row in enumerate(rows):
        yield from ((match.start(), y, len(match[0])) for match in re.finditer(pattern, row))


def stroke(colour: str) -> str:
    return f'fill="none" stroke="{colour}" stroke-width="0.16" stroke-linejoin="round"'


def beams(rows: list[str]) -> Iterator[str]:
    """One line that turns at the mirrors. A drawing that is not the true beam is shown as it is,
    stroke by stroke."""
    if points := true_beam(rows):
        yield f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" {stroke(BEAM)}/>'
        return
    across = [f"M{x} {y}.5h{n}" for x, y, n in find(rows, "[-+]+")]
    down = [f"M{x}.5 {y}v1" for x, y, _ in find(rows, "[|+]")]
    if across or down:
        yield f'<path d="{"".join(across + down)}" {stroke(BEAM)}/>'


def true_beam(rows: list[str]) -> list[tuple[float, float]]:
    """The ends and corners of the beam, if tracing it gives just what is drawn."""
    drawn = [bytearray(row, "ascii") for row in rows]
    grid = [row.translate(bytes.maketrans(b"|-+", b"...")) for row in drawn]
    lit = [(r, c) for r, c in beam.boundary(grid) if drawn[r][c] in b"|-"]
    if len(lit) != 2 or min(len(grid), len(grid[0])) < 3:
        return []
    (r, c), (down, _) = lit[0], beam.inwards(grid, lit[0])
    grid[r][c], corners = ord("|" if down else "-"), []
    for row, column in beam.follow(grid, lit[0]):
        if grid[row][column] in b"/`\\":
            corners.append((column + 0.5, row + 0.5))
        elif grid[row][column] != beam.WALL:
            grid[row][column] = ord("+" if grid[row][column] != beam.OPEN else "|-"[row == r])
        r, c = row, column
    first, last = (edge(grid, cell) for cell in (lit[0], (r, c)))
    return [first, *corners, last] if grid == drawn else []


def edge(grid: list[bytearray], opening: tuple[int, int]) -> tuple[float, float]:
    down, right = beam.inwards(grid, opening)
    return opening[1] + 0.5 - right / 2, opening[0] + 0.5 - down / 2
