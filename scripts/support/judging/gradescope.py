"""Writes the verdicts as the results.json of a Gradescope autograder."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Iterator
from pathlib import Path

from ..terminal import Mistake, printable
from .scoreboard import Outcome, Scoreboard


@contextlib.contextmanager
def recording(board: Scoreboard, path: Path) -> Iterator[None]:
    """However the run ends, the file tells of this run and no earlier one."""
    board.is_recorded = True
    message = "the tests did not finish"
    write(path, board, message)
    try:
        yield
        message = board.summary()
    except Mistake as mistake:
        message = printable(mistake)
        raise
    finally:
        write(path, board, message)


def write(path: Path, board: Scoreboard, message: str) -> None:
    not_run = [Outcome(name, "not run", [], 0) for name in board.names[len(board.outcomes) :]]
    tests = [as_test(outcome) for outcome in board.outcomes + not_run]
    results = {"score": len(board.outcomes) - board.failures, "output": message, "tests": tests}
    path.write_text(json.dumps(results, indent=2) + "\n", encoding="ascii")


def as_test(outcome: Outcome) -> dict[str, object]:
    passed = outcome.verdict == "AC"
    explanation = re.sub(r"\033\[[\d;]*m", "", "\n".join(outcome.explanation))
    return {
        "name": printable(outcome.name),
        "score": int(passed),
        "max_score": 1,
        "status": "passed" if passed else "failed",
        "output": f"{outcome.verdict}: {explanation}" if explanation else outcome.verdict,
    }
