"""The one rule: if two readings accept a file and give different mazes, it is refused."""

from __future__ import annotations

from contextlib import suppress

from ..base.errors import Mistake
from ..maze.model import Maze
from ..maze.problem import Problem
from ..maze.problems import SHORTEST
from . import ends, file, grids
from .drawn import reader
from .reading import Doubt, Reading
from .request import Request

DRAWN = "--drawn if walls are drawn between rooms (ROW,COLUMN then counts rooms)"


def convert(problem: Problem, data: bytes, request: Request) -> Maze:
    source = file.read(data)
    if request.is_drawn:
        maze = only_maze(reader.readings(source.lines, request), request, problem)
    elif request.cell_width:
        maze = ends.finish(grids.read(source, request), request, problem)
    else:
        maze = with_no_option(source, request, problem)
    return maze.translated(SHORTEST.cells.of_the_statement(), problem.cells.of_the_statement())


def with_no_option(source: file.File, request: Request, problem: Problem) -> Maze:
    """A character is a cell. Any other reading needs its option, or a size that only it fits."""
    others = list(grids.wider_readings(source, request))
    with suppress(Mistake):
        others += [way._replace(option=DRAWN) for way in reader.readings(source.lines, request)]
    try:
        plain = grids.read(source, request)
    except Mistake as fault:
        fits_the_size = others and all(other.has_size for other in others)
        if fits_the_size and not isinstance(fault, Doubt):
            return only_maze(others, request, problem)
        raise with_advice(fault, others) from None
    others = [other for other in others if other.maze != plain.maze]
    try:
        maze = ends.finish(plain, request, problem)
    except Mistake as fault:
        raise with_advice(fault, others) from None
    check_they_agree([(plain, maze), *accepted(others, request, problem)])
    return maze


def only_maze(readings: list[Reading], request: Request, problem: Problem) -> Maze:
    if len(readings) > 1 and (outcomes := accepted(readings, request, problem)):
        check_they_agree(outcomes)
        readings = [reading for reading, _ in outcomes]
    return ends.finish(readings[0], request, problem)


def accepted(
    readings: list[Reading], request: Request, problem: Problem
) -> list[tuple[Reading, Maze | None]]:
    """Those that accept the file, each with its maze, or with None if that is in doubt."""
    outcomes: list[tuple[Reading, Maze | None]] = []
    for reading in readings:
        try:
            outcomes.append((reading, ends.finish(reading, request, problem)))
        except Doubt:
            outcomes.append((reading, None))
        except Mistake:
            continue
    return outcomes


def check_they_agree(outcomes: list[tuple[Reading, Maze | None]]) -> None:
    if any(maze != outcomes[0][1] for _, maze in outcomes):
        raise Mistake(f"the file can be more than one maze; {advice([way for way, _ in outcomes])}")


def with_advice(fault: Mistake, others: list[Reading]) -> Mistake:
    """A file that is read in the wrong way is often refused for some other reason."""
    return Mistake(f"{advice(others)}; otherwise, {fault}") if others else fault


def advice(readings: list[Reading]) -> str:
    return "give " + ", or ".join(dict.fromkeys(reading.option for reading in readings))
