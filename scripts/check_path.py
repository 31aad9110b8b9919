#!/usr/bin/env python3
"""Checks an answer to shortest-path by replaying its moves. Any shortest path passes.

  check_path.py INPUT OUTPUT ANSWER                  as testlib and `oj test --judge-command`
      exit 0 if OUTPUT is right, 1 if it is wrong
  check_path.py INPUT ANSWER FEEDBACK_DIR < OUTPUT   as Kattis
      exit 42 if OUTPUT is right, 43 if it is wrong

Exit 3 is the checker's own trouble: a file that it cannot read, a bad maze or a wrong ANSWER.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import NoReturn

MOVES = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}
NO_PATH = "NO PATH"


class Trouble(Exception):
    """The test is at fault, not the solver."""


def fault(maze: bytes, output: str, answer: str) -> str | None:
    """What is wrong with `output`, if anything."""
    rows, moves, best = read_rows(maze), output.strip(), answer.strip()
    if best != NO_PATH and (wrong := replay(rows, best)):
        raise Trouble(f"the saved answer is wrong: {wrong}")
    if moves == NO_PATH:
        return None if best == NO_PATH else f"NO PATH, but there is one of length {len(best)}"
    if wrong := replay(rows, moves):
        return wrong
    if best == NO_PATH or len(moves) < len(best):
        raise Trouble(f"the saved answer is wrong: the output is a path of length {len(moves)}")
    if len(moves) > len(best):
        return f"the path is too long: {len(moves)} moves, where {len(best)} will do"
    return None


def replay(rows: list[str], moves: str) -> str | None:
    """Why `moves` do not lead from the start to the finish. Places are counted from 1."""
    if not moves:
        return f"the text is empty; expected moves or {NO_PATH}"
    row, column = next((r, cells.index("s")) for r, cells in enumerate(rows) if "s" in cells)
    passed = False
    for number, move in enumerate(moves, 1):
        if move not in MOVES:
            return f"character {number}, {move!a}, is not U, D, L or R, nor is this {NO_PATH}"
        down, right = MOVES[move]
        if not (0 <= row + down < len(rows) and 0 <= column + right < len(rows[0])):
            return f"move {number} ({move}) leaves the maze from {place(row, column)}"
        row, column = row + down, column + right
        if rows[row][column] == "*":
            return f"move {number} ({move}) hits the wall at {place(row, column)}"
        passed = passed or rows[row][column] == "f"
    if passed and rows[row][column] != "f":
        return f"the path is too long: it goes on past the finish, to {place(row, column)}"
    if not passed:
        return f"the path stops short of the finish, at {place(row, column)}"
    return None


def place(row: int, column: int) -> str:
    return f"row {row + 1}, column {column + 1}"


def read_rows(maze: bytes) -> list[str]:
    """Reads bare rows of one length here, so that this file works alone on a judge. For any other
    form it asks shortest-path, so that the two cannot disagree about a maze."""
    rows = [row.decode("latin-1") for row in maze.strip(b"\r\n").splitlines()]
    if len(set(map(len, rows))) == 1 and maze.translate(None, b"* \r\n") in (b"sf", b"fs"):
        return rows
    try:
        from support.console import Mistake
        from support.programs import SHORTEST, solve
    except ImportError:
        raise Trouble("the maze is not bare rows of one length, with one s and one f") from None
    try:
        return solve(SHORTEST, maze, "--draw").splitlines()[1:]
    except Mistake as mistake:
        raise Trouble(str(mistake)) from None


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}; see --help\n")


def main() -> int:
    raw = argparse.RawDescriptionHelpFormatter
    parser = Parser(usage="%(prog)s INPUT OUTPUT ANSWER", description=__doc__, formatter_class=raw)
    for name in ("INPUT", "OUTPUT", "ANSWER"):
        parser.add_argument(name, type=Path, help=argparse.SUPPRESS)
    maze, second, third = vars(parser.parse_args()).values()
    try:
        kattis = third.is_dir()
        output = sys.stdin.buffer.read() if kattis else second.read_bytes()
        answer = (second if kattis else third).read_bytes()
        wrong = fault(maze.read_bytes(), decode(output), decode(answer))
        message = f"wrong answer: {wrong}" if wrong else "ok"
        if kattis:
            (third / "judgemessage.txt").write_text(message + "\n")
    except (Trouble, OSError) as trouble:
        print(f"{parser.prog}: {trouble}", file=sys.stderr)
        return 3
    print(message, file=sys.stderr)
    return (42 if kattis else 0) + bool(wrong)


def decode(text: bytes) -> str:
    utf_16 = text[:2] in (b"\xff\xfe", b"\xfe\xff")
    return text.decode("utf-16" if utf_16 else "utf-8-sig", errors="replace")


if __name__ == "__main__":
    sys.exit(main())
