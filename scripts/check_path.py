#!/usr/bin/env python3
"""Checks an answer to shortest-path by replaying its moves. Any shortest path passes.

As testlib, online-judge-tools and DMOJ call it, with exit 0 if OUTPUT is right and 1 if not:
  check_path.py [--testset T] [--group G] INPUT OUTPUT ANSWER [REPORT [-appes]]

As Kattis, DOMjudge and BAPCtools call it, with exit 42 if OUTPUT is right and 43 if not:
  check_path.py INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT
The reason goes to judgemessage.txt, and to teammessage.txt without any place or length.

Exit 3 is the checker's own trouble: bad usage, a file that it cannot read, a bad maze or a wrong
ANSWER. This file works alone.
"""

from __future__ import annotations

import argparse
import contextlib
import html
import os
import re
import signal
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, NoReturn

MOVES = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}
NO_PATH = "NO PATH"
BLANKS = " \t\r\n"
TOO_LONG, TOO_SHORT = "the path is too long", "the path stops short of the finish"
MAX_BYTES, MAX_CELLS, MAX_SIDE = 128 << 20, 1 << 27, 4_000_000
IN_DOUBT = (
    "{} depends on spaces that an editor may have stripped; "
    "put a size line, ROWS COLUMNS, above the maze"
)


class Trouble(Exception):
    """The test is at fault, not the solver."""


class Fault(NamedTuple):
    kind: str
    """For the team. It is a fixed sentence: a place or a length would tell of the secret case,
    and a solver could spell out the maze in anything that is quoted from its output."""
    detail: str
    """For whoever may see the case."""


class Reading(NamedTuple):
    """A maze, as shortest-path reads it."""

    rows: list[str]
    widened: list[str] | None = None
    """The same with the open cells that an editor may have stripped, if it may have."""


def fault(rows: list[str], output: str, best: str) -> Fault | None:
    """What is wrong with `output`, if anything. `best` is a right answer."""
    moves = output.strip(BLANKS)
    if moves == best:
        return None
    if moves == NO_PATH:
        return Fault("there is a path", f"NO PATH, but there is one of length {len(best)}")
    if wrong := replay(rows, moves):
        return wrong
    if len(moves) > len(best):
        return Fault(TOO_LONG, f"{TOO_LONG}: {len(moves)} moves, where {len(best)} will do")
    return None


def solve(rows: list[str]) -> str:
    """The first shortest path in alphabetical order."""
    away, (row, column), moves = distances(rows), locate(rows, "s"), []
    if away[row][column] < 0:
        return NO_PATH
    while away[row][column] > 0:
        for move, (down, right) in MOVES.items():
            if away[row + down][column + right] == away[row][column] - 1:
                row, column = row + down, column + right
                moves.append(move)
                break
    return "".join(moves)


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


def locate(rows: list[str], cell: str) -> tuple[int, int]:
    return next((number, row.index(cell)) for number, row in enumerate(rows) if cell in row)


def replay(rows: list[str], moves: str) -> Fault | None:
    """Why `moves` do not lead from the start to the finish."""
    if wrong := misspelling(moves):
        return wrong
    made, passed = -1, False
    for row, column in walk(rows, moves):
        made, passed = made + 1, passed or rows[row][column] == "f"
    here = place(row, column)
    if rows[row][column] == "*":
        detail = f"move {made} ({moves[made - 1]}) hits the wall at {here}"
        return Fault("the path hits a wall", detail)
    if made < len(moves):
        detail = f"move {made + 1} ({moves[made]}) leaves the maze from {here}"
        return Fault("the path leaves the maze", detail)
    if not passed:
        return Fault(TOO_SHORT, f"{TOO_SHORT}, at {here}")
    if rows[row][column] != "f":
        return Fault(TOO_LONG, f"{TOO_LONG}: it goes on past the finish, to {here}")
    return None


def misspelling(text: str) -> Fault | None:
    """Why `text` is not a line of moves. A blank is blamed only if nothing else can be."""
    if not text:
        return Fault("the output is empty", f"the text is empty; expected moves or {NO_PATH}")
    first = len(NO_PATH) if text.startswith(NO_PATH) else 0
    stray = re.compile(f"[^UDLR{BLANKS}]").search(text, first) or re.search("[^UDLR]", text)
    if not stray:
        return None
    detail = f"character {stray.end()}, {stray[0]!a}, is not U, D, L or R, nor is this {NO_PATH}"
    return Fault(f"the output is not one line of U, D, L and R, nor {NO_PATH}", detail)


def walk(rows: list[str], moves: str) -> Iterator[tuple[int, int]]:
    """The cells from the start on, up to the maze's edge or into the first wall."""
    row, column = locate(rows, "s")
    yield row, column
    for move in moves:
        if move not in MOVES or rows[row][column] == "*":
            return
        down, right = MOVES[move]
        row, column = row + down, column + right
        if not (0 <= row < len(rows) and 0 <= column < len(rows[0])):
            return
        yield row, column


def place(row: int, column: int) -> str:
    """Rows and columns count from 0, as in the statement."""
    return f"row {row}, column {column}"


def read_maze(maze: bytes) -> Reading:
    """Refuses just what shortest-path refuses."""
    lines = [line.replace("\xa0", " ") for line in read_lines(maze)]
    first, size = 0, []
    for number in [number for number, line in enumerate(lines) if line.strip(" \t\f")][:2]:
        if re.fullmatch(r"[ \t\f]*[0-9]+([ \t\f]+[0-9]+)?[ \t\f]*", lines[number]):
            first, size = (
                number + 1,
                [int(word.lstrip("0")[:20] or 0) for word in lines[number].split()],
            )
        if size or not lines[number].strip("sfSF* "):
            break
    for number, line in enumerate(lines[first:], first + 1):
        if stray := re.search("[^sfSF* ]", line):
            raise Trouble(f"line {number}, column {stray.end()}: {stray[0]!a} is not a cell")
    lines = [line.lower() for line in lines[first:]]
    if any(sum(line.count(end) for line in lines) != 1 for end in "sf"):
        raise Trouble("the maze must have one s and one f")
    reading = with_a_size(lines, size) if size else with_no_size(lines)
    if reading.widened and needs_lost_cells(reading.rows, solve(reading.widened)):
        raise Trouble(IN_DOUBT.format("the answer"))
    return reading


def needs_lost_cells(rows: list[str], answer: str) -> bool:
    return answer != NO_PATH and replay(rows, answer) is not None


def read_lines(maze: bytes) -> list[str]:
    data = decode(maze).encode() if maze[:2] in (b"\xff\xfe", b"\xfe\xff") else maze
    if data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n") > MAX_SIDE:
        raise Trouble(f"the maze is past the limit of {MAX_SIDE} lines")
    lines = []
    for line in data.splitlines():
        try:
            lines.append(line.decode().lstrip("\ufeff"))
        except UnicodeDecodeError:
            lines.append(line.decode("latin-1"))
    return lines


def with_no_size(lines: list[str]) -> Reading:
    typed = [number for number, line in enumerate(lines) if line]
    if is_whole(rows := lines[typed[0] : typed[-1] + 1]):
        return Reading(filled(rows, len(rows[0])))
    used = [number for number, line in enumerate(lines) if line.strip()]
    rows = lines[used[0] : used[-1] + 1]
    above, below = used[0] > 0, used[-1] + 1 < len(lines)
    if is_bare_square(rows) and not (above or below):
        return Reading(filled(rows, len(rows)))
    return stripped(rows, above, below or not is_even(rows))


def with_a_size(lines: list[str], size: list[int]) -> Reading:
    rows, width = stated_shape(lines, size)
    if len(size) == 2 or is_whole(rows) or is_bare_square(rows):
        return Reading(filled(rows, width))
    return stripped(rows, above=False, below=False)


def stated_shape(lines: list[str], size: list[int]) -> tuple[list[str], int]:
    """A whole rectangle of the stated size stands as typed. Else an empty line is a row."""
    longest, whole = max(map(len, lines)), [line for line in lines if line]
    typed = lines[: max(number for number, line in enumerate(lines, 1) if line)]

    def is_exactly(rows: list[str]) -> bool:
        return size in ([len(rows)], [len(rows), longest], [longest, len(rows)])

    if is_even(whole) and is_exactly(whole):
        return whole, longest
    used = [len(line.rstrip()) for line in lines]
    needed = len(typed) if is_even(typed) else max(n for n, count in enumerate(used, 1) if count)
    if needed <= size[0] <= len(lines) and all(max(used) <= width for width in size[1:]):
        rows = lines[: size[0]]
        return rows, size[1] if len(size) == 2 else max(map(len, rows))
    if is_exactly(typed):
        return typed, longest
    raise Trouble(f"the size line does not fit the maze, which has {len(typed)} x {longest}")


def stripped(rows: list[str], above: bool, below: bool) -> Reading:
    """An open column may be lost on the right, and an open row above or below."""
    width = max(len(row.rstrip()) for row in rows)
    sure = filled(rows, width)
    return Reading(sure, [row.ljust(width + 1) for row in [""] * above + sure + [""] * below])


def filled(rows: list[str], width: int) -> list[str]:
    if max(len(rows), width) > MAX_SIDE or len(rows) * width > MAX_CELLS:
        raise Trouble(f"the maze is past the limit of {MAX_SIDE} a side and {MAX_CELLS} cells")
    return [row[:width].ljust(width) for row in rows]


def is_whole(rows: list[str]) -> bool:
    """If a row ends in a space, then no editor has stripped any."""
    return is_even(rows) and (len(rows) == len(rows[0]) or any(row.endswith(" ") for row in rows))


def is_bare_square(rows: list[str]) -> bool:
    return len(rows) == max(map(len, rows)) == max(len(row.rstrip()) for row in rows)


def is_even(rows: list[str]) -> bool:
    return len(set(map(len, rows))) == 1


def decode(text: bytes) -> str:
    utf_16 = text[:2] in (b"\xff\xfe", b"\xfe\xff")
    return text.decode("utf-16" if utf_16 else "utf-8-sig", errors="replace")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Trouble(f"{ascii(message)[1:-1]}; see --help")


def parse_arguments() -> argparse.Namespace:
    raw, usage = argparse.RawDescriptionHelpFormatter, "%(prog)s INPUT OUTPUT ANSWER"
    parser = Parser(usage=usage, description=__doc__, formatter_class=raw)
    for name in ("--testset", "--group", "INPUT", "OUTPUT", "ANSWER"):
        parser.add_argument(name, help=argparse.SUPPRESS)
    parser.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS).required = False
    call = parser.parse_args()
    call.kattis = os.path.isdir(call.ANSWER)
    if not call.kattis and call.rest[1:] not in ([], ["-appes"], ["-APPES"]):
        parser.error(f"{call.ANSWER} is no FEEDBACK_DIR, and only REPORT -appes may follow ANSWER")
    return call


def read(source: str | int, most: int) -> bytes | None:
    """All of a file, or `None` if it is longer than `most`."""
    data = bytearray()
    with open(source, "rb") as file:
        while len(data) <= most and (chunk := file.read(1 << 20)):
            data += chunk
    return bytes(data) if len(data) <= most else None


def check(maze_file: str, output_file: str | int, answer_file: str) -> Fault | None:
    maze, saved = read(maze_file, MAX_BYTES), read(answer_file, MAX_BYTES)
    if maze is None or saved is None:
        raise Trouble(f"INPUT or ANSWER is past the limit of {MAX_BYTES >> 20} MiB")
    rows, widened = read_maze(maze)
    best = solve(rows)
    if wrong := fault(rows, decode(saved), best):
        raise Trouble(f"the saved answer is wrong: {wrong.detail}")
    most = (1 << 20) + 4 * (len(maze) + len(saved))
    if (output := read(output_file, most)) is None:
        return Fault("the output is far too long", f"the output is over {most:,} bytes")
    wrong = fault(rows, decode(output), best)
    if wrong and widened and not fault(widened, decode(output), best):
        raise Trouble(IN_DOUBT.format("the verdict"))
    return wrong


def tell(stream: int, message: str) -> None:
    """A stream that is full or closed changes no verdict."""
    with contextlib.suppress(OSError):
        os.write(stream, f"{message}\n".encode(errors="backslashreplace"))


def write_report(call: argparse.Namespace, outcome: str, message: str) -> None:
    if call.kattis:
        Path(call.ANSWER, "judgemessage.txt").write_bytes(f"{message}\n".encode())
    elif len(call.rest) == 2:
        xml = f'<?xml version="1.0"?><result outcome = "{outcome}">{html.escape(message)}</result>'
        Path(call.rest[0]).write_bytes(f"{xml}\n".encode())
    elif call.rest:
        Path(call.rest[0]).write_bytes(f"{message}\n".encode())


def main() -> int:
    call = None
    try:
        call = parse_arguments()
        files = (0, call.OUTPUT) if call.kattis else (call.OUTPUT, call.ANSWER)
        wrong = check(call.INPUT, *files)
        message = f"wrong answer: {wrong.detail}" if wrong else "ok"
        write_report(call, "wrong-answer" if wrong else "accepted", message)
        if wrong and call.kattis:
            Path(call.ANSWER, "teammessage.txt").write_bytes(f"{wrong.kind}\n".encode())
        status = (42 if call.kattis else 0) + bool(wrong)
    except (Trouble, OSError, MemoryError) as trouble:
        message, status = f"check_path.py: {str(trouble) or 'out of memory'}", 3
        with contextlib.suppress(OSError):
            if call:
                write_report(call, "fail", message)
    # testlib's judges show standard error, and online-judge-tools and DMOJ standard output.
    tell(2, message)
    if not (os.isatty(1) and os.isatty(2)):
        tell(1, message)
    return status


if __name__ == "__main__":
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(main())
