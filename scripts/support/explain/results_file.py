"""Writes the verdicts as the results.json of a Gradescope autograder."""

from __future__ import annotations

import contextlib
import json
import os
import re
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import write_whole
from ..base.terminal import printable
from .report import Outcome, Report

MOST_BYTES = 100_000
KEYS = {"score", "output", "tests", "execution_time", "visibility", "stdout_visibility"}
KEYS |= {"output_format", "test_output_format", "test_name_format", "extra_data", "leaderboard"}
"""All that Gradescope knows, since a teacher's script may add to our file."""
UNFINISHED, CUT = "the tests did not finish", "..."
WRITES_PER_RUN = 200


def update(path: Path, reports: list[Report]) -> None:
    """After a case, so that a kill loses little. Thousands of cases would take quadratic time, so
    of those it writes after every few."""
    done = sum(len(report.outcomes) for report in reports)
    every = 1 + sum(len(report.cases) for report in reports) // WRITES_PER_RUN
    is_a_stream = path.exists() and not path.is_file()
    if not is_a_stream and (done - 1) % every == 0:
        write(path, reports, UNFINISHED)


def check_replaceable(path: Path) -> None:
    if path.is_dir() or not os.path.isdir(path.parent):
        raise Mistake(f"cannot write {path}: give a file in a folder that exists")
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


def write(path: Path, reports: list[Report], message: str, score: float | None = None) -> None:
    """The score is the number of cases passed, unless another is given."""
    outcomes = [
        outcome._replace(name=f"{report.search}: {outcome.name}") if len(reports) > 1 else outcome
        for report in reports
        for outcome in report.outcomes + report.waiting()
    ]
    if score is None:
        score = sum(report.passed() for report in reports)

    def text(explanations: list[str]) -> str:
        tests = list(map(as_test, outcomes, explanations))
        results = {
            "score": score,
            "output": message[:2000],
            "output_format": "text",
            "tests": tests,
        }
        return json.dumps(results, indent=2) + "\n"

    room = MOST_BYTES - len(text([CUT] * len(outcomes)))
    explanations = within(room, [outcome.explanation for outcome in outcomes])
    write_whole(path, text(explanations).encode())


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
