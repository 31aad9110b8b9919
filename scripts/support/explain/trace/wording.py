"""Says where a student's findPath first leaves the statement."""

from __future__ import annotations

import contextlib
import re

from ...base.errors import Mistake
from ...base.terminal import progress
from ...build.source_text import code_of
from ...judge.verdict import Result, Solver
from ...maze.model import OUTSIDE, Cell, Maze
from ...maze.problems import FIND
from ...maze.problems.find_path import STACK, UNMARK
from ...run import excerpts
from . import difference
from .difference import GOAL, OPEN, Difference
from .recording import Call, Event, Helper, Recording, record

MOST_CELLS, CALLS_SHOWN, HELPERS_SHOWN, LONGEST_CONDITION = 200, 5, 4, 6
SPLIT_CONDITION = re.compile(r"(&&|\|\|)\s*\n|\n\s*(&&|\|\|)")
ONLY_THE_MARKS = "every call and return of findPath is right here, so the fault is in its marks"


def can_trace(solver: Solver, result: Result) -> bool:
    rules, maze = solver.rules, result.maze
    is_the_lab_s_recursion = solver.is_method and rules.problem is FIND and rules.search != STACK
    return (
        is_the_lab_s_recursion and maze.area <= MOST_CELLS and not FIND.beyond_the_statement(maze)
    )


def trace(solver: Solver, result: Result) -> list[str]:
    """The lines to add to the report of a failure. There may be none."""
    java, maze = solver.command.java, result.maze
    if not java or not can_trace(solver, result):
        return []
    progress("following the calls")
    recording = None
    with contextlib.suppress(Mistake, ValueError, IndexError):
        recording = record(solver.command, java, maze.text().encode())
    progress()
    if not recording:
        return []
    due = difference.due_calls(maze, unmark=solver.rules.search == UNMARK)
    if not (found := difference.first(recording, recording.calls[0], due)):
        return [ONLY_THE_MARKS] if result.has_answered else []
    never_returned = not found.stray and found.call.value is None
    has_thrown = recording.is_whole and "Exception in thread" in result.stderr
    if never_returned and not has_thrown:
        return []
    return Wording(recording, maze, found).lines()


class Wording:
    """Which check is wrong cannot be known, so it quotes those that ran since all was well."""

    def __init__(self, recording: Recording, maze: Maze, found: Difference) -> None:
        self.recording, self.maze, self.found = recording, maze, found
        self.call, self.due, self.stray = found.call, found.due, found.stray
        self.source = recording.source
        self.has_quoted: set[int] = set()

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
        call = self.call
        calls = f"{self.at(call.caller, call.line)} calls {named(call)}"
        return [
            f"{calls}, which goes on though {self.fact()}",
            *self.quoted([call.line]),
            *self.checks(call.leading_to_it() + call.leading_to(self.stray), [call.at]),
        ]

    def wrong_call(self, stray: Call) -> list[str]:
        call = self.call
        lines = [f"{self.at(call, stray.line)} calls {named(stray)}; {self.instead()}"]
        lines += self.quoted([stray.line])
        changed = [made for made in call.calls() if made.callers_place != call.at]
        if stray in changed and (place := changed[0].callers_place):
            lines.append(f"by line {changed[0].line}, its own parameters are {spot(place)}")
            return lines + self.quoted([changed[0].line])
        earlier = call.calls()[: call.calls().index(stray)]
        if successes := [made.line for made in earlier if made.value]:
            return lines + titled("that call was made at:", self.quoted(successes))
        is_a_neighbour = sum(abs(a - b) for a, b in zip(stray.at, call.at)) == 1
        return lines + (self.why_missed() if is_a_neighbour else [])

    def wrong_return(self) -> list[str]:
        call, line = self.call, self.call.return_line
        returns = f"{self.at(call, line)} returns {word(call.value)}"
        if self.due.cell == OPEN and not difference.is_turned_away(self.recording, call):
            return [f"{returns}; {self.instead()}", *self.quoted([line]), *self.why_missed()]
        lines = [f"{returns}, but {self.fact()}", *self.quoted([line])]
        if self.is_a_check(line):
            return lines + self.said_by(helpers_on([call.at], call.events)[-1:])
        return lines + self.checks(call.events, [call.at])

    def exception(self) -> list[str]:
        call = self.call
        line = next((event for event in reversed(call.events) if isinstance(event, int)), 0)
        throws = f"{self.at(call, line)} throws the exception"
        if self.due.cell == OPEN:
            return [throws, *self.quoted([line])]
        return [
            f"{throws}; {self.fact()}, so the statement returns {word(self.due.succeeds())}",
            *self.quoted([line]),
            *titled("it was called from:", self.quoted([call.line])),
            *self.checks(call.leading_to_it() + call.events, [call.at]),
        ]

    def fact(self) -> str:
        return f"{spot(self.due.at)} is {self.due.cell}"

    def instead(self) -> str:
        """What the statement does next. For a class that looks before it calls, that is the next
        call that matters."""
        cells = (self.maze.cell(call.at) for call in self.recording.calls)
        calls_blindly = any(cell in (OUTSIDE, "#") for cell in cells)
        untried, due = self.found.untried, self.found.missed()
        if self.stray and untried and calls_blindly:
            due = untried[0]
        if due:
            goal = ", which is the goal" if due.cell == GOAL else ""
            return f"the statement goes {due.way}, to {spot(due.at)}{goal}"
        if self.due.succeeds():
            return f"the statement returns true, as its call to the {self.due.calls[-1].way} did"
        return "no way from here is left, so the statement returns false"

    def why_missed(self) -> list[str]:
        if not (missed := self.found.missed()):
            return []
        has_begun = bool(self.call.calls())
        places = [missed.at] if has_begun else [missed.at, self.call.at]
        return self.checks(self.call.leading_to(self.stray), places)

    def checks(self, events: list[Event], places: list[Cell]) -> list[str]:
        """The conditions among `events`, and what helpers said of `places`."""
        reached = sorted({event for event in events if isinstance(event, int)})
        conditions = self.quoted([number for number in reached if self.is_a_check(number)])
        return titled("the checks before that:", conditions) + self.said_by(
            helpers_on(places, events)
        )

    def said_by(self, helpers: list[Helper]) -> list[str]:
        lines = []
        for helper in list(dict.fromkeys(helpers))[-HELPERS_SHOWN:]:
            said = f"{helper.name}({spot(helper.at)}) returned {helper.value}:"
            lines += titled(said, self.quoted([helper.line]))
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
        """Each line once, with the rest of a condition that begins on it."""
        lines = []
        for first in filter(None, numbers):
            open_brackets = 0
            for number in range(first, first + LONGEST_CONDITION):
                if number not in self.has_quoted:
                    self.has_quoted.add(number)
                    lines.append(self.source.quoted(number))
                open_brackets += self.code(number).count("(") - self.code(number).count(")")
                goes_on = SPLIT_CONDITION.search(f"{self.code(number)}\n{self.code(number + 1)}")
                if open_brackets <= 0 and not goes_on:
                    break
        return lines

    def code(self, number: int) -> str:
        return code_of(self.source.line(number))

    def is_a_check(self, number: int) -> bool:
        return bool(re.search(r"\b(if|for|while|switch)\b|&&|\|\|", self.code(number)))


def titled(title: str, lines: list[str]) -> list[str]:
    return [title, *lines] if lines else []


def helpers_on(places: list[Cell], events: list[Event]) -> list[Helper]:
    return [event for event in events if isinstance(event, Helper) and event.at in places]


def chain(call: Call) -> list[Call]:
    """The call, and those that wait for it."""
    return [call, *chain(call.caller)] if call.caller else [call]


def named(call: Call) -> str:
    return f"findPath({spot(call.at)})"


def spot(place: Cell) -> str:
    return f"{place[0]},{place[1]}"


def word(value: bool | None) -> str:
    return "true" if value else "false"
