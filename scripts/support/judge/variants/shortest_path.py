"""Mistakes in shortest-path. Each may come with any of the shortest paths."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import permutations

from ...maze.model import Cell, Maze
from ...maze.printed import NO_PATH
from ...maze.problems import SHORTEST
from ...maze.problems.shortest_path import MOVES, leads_to_the_finish
from .variant import ONLY_WITH_NO_PATH, Sample, Variant

LETTERS, OPPOSITES = "UDLR", str.maketrans("UDLR", "DURL")
TELLING = (
    # Each edge of the maze is the only way, once.
    Maze.of("     ", " *** ", " s*f ", "*****", "     "),
    Maze.of("     ", "*****", " f*s ", " *** ", "     "),
    Maze.of("   * ", " *s* ", " *** ", " *f* ", "   * "),
    Maze.of(" *   ", " *f* ", " *** ", " *s* ", " *   "),
)


def right_after(repair: Callable[[str], list[str]], sentence: str) -> Variant:
    """The variant whose moves are right in one of the forms that `repair` gives."""

    def fits(sample: Sample) -> bool | None:
        if not sample.has_a_path():
            return None
        repaired = [] if sample.output is None else repair(sample.output.strip())
        return any(not SHORTEST.fault(sample.maze, moves, sample.answer) for moves in repaired)

    return Variant(sentence, fits)


def right_for(other_maze: Callable[[Maze], Maze | None], sentence: str) -> Variant:
    """The variant that solves another maze than it was given."""

    def fits(sample: Sample) -> bool | None:
        if not (maze := other_maze(sample.maze)):  # It has lost an end, and may do anything.
            return True if sample.has_a_path() and not sample.is_right else None
        if (answer := SHORTEST.answer(maze)).strip() == NO_PATH:
            return not sample.is_right if sample.has_a_path() else None
        return sample.output is not None and not SHORTEST.fault(maze, sample.output, answer)

    return Variant(sentence, fits)


def swapped(printed: str) -> Variant:
    """`printed` is what it gives for U, D, L and R."""
    pairs = [(wrong, right) for wrong, right in zip(printed, LETTERS) if wrong != right]
    changes = ", ".join(f"{wrong} for {right}" for wrong, right in pairs)
    return right_after(
        lambda moves: [moves.translate(str.maketrans(printed, LETTERS))],
        f"every path is right but for swapped letters, with {changes}: "
        "look at which letter goes with which step",
    )


def transposed_ends(ends: str, name: str) -> Variant:
    def other_maze(maze: Maze) -> Maze | None:
        places = {end: maze.find(end) for end in "sf"}
        places |= {end: (places[end][1], places[end][0]) for end in ends}
        if places["s"] == places["f"] or "*" in map(maze.cell, places.values()):
            return None
        return maze.translated("sf", "  ").with_cells({at: end for end, at in places.items()})

    return right_for(
        other_maze,
        f"every path is right if the row and column of {name} change places: "
        "look at where you find the ends, and at the order of the two numbers",
    )


def left_out(name: str, is_left_out: Callable[[Cell, int], bool]) -> Variant:
    """`is_left_out` gets a place and the last index."""

    def other_maze(maze: Maze) -> Maze | None:
        last = maze.height - 1
        if any(is_left_out(maze.find(end), last) for end in "sf"):
            return None
        return maze.with_cells({at: "*" for at in maze.places(" ") if is_left_out(at, last)})

    return right_for(
        other_maze,
        f"every output fits a search that keeps out of {name}: look at your check of the bounds",
    )


def is_longer(sample: Sample) -> bool | None:
    if not sample.has_a_path():
        return None
    return leads_to_the_finish(sample.maze, (sample.output or "").strip())


def takes_a_short_cut(is_a_way: Callable[[Maze, str], bool], sentence: str) -> Variant:
    """The variant whose moves are a way by other rules, and no longer than the right one."""

    def fits(sample: Sample) -> bool | None:
        moves = (sample.output or "").strip()
        if not moves or moves.strip(LETTERS):
            return False if sample.has_a_path() else None
        is_longer = sample.has_a_path() and len(moves) > len(sample.answer.strip())
        return not is_longer and is_a_way(sample.maze, moves)

    return Variant(sentence, fits)


def arrives(maze: Maze, moves: str, rows_run_on: bool) -> bool:
    """A step off one edge enters by the other. Where cells are numbered row by row, the end of a
    row leads to the start of the next."""
    (row, column), side = maze.find("s"), maze.height
    for move in moves:
        rows_on, column = divmod(column + MOVES[move][1], side)
        row = (row + MOVES[move][0] + (rows_on if rows_run_on else 0)) % side
        if maze.cell((row, column)) == "*":
            return False
    return maze.cell((row, column)) == "f"


def mistakes() -> Iterator[Variant]:
    walk_back = "look at where the walk back from the finish"
    yield right_after(
        lambda moves: [moves[::-1]],
        "every path is backwards: the walk back from the finish meets the moves from last to "
        "first, so reverse them",
    )
    yield right_after(
        lambda moves: [moves[::-1].translate(OPPOSITES)],
        "every path runs backwards, from the finish to the start: look at which end you start from",
    )
    yield from (swapped("".join(order)) for order in list(permutations(LETTERS))[1:])
    yield right_after(
        lambda moves: [move + moves for move in LETTERS],
        f"every path lacks its first move: {walk_back} ends",
    )
    yield right_after(
        lambda moves: [moves + move for move in LETTERS],
        f"every path lacks its last move: {walk_back} begins",
    )
    yield right_after(
        lambda moves: [moves[1:]],
        f"every path is right but for an extra first move: {walk_back} ends",
    )
    yield right_after(
        lambda moves: [moves[:-1]],
        f"every path is right but for an extra last move: {walk_back} begins",
    )
    yield transposed_ends("s", "the start")
    yield transposed_ends("f", "the finish")
    yield transposed_ends("sf", "each end")
    yield takes_a_short_cut(
        lambda maze, moves: arrives(maze, moves, False) or arrives(maze, moves, rows_run_on=True),
        "every output fits a path that wraps round, leaving by one edge and entering by the "
        "other: look at your check of the bounds",
    )
    yield takes_a_short_cut(
        lambda maze, moves: leads_to_the_finish(maze.translated("*", " "), moves),
        "every output fits a search that ignores the walls, or some of them: look at which cells "
        "you compare with '*'",
    )
    yield left_out("the top row", lambda at, _: at[0] == 0)
    yield left_out("the bottom row", lambda at, last: at[0] == last)
    yield left_out("the left column", lambda at, _: at[1] == 0)
    yield left_out("the right column", lambda at, last: at[1] == last)
    yield left_out("the top row and the left column", lambda at, _: 0 in at)
    yield left_out("the bottom row and the right column", lambda at, last: last in at)
    yield Variant(
        "every path reaches the finish, but some are longer than the shortest: look at the order "
        "in which you take the cells, and at whether a cell can get a second parent",
        is_longer,
    )
    yield ONLY_WITH_NO_PATH


MISTAKES = list(mistakes())
