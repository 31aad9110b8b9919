"""Says where a student's findPath first leaves the statement."""

from __future__ import annotations

import contextlib
import re

from ..building.source_text import code_of
from ..judging import excerpts
from ..judging.verdict import Result, Solver
from ..mazes import reference
from ..mazes.grids import Cell
from ..programs import FIND
from ..terminal import Mistake, progress
from ..watching import maze as mazes
from . import difference
from .difference import GOAL, OPEN, Difference, Due
from .recording import Call, Helper, Recording, record

MOST_CELLS, CALLS_SHOWN = 200, 5
ONLY_THE_MARKS = "every call and return of findPath is right here, so the fault is in its marks"


def can_trace(solver: Solver, result: Result) -> bool:
    java, rules = solver.launch.java, solver.rules
    is_the_lab_s_method = java is not None and java.driver is not None and rules.program == FIND
    is_small = len(result.maze) - result.maze.count(b"\n") <= MOST_CELLS
    is_recursion = rules.search != "stack"
    return is_the_lab_s_method and is_recursion and is_small and result.verdict != "AC"


def trace(solver: Solver, result: Result) -> list[str]:
    """The lines to add to the report of a failure that `can_trace`. There may be none."""
    java, rows = solver.launch.java, reference.tidied(FIND, result.maze)
    if not java or reference.oddity(FIND, rows):
        return []
    progress("following the calls")
    recording = None
    with contextlib.suppress(Mistake, ValueError, IndexError):
        recording = record(solver.launch, java, result.maze)
    progress()
    if not recording:
        return []
    maze = mazes.read(FIND, rows)
    due = difference.statement_s_calls(maze, unmark=solver.rules.search == "unmark")
    if not (found := difference.first(recording, recording.calls[0], due)):
        return [ONLY_THE_MARKS] if result.has_answered else []
    never_returned = not found.stray and found.call.value is None
    has_thrown = recording.is_whole and "Exception in thread" in result.run.stderr
    if never_returned and not has_thrown:
        return []
    return Wording(recording, maze, found).lines()


class Wording:
    def __init__(self, recording: Recording, maze: mazes.Maze, found: Difference) -> None:
        self.recording, self.source, self.maze, self.found = (
            recording,
            recording.source,
            maze,
            found,
        )
        self.call, self.due, self.stray = found.call, found.due, found.stray
        self.events = self.call.before(self.stray)
        """What the call did before the difference."""
        self.reached = [event for event in self.events if isinstance(event, int)]

    def lines(self) -> list[str]:
        if self.stray and self.due.cell != OPEN:
            lines = self.wrong_entry()
        elif self.stray:
            lines = self.wrong_call(self.stray)
        elif self.call.value is None:
            lines = self.exception()
        else:
            lines = self.wrong_return()
        return [excerpts.safe(line) for line in lines + self.history()]

    def wrong_entry(self) -> list[str]:
        """The calls from a cell that is closed are not the fault: getting into it is."""
        call, fact = self.call, f"{spot(self.due.at)} is {self.due.cell}"
        way_out = f"return {word(self.due.succeeds())}"
        checks = [n for n in self.reached[:-1] if way_out in self.code(n) + self.code(n + 1)]
        helpers = helpers_on(call.at, self.events)
        if call.caller:
            before = call.caller.before(call)
            checks = [n for n in last_stretch(before) if "return" not in self.code(n)] + checks
            helpers = helpers_on(call.at, before) + helpers
        checks = [number for number in checks if self.is_a_check(number) and number != call.line]
        return [
            f"{self.at(call.caller, call.line)} calls {named(call)}, which goes on though {fact}",
            *self.quoted([call.line]),
            *(["these checks let it through:", *self.quoted(checks)] if checks else []),
            *self.said_by(helpers),
        ]

    def wrong_call(self, stray: Call) -> list[str]:
        lines = [f"{self.at(self.call, stray.line)} calls {named(stray)}; {self.instead()}"]
        lines += self.quoted([stray.line])
        changed = [made for made in self.call.calls() if made.callers_place != self.call.at]
        if stray in changed and changed[0].callers_place:
            now = spot(changed[0].callers_place)
            lines.append(f"by line {changed[0].line}, its own parameters have changed to {now}")
            return lines + (self.quoted([changed[0].line]) if changed[0].line != stray.line else [])
        if not self.found.untried and self.due.succeeds():
            successes = [made.line for made in self.call.calls() if made.value]
            return lines + self.quoted([line for line in successes[:1] if line != stray.line])
        is_a_neighbour = sum(abs(a - b) for a, b in zip(stray.at, self.call.at)) == 1
        return lines + (self.why_missed(stray.line) if is_a_neighbour else [])

    def wrong_return(self) -> list[str]:
        call, line = self.call, self.call.return_line
        returns = f"{self.at(call, line)} returns {word(call.value)}"
        # A `return` on a line of its own is shown with the `if` above it.
        above = [number for number in self.reached[-2:] if line - 3 <= number < line]
        is_bare = not self.is_a_check(line) and bool(above) and self.is_a_check(above[-1])
        if self.due.cell != OPEN or difference.returns_at_once(self.recording, call):
            return [
                f"{returns}, but {spot(call.at)} is {self.due.cell}",
                *self.quoted([above[-1], line] if is_bare else [line]),
                *self.said_by(helpers_on(call.at, self.events)[-1:]),
            ]
        return [f"{returns}; {self.instead()}", *self.quoted([line]), *self.why_missed(line)]

    def exception(self) -> list[str]:
        line = self.reached[-1] if self.reached else 0
        text = f"{self.at(self.call, line)} throws the exception"
        if self.due.cell != OPEN:
            fact = f"{spot(self.call.at)} is {self.due.cell}"
            text += f"; {fact}, so the statement returns {word(self.due.succeeds())}"
        return [text, *self.quoted([line]), *self.said_by(helpers_on(self.call.at, self.events))]

    def instead(self) -> str:
        """What the statement does next. For a class that looks before it calls, that is the next
        call that matters."""
        cells = (self.maze.cell(call.at) for call in self.recording.calls)
        calls_blindly = any(cell == mazes.OUTSIDE or cell in mazes.WALLS for cell in cells)
        untried, due = self.found.untried, self.found.missed()
        if self.stray and untried and calls_blindly:
            due = untried[0]
        if due:
            goal = ", which is the goal" if due.cell == GOAL else ""
            return f"the statement goes {due.way}, to {spot(due.at)}{goal}"
        if self.due.succeeds():
            return f"the statement returns true, as its call to the {self.due.calls[-1].way} did"
        return "no way from here is left, so the statement returns false"

    def why_missed(self, line_shown: int) -> list[str]:
        """What kept it from a call that matters."""
        if not (missed := self.found.missed()):
            return []
        line = self.line_that_passed_over(missed)
        lines = ["where that call is due, the last check is:", *self.quoted([line])]
        is_news = line and line != line_shown
        return (lines if is_news else []) + self.said_by(helpers_on(missed.at, self.events)[-1:])

    def line_that_passed_over(self, missed: Due) -> int:
        """With four calls written out, the last line reached on the way to that call. With one
        call in a loop, the last check of that round."""
        turn, sites = self.due.calls.index(missed), self.recording.sites
        if len(sites) == 4:
            lines = [number for number in self.reached if number <= sites[turn]]
            was_tried = any(number >= sites[turn] for number in self.reached[-1:])
            return max(lines, default=0) if was_tried else 0
        heads = [after for before, after in zip(self.reached, self.reached[1:]) if after < before]
        if len(sites) != 1 or not heads:
            return 0
        rounds: list[list[int]] = []
        for number in self.reached:
            if number == min(heads):
                rounds.append([])
            elif rounds and min(heads) < number <= sites[0] and self.is_a_check(number):
                rounds[-1].append(number)
        has_run = turn < len(rounds) and bool(rounds[turn])
        return rounds[turn][-1] if has_run else min(heads)

    def said_by(self, helpers: list[Helper]) -> list[str]:
        lines = []
        for helper in helpers[-3:]:
            lines.append(f"{helper.name}({spot(helper.at)}) returned {helper.value}:")
            lines += self.quoted([helper.line])
        return lines

    def history(self) -> list[str]:
        """The last few calls, up to the difference."""
        calls = self.recording.calls
        last = self.stray if self.stray and self.due.cell == OPEN else self.call
        if not self.stray:
            while last.calls():
                last = last.calls()[-1]
        shown = calls[: calls.index(last) + 1][-CALLS_SHOWN:]
        if len(shown) < 2:
            return []
        running, least = chain(self.stray or self.call), min(len(chain(call)) for call in shown)
        lines = ["the calls that led there:"]
        for call in shown:
            line = f", from line {call.line}" if call.line else ""
            value = "" if call in running else f": {word(call.value)}"
            lines.append(f"    {'  ' * (len(chain(call)) - least)}{named(call)}{line}{value}")
        return lines

    def at(self, call: Call | None, line: int) -> str:
        place = f"{self.source.name}:{line}" if line else "the class"
        return f"in {named(call)}, {place}" if call else "the driver"

    def quoted(self, numbers: list[int]) -> list[str]:
        return [self.source.quoted(number) for number in dict.fromkeys(numbers) if number]

    def code(self, number: int) -> str:
        return code_of(self.source.line(number))

    def is_a_check(self, number: int) -> bool:
        return bool(re.search(r"\bif\b|&&|\|\|", self.code(number)))


def last_stretch(events: list[Call | Helper | int]) -> list[int]:
    """The lines reached since the last call, or since a loop last went round."""
    lines: list[int] = []
    for event in events:
        if isinstance(event, Call):
            lines = []
        elif isinstance(event, int):
            lines = [*lines, event] if not lines or event > lines[-1] else [event]
    return lines


def helpers_on(place: Cell, events: list[Call | Helper | int]) -> list[Helper]:
    return [event for event in events if isinstance(event, Helper) and event.at == place]


def chain(call: Call) -> list[Call]:
    """The call, and those that wait for it."""
    return [call, *chain(call.caller)] if call.caller else [call]


def named(call: Call) -> str:
    return f"findPath({spot(call.at)})"


def spot(place: Cell) -> str:
    return f"{place[0]},{place[1]}"


def word(value: bool | None) -> str:
    return "true" if value else "false"
