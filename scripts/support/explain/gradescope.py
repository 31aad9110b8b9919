"""Writes the verdicts as the results.json of a Gradescope autograder."""

from __future__ import annotations

import contextlib
import json
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from ..base.terminal import Mistake, Parser, printable
from .scoreboard import Outcome, Scoreboard

MOST_BYTES = 100_000
KEYS = {"score", "output", "tests", "execution_time", "visibility", "stdout_visibility"}
KEYS |= {"output_format", "test_output_format", "test_name_format", "extra_data", "leaderboard"}
"""All that Gradescope knows, since a teacher's script may add to our file."""
UNFINISHED, CUT = "the tests did not finish", "..."
WRITES_PER_RUN = 200


@contextlib.contextmanager
def recording(board: Scoreboard, path: Path, summary: Callable[[], str]) -> Iterator[None]:
    """However the run ends, the file tells of this run and no earlier one."""
    check_replaceable(path)
    is_a_stream = path.exists() and not path.is_file()

    def record() -> None:
        """Thousands of cases would take quadratic time, so of those it writes after every few."""
        if not is_a_stream and len(board.outcomes) % (1 + len(board.cases) // WRITES_PER_RUN) == 0:
            write(path, board, UNFINISHED)

    board.record, message = record, UNFINISHED
    record()
    try:
        yield
        message = summary()
    except (Mistake, OSError) as mistake:
        message = printable(mistake)
        raise
    finally:
        write(path, board, message)


@contextlib.contextmanager
def recording_bad_arguments() -> Iterator[None]:
    """An earlier run's file must not stand for a run whose arguments are refused."""
    try:
        yield
    except Mistake as mistake:
        parser, words = Parser(None), sys.argv[1:]
        parser.add_argument("--json", type=Path)
        words = [word for word in words if word not in ("-h", "--help")]
        with contextlib.suppress(Mistake, OSError):
            if path := parser.parse_known_args(words)[0].json:
                check_replaceable(path)
                write(path, Scoreboard(sys.stdout, False), printable(mistake))
        raise


def check_replaceable(path: Path) -> None:
    if not path.is_file() or path.stat().st_size == 0:
        return
    results = None
    if path.stat().st_size <= 64 << 20:
        with contextlib.suppress(ValueError, RecursionError):
            results = json.loads(path.read_bytes().strip() or "{}")
    is_results = isinstance(results, dict) and "score" in results and results.keys() <= KEYS
    if not is_results and results != {}:
        raise Mistake(
            f"{path} is not earlier results, so --json leaves it alone; name another file"
        )


def write(path: Path, board: Scoreboard, message: str) -> None:
    outcomes = board.outcomes + board.waiting()

    def text(explanations: list[str]) -> str:
        tests = list(map(as_test, outcomes, explanations))
        results = {"score": board.passed(), "output": message[:2000], "tests": tests}
        return json.dumps(results, indent=2) + "\n"

    room = MOST_BYTES - len(text([CUT] * len(outcomes)))
    replace(path, text(within(room, [outcome.explanation for outcome in outcomes])))


def as_test(outcome: Outcome, explanation: str) -> dict[str, object]:
    passed = outcome.verdict == "AC"
    return {
        "name": printable(outcome.name),
        "score": int(passed),
        "max_score": 1,
        "status": "passed" if passed else "failed",
        "output": f"{outcome.verdict}: {explanation}" if explanation else outcome.verdict,
        **({"visibility": "hidden"} if outcome.is_hidden else {}),
    }


def within(room: int, explanations: list[list[str]]) -> list[str]:
    """Shares the room out. What a short one does not need goes to the longer ones."""
    texts = [""] * len(explanations)
    shortest_first = sorted(range(len(texts)), key=lambda n: sum(map(len, explanations[n])))
    for done, n in enumerate(shortest_first):
        texts[n] = shortened(explanations[n], room // (len(texts) - done))
        room -= len(json.dumps(texts[n])) if texts[n] else 0
    return texts


def shortened(explanation: list[str], most: int) -> str:
    """What the solver printed goes first. The first line stays, however little room there is."""
    lines = [re.sub(r"\033\[[\d;]*m", "", line) for line in explanation]
    size, ending = sum(len(json.dumps(line)) for line in lines), []
    while size > most and len(lines) > 1:
        printed = [n for n, line in enumerate(lines) if line.startswith(("stdout: ", "stderr: "))]
        size -= len(json.dumps(lines.pop(printed[-1] if printed else -1)))
        ending = [CUT]
    return "\n".join(lines + ending)


def replace(path: Path, text: str) -> None:
    """In one step, so that a kill never leaves half a file. Where that cannot be done, such as
    for /dev/stdout, it writes in place."""
    target = Path(os.path.realpath(path))
    if target.is_file() or not path.exists():
        partial = target.with_name(f".{target.name}.{os.getpid()}.{time.monotonic_ns()}")
        try:
            partial.touch(exist_ok=False)
            if target.exists():
                shutil.copymode(target, partial)
            partial.write_text(text, encoding="ascii")
            partial.replace(target)
        except OSError:
            pass
        else:
            return
        finally:
            with contextlib.suppress(OSError):
                partial.unlink()
    path.write_text(text, encoding="ascii")
