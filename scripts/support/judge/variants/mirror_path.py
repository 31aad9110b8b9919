"""Mistakes in mirror-path. The beam may enter by either opening."""

from __future__ import annotations

from collections.abc import Callable

from ...maze import beam, compare
from ...maze.model import Cell, Maze
from .variant import Sample, Variant

TELLING = (
    # Two crossings, of which one is first passed along a row, and the other along a column.
    Maze.of(
        "########.##", "#./......`#", "#../.`....#", "#.`...../.#", "#....`.../#", "###.#######"
    ),
    # Both sides of one mirror.
    Maze.of("######", "##/.`#", "##.#.#", ".././#", "##.###"),
)


def differs_only(is_excused: Callable[[Maze, Cell, str], bool], sentence: str) -> Variant:
    """`is_excused` gets the right answer, a place, and the wrong character that stands there."""

    def fits(sample: Sample) -> bool:
        got, right = compare.lines(sample.output or ""), compare.lines(sample.answer)
        if list(map(len, got)) != list(map(len, right)):
            return False
        answer = Maze.of(*right)
        return all(
            cell == right[row][column] or is_excused(answer, (row, column), cell)
            for row, cells in enumerate(got)
            for column, cell in enumerate(cells)
        )

    return Variant(sentence, fits)


def is_on_the_boundary(maze: Maze, place: Cell) -> bool:
    return place[0] in (0, maze.height - 1) or place[1] in (0, maze.width - 1)


def has_strokes_exchanged(sample: Sample) -> bool:
    exchanged = sample.answer.translate(str.maketrans("|-", "-|"))
    return compare.lines(sample.output or "") == compare.lines(exchanged)


def stops_at_a_used_mirror(sample: Sample) -> bool:
    """The beam is drawn as it would be if the mirror had become a wall."""
    got = compare.lines(sample.output or "")
    return any(drawn_to_a_used_mirror(sample.maze, n) == got for n in (0, 1))


def drawn_to_a_used_mirror(maze: Maze, opening: int) -> list[str]:
    grid = maze.grid()
    entry, used, way = beam.openings(grid)[opening], set(), []
    for place in beam.follow(grid, entry):
        if place in used:
            break
        way.append(place)
        if maze.cell(place) != ".":
            used.add(place)
    beam.draw(grid, entry, way)
    return [row.decode() for row in grid]


MISTAKES = [
    differs_only(
        lambda answer, at, cell: answer.cell(at) == "+" and cell in "|-",
        "every beam is right but for its crossings: a cell that already holds | or - must become +",
    ),
    differs_only(
        lambda answer, at, cell: answer.cell(at) in "/`" and cell in "|-+",
        "every beam takes the right way, but is drawn over mirrors: draw only on open cells",
    ),
    differs_only(
        lambda answer, at, cell: is_on_the_boundary(answer, at) and cell == ".",
        "every beam is right but for an opening, which is not drawn: look at where your loop "
        "begins and ends",
    ),
    Variant(
        "every beam has - and | exchanged: - is for a beam that runs along a row",
        has_strokes_exchanged,
    ),
    Variant(
        "every output fits a beam that stops at a mirror that it has met before: a beam may use "
        "both sides of one",
        stops_at_a_used_mirror,
    ),
]
