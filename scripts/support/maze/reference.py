"""The three statements in plain Python, so that judging a solver needs no Rust."""

from __future__ import annotations

from collections import deque

from check_path import MOVES, NO_PATH, Trouble, read_rows

from ..base.terminal import Mistake
from . import beam
from .grids import Cell
from .programs import FIND, MIRROR, SHORTEST

CELLS = {MIRROR: b"#./`", FIND: b"#.SG", SHORTEST: b"* sf"}
ORDER = "NESW"
"""The order in which FIND-PATH tries the directions."""


def answer(program: str, maze: bytes, *options: str) -> str:
    """What the program prints for a maze that is plain rows."""
    if program == MIRROR:
        return mirror_path(maze)
    return find_path(maze, *options) if program == FIND else shortest_path(maze)


def tidied(program: str, maze: bytes) -> bytes:
    """The maze as plain rows, as far as that can be done without our build."""
    if program != SHORTEST:
        return maze.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").rstrip(b"\n") + b"\n"
    try:
        return "".join(f"{row}\n" for row in read_rows(maze)[0]).encode()
    except Trouble as trouble:
        raise Mistake(str(trouble)) from None


def oddity(program: str, maze: bytes) -> str | None:
    """What keeps a maze from being the plain rows that its statement promises, if anything."""
    rows, cells = maze.split(b"\n")[:-1], CELLS[program]
    if maze.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")):
        return "it starts with a byte-order mark"
    if b"\r" in maze:
        return "its lines end in CR or CRLF"
    if not maze.endswith(b"\n"):
        return "its last line has no line end"
    for number, row in enumerate(rows, 1):
        if stray := row.translate(None, cells):
            return f"line {number} has {chr(stray[0])!a}, which is not a cell of the statement"
    for number, row in enumerate(rows, 1):
        if not row or len(row) != len(rows[0]):
            cause = "; were spaces stripped?" if program == SHORTEST else ""
            return f"line {number} is {'not as long as line 1' if row else 'empty'}{cause}"
    if program == MIRROR:
        return None if has_two_joined_openings(rows) else "it breaks the statement's constraints"
    if any(maze.count(end) != 1 for end in cells[2:]):
        return f"it does not have one {chr(cells[2])} and one {chr(cells[3])}"
    return None


def has_two_joined_openings(rows: list[bytes]) -> bool:
    grid = [bytearray(row) for row in rows]
    rim = b"".join([rows[0], rows[-1], *(row[:1] + row[-1:] for row in rows[1:-1])])
    if min(len(rows), len(rows[0])) < 3 or rim.replace(b"#", b"") != b"..":
        return False
    openings = beam.openings(grid)
    return len(openings) == 2 and [*beam.follow(grid, openings[0])][-1] == openings[1]


def mirror_path(maze: bytes) -> str:
    grid = [bytearray(row) for row in maze.splitlines()]
    beam.draw(grid, beam.openings(grid)[0])
    return b"\n".join(grid).decode() + "\n"


def find_path(maze: bytes, search: str = "", order: str = ORDER) -> str:
    """The line ends, and a row of them below, lie outside the maze. That row is above it too."""
    stride, start = maze.index(b"\n") + 1, maze.index(b"S")
    compass = {"N": -stride, "E": 1, "S": stride, "W": -1}
    cells, steps = bytearray(maze + b"\n" * stride), [compass[letter] for letter in order]
    stack, (marked, unmarked, goal) = [start], b"+xG"
    while stack and cells[stack[-1]] != goal:
        at = stack[-1]
        cells[at] = marked
        around = [at + step for step in steps if cells[at + step] in b".G"]
        if search == "--stack":
            stack[-1:] = around
        elif around:
            stack.append(around[0])  # A call of FIND-PATH.
        else:
            cells[stack.pop()] = unmarked if search == "--unmark" else marked
    cells[start] = ord("S")
    return f"{'FOUND' if stack else NO_PATH}\n{cells[: len(maze)].decode()}"


def shortest_path(maze: bytes) -> str:
    rows = maze.decode().splitlines()
    away, (row, column), moves = distances(rows), locate(rows, "s"), []
    if away[row][column] < 0:
        return NO_PATH + "\n"
    while away[row][column] > 0:
        for move, (down, right) in sorted(MOVES.items()):
            if away[row + down][column + right] == away[row][column] - 1:
                row, column = row + down, column + right
                moves.append(move)
                break
    return "".join(moves) + "\n"


def distances(rows: list[str]) -> list[list[int]]:
    """Each cell's distance from the finish, or below 0 if it has none. A last row and column of
    walls also serve as row and column -1."""
    wall, unseen = -2, -1
    away = [[wall if cell == "*" else unseen for cell in row] + [wall] for row in rows]
    away.append([wall] * len(away[0]))
    row, column = locate(rows, "f")
    away[row][column], queue = 0, deque([(row, column)])
    while queue:
        row, column = queue.popleft()
        for r, c in (row + 1, column), (row, column - 1), (row, column + 1), (row - 1, column):
            if away[r][c] == unseen:
                away[r][c] = away[row][column] + 1
                queue.append((r, c))
    return away


def locate(rows: list[str], cell: str) -> Cell:
    return next((number, row.index(cell)) for number, row in enumerate(rows) if cell in row)
