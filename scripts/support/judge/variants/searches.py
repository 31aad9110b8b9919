"""The searches of find-path, with each choice in them left open."""

from __future__ import annotations

import enum
from collections import deque
from collections.abc import Iterator

from ...maze.model import Maze
from ...maze.problems.find_path import ORDER, FlatMaze

OPEN, MARK, GOAL = b".+G"


class Marking(enum.Enum):
    """When the stack marks a cell. The handout also leaves a choice for each end."""

    POPPED = enum.auto()
    PUSHED = enum.auto()
    PUSHED_GOAL_TOO = enum.auto()
    PUSHED_BUT_START = enum.auto()
    POPPED_BUT_START = enum.auto()
    POPPED_PUSHED_ONCE = enum.auto()

    def is_on_pop(self) -> bool:
        return self in (Marking.POPPED, Marking.POPPED_BUT_START, Marking.POPPED_PUSHED_ONCE)

    def leaves_the_start_open(self) -> bool:
        return self in (Marking.POPPED_BUT_START, Marking.PUSHED_BUT_START)

    def pushes_once(self) -> bool:
        return self in (Marking.PUSHED_GOAL_TOO, Marking.POPPED_PUSHED_ONCE)


def by_stack(maze: Maze, order: str, marking: Marking, stops_early: bool = False) -> Iterator[str]:
    """Its answer. If it stops as it pushes the goal, one for each moment at which it may."""
    flat = FlatMaze(maze)
    cells, steps, stack, pushed = flat.cells, flat.steps(order), [flat.start], {flat.start}
    cells[flat.start] = OPEN if marking.leaves_the_start_open() else MARK
    is_on_pop, pushes_once = marking.is_on_pop(), marking.pushes_once()
    while stack and cells[stack[-1]] != GOAL:
        at = stack.pop()
        if is_on_pop and at != flat.start:
            cells[at] = MARK
        around = [at + step for step in steps if cells[at + step] in b".G"]
        is_the_last = stops_early and any(cells[cell] == GOAL for cell in around)
        for cell in around:
            if is_the_last:
                yield flat.answer(found=True)
            if not (pushes_once and cell in pushed):
                stack.append(cell)
                pushed.add(cell)
            if not is_on_pop and cells[cell] == OPEN:
                cells[cell] = MARK
        if is_the_last:
            break
    yield flat.answer(found=bool(stack))


def by_queue(maze: Maze) -> Iterator[str]:
    """Its answers, for marks made as a cell is taken, and as it is added."""
    for marks_on_adding in False, True:
        flat = FlatMaze(maze)
        cells, steps, queue = flat.cells, flat.steps(ORDER), deque([flat.start])
        added = {flat.start}
        while queue and cells[queue[0]] != GOAL:
            at = queue.popleft()
            cells[at] = MARK
            for cell in (at + step for step in steps):
                if cells[cell] in b".G" and cell not in added:
                    queue.append(cell)
                    added.add(cell)
                    if marks_on_adding and cells[cell] == OPEN:
                        cells[cell] = MARK
        yield flat.answer(found=bool(queue))


def by_recursion(
    maze: Maze, order: str, dead_end: str = "+", marks_start: bool = True, stops_early: bool = False
) -> Iterator[str]:
    """Its answer. If it may stop beside the goal, also one for each such cell that it enters."""
    flat = FlatMaze(maze)
    cells, steps = flat.cells, flat.steps(order)
    cells[flat.start] = OPEN
    calls = [(flat.start, iter([0]))]  # The driver's call, which steps onto the start.
    while calls:
        at, untried = calls[-1]
        cell = next((at + step for step in untried if cells[at + step] in b".G"), None)
        if cell is None:
            calls.pop()
            if at != flat.start:
                cells[at] = ord(dead_end)
            continue
        if cells[cell] == GOAL:
            break
        if marks_start or cell != flat.start:
            cells[cell] = MARK
        if stops_early and any(cells[cell + step] == GOAL for step in steps):
            yield flat.answer(found=True)
        calls.append((cell, iter(steps)))
    yield flat.answer(found=bool(calls))


def flood(maze: Maze, can_find: bool) -> Iterator[str]:
    """The answers of a search that marks all that it can reach: round the goal, or through it."""
    for passable in b".", b".G":
        flat = FlatMaze(maze)
        cells, steps, stack, has_met_the_goal = flat.cells, flat.steps(ORDER), [flat.start], False
        while stack:
            at = stack.pop()
            for cell in (at + step for step in steps):
                has_met_the_goal |= cells[cell] == GOAL
                if cells[cell] in passable:
                    cells[cell] = MARK
                    stack.append(cell)
        yield flat.answer(found=can_find and has_met_the_goal)
