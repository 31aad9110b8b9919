"""The readings that the lab's handout allows, and the mistakes in find-path."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import permutations, product

from ...maze.model import Maze
from ...maze.printed import NO_PATH
from ...maze.problems import FIND
from ...maze.problems.find_path import FOUND, ORDER, RECURSION, STACK, UNMARK
from .searches import Marking, by_queue, by_recursion, by_stack, flood
from .variant import ONLY_WITH_NO_PATH, Sample, Variant

TELLING = (
    # No two orders leave the same marks on this one.
    Maze.of(".####.", "..G#S.", "..#...", ".#.##.", "..#...", "......"),
    # On these, no two readings of the stack do.
    Maze.of(".#..", "....", ".S..", ".G.."),
    Maze.of("...#", "....", ".#.S", "..#G"),
)
ORDERS = ["".join(order) for order in permutations(ORDER)]
NORTH_FIRST = {ORDER: "pushes north first", ORDER[::-1]: "visits north first"}
"""The orders of the pushes that "try moving up first" can mean."""
NEVER_ENTERS = (
    "every output fits a search that never enters the goal, or finds no G there: look at whether "
    "G counts as open, and is checked for before it is marked"
)
NEVER_TRUE = (
    "every output says NO PATH, with all that can be reached marked: look at whether the result "
    "of each call is returned, and whether G counts as open"
)
Answers = Callable[[Maze], Iterable[str]]


def with_plus_for_marks(maze: Maze, output: str) -> str:
    """The driver's output, with `+` on each cell that differs from the maze."""
    heading, *rows = output.replace("\r\n", "\n").removesuffix("\n").split("\n")
    if list(map(len, rows)) != list(map(len, maze.rows)):
        return output
    marked = (
        "".join(old if old == new else "+" for old, new in zip(given, row))
        for given, row in zip(maze.rows, rows)
    )
    return "\n".join([heading, *marked, ""])


def with_the_goal_put_back(maze: Maze, output: str) -> str:
    lines = Maze.of(*output.split("\n"))
    places = ((row + 1, column) for row, column in maze.places("G"))
    return "\n".join(lines.with_cells({at: "G" for at in places if lines.cell(at) == "+"}).rows)


def gives(answers: Answers, sentence: str, search: str = "") -> Variant:
    """The mistake that gives one of `answers`, whether or not it marks the goal too."""

    def fits(sample: Sample) -> bool:
        maze, output = sample.maze, with_the_goal_put_back(sample.maze, sample.output or "")
        expected = (with_the_goal_put_back(maze, answer) for answer in answers(maze))
        return any(not FIND.fault(maze, output, answer, search) for answer in expected)

    return Variant(sentence, fits)


def when(marking: Marking) -> str:
    if marking is Marking.POPPED_PUSHED_ONCE:
        return "pushes each cell only once"
    if marking is Marking.POPPED_BUT_START:
        return "leaves the start open"
    return f"marks a cell when it is {'popped' if marking.is_on_pop() else 'pushed'}"


def to_watch(order: str, marking: Marking) -> tuple[str, ...]:
    return ("--search", STACK, "--order", order) if marking is Marking.POPPED else ()


def allowed(order: str, marking: Marking) -> Variant:
    answers = partial(by_stack, order=order, marking=marking)
    return gives(answers, f"a stack that {NORTH_FIRST[order]}, and {when(marking)}")._replace(
        allowed_answer=lambda maze: next(answers(maze)), watch_options=to_watch(order, marking)
    )


def other_stack(order: str, marking: Marking) -> Variant:
    answers = partial(by_stack, order=order, marking=marking)
    if order not in NORTH_FIRST:
        sentence = f"every output is right for pushes in the order {order}, but the statement has "
        sentence += f"{ORDER}: look at the order of your pushes"
    elif marking is Marking.POPPED:
        sentence = "every output fits a search that visits north first, as the recursion does, but "
        sentence += "our statement's stack pushes north first: look at the order of your pushes"
    else:
        sentence = f"every output fits a stack that {NORTH_FIRST[order]} and {when(marking)}; "
        sentence += "ours pushes north first, marks a cell when it is popped, and may push it twice"
    return gives(answers, sentence)._replace(watch_options=to_watch(order, marking))


def other_recursion(search: str, order: str, asked: str) -> Variant:
    answers = partial(by_recursion, order=order, dead_end="x" if search == UNMARK else "+")
    if order == ORDER:
        sentence = f"every output is that of another search, and fits with --search {search}"
    else:
        other = "" if search == asked else f" with --search {search}"
        sentence = f"every output is right for the order {order}{other}, but the statement has "
        sentence += f"{ORDER}: look at the order of your four calls"
    # A stack takes its last push first, so it marks what the reversed recursion marks.
    if (search, order) == (RECURSION, ORDER[::-1]):
        sentence += "; a program with an explicit stack fits with --search stack"
    options = (*(("--search", search) if search == UNMARK else ()), "--order", order)
    return gives(answers, sentence, search)._replace(watch_options=options)


def of_the_stack(by_handout: bool) -> Iterator[Variant]:
    for order, marking in product(ORDERS, Marking):
        if order in NORTH_FIRST and by_handout:
            yield allowed(order, marking)
        elif (order, marking) != (ORDER, Marking.POPPED):
            yield other_stack(order, marking)
    yield gives(
        by_queue, "every output fits a queue, and not a stack: take the cell that was added last"
    )
    for order, marking in product(NORTH_FIRST, Marking):
        yield gives(
            partial(by_stack, order=order, marking=marking, stops_early=True),
            "every output fits a search that stops when it pushes the goal: check for the goal "
            "only when you pop a cell",
        )


def of_the_recursion(search: str) -> Iterator[Variant]:
    ours = partial(by_recursion, order=ORDER, dead_end="x" if search == UNMARK else "+")
    yield from (other_recursion(search, order, search) for order in ORDERS[1:])
    yield gives(
        partial(ours, stops_early=True),
        "every output fits a search that can stop beside the goal, with earlier directions "
        "untried: check for the goal only at the start of its own call",
        search,
    )
    yield gives(
        partial(ours, marks_start=False),
        "every output fits a search that enters the start again: mark it like any other cell",
        search,
    )


def of_any_search(search: str, right: list[Answers]) -> Iterator[Variant]:
    """`right` are the searches that would pass."""
    look = "look at what follows your check for the goal"
    yield Variant(
        f"every output fits a search that goes on after the goal is found: {look}", goes_on
    )
    yield gives(partial(flood, can_find=False), NEVER_ENTERS if search == STACK else NEVER_TRUE)
    yield Variant(
        "every output has marks on the path alone: the statement never opens a dead end again",
        opens_dead_ends,
    )
    for answers in right:
        yield gives(
            partial(saying_no_path, answers),
            f"every mark is right, but it never says that it found the goal: {look}",
            search,
        )
        yield only_if_goal_is_marked(
            gives(answers, f"every output is right but for a mark on the goal: {look}", search)
        )
    yield ONLY_WITH_NO_PATH


def goes_on(sample: Sample) -> bool | None:
    """It may then forget that it found the goal, which alone does not show that it did."""
    if gives(partial(flood, can_find=True), "").fits(sample):
        return True
    return None if gives(partial(flood, can_find=False), "").fits(sample) else False


def opens_dead_ends(sample: Sample) -> bool | None:
    """That can take too long for any output, and with no path it opens the start too."""
    if sample.output is None or not sample.has_a_path():
        return None
    answer = next(by_recursion(sample.maze, ORDER, dead_end="."))
    return not FIND.fault(sample.maze, sample.output, answer)


def saying_no_path(answers: Answers, maze: Maze) -> list[str]:
    return [answer.replace(FOUND, NO_PATH) for answer in answers(maze)]


def only_if_goal_is_marked(variant: Variant) -> Variant:
    def fits(sample: Sample) -> bool | None:
        is_marked = "G" not in (sample.output or "G")
        return variant.fits(sample) and (is_marked or sample.is_right)

    return variant._replace(fits=fits)


def has_another_mark(search: str, sample: Sample) -> bool:
    output = with_plus_for_marks(sample.maze, sample.output or "")
    is_unmarking = "x" in (sample.output or "") and search != STACK
    return not is_unmarking and not FIND.fault(sample.maze, output, sample.answer, search)


def variants(search: str, by_handout: bool) -> Iterator[Variant]:
    right: list[Answers] = [lambda maze: [FIND.answer(maze, search)]]
    if search == STACK and by_handout:
        right = [partial(by_stack, order=o, marking=m) for o, m in product(NORTH_FIRST, Marking)]
    yield from of_the_stack(by_handout) if search == STACK else of_the_recursion(search)
    yield from of_any_search(search, right)
    if search == UNMARK or not by_handout:
        other = RECURSION if search == UNMARK else UNMARK
        yield from (other_recursion(other, order, search) for order in ORDERS)
    if search != UNMARK and not by_handout:
        yield Variant(
            "every output is right but for its mark, which our statement wants to be +",
            partial(has_another_mark, search),
        )
