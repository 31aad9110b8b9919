"""Which outputs pass."""

from random import Random

from harness import FIND, SHORTEST, CaseTest

# isort: split
from support.judge import stress
from support.maze.problems import PROBLEMS

SEARCHES = [(problem, search) for problem in PROBLEMS.values() for search in problem.searches]
CHARACTERS = "#.SG+xsf* |-/`UDLRNO\t\r\n\0"


def is_listed(search, answer, at, new):
    """Whether the docs let `new` stand for one character of a right answer."""
    if at == len(answer) - 1:
        return new in " \t\r"
    unmarks_the_start = search == "unmark" and answer.startswith("NO PATH")
    return answer[at] == "S" and (new == "+" or (new == "x" and unmarks_the_start))


class Verdicts(CaseTest):
    def test_one_changed_character_is_wrong_unless_the_docs_list_it(self):
        random = Random(1)
        for problem, search in SEARCHES:
            for maze in stress.mazes(problem, 40, 6, random):
                answer = problem.answer(maze, search)
                for at, old in enumerate(answer):
                    for new in CHARACTERS.replace(old, ""):
                        output = answer[:at] + new + answer[at + 1 :]
                        passes = problem.fault(maze, output, answer, search) is None
                        self.assertEqual(passes, is_listed(search, answer, at, new), output)

    def test_an_output_cannot_move_the_start(self):
        for output in r"FOUND\nSSG", r"FOUND\n+SG":
            self.assertRegex(self.on_one(f"printf '{output}'"), "^WA")

    def test_the_start_is_found_in_any_form_of_maze(self):
        for maze in ".S\n#G\n", "Sample\r\n2 2\r\n\r\n . s\r\n # g\r\n", "., S\n\n#, G":
            for form in maze.encode(), maze.encode("utf-16"):
                self.on_case(FIND, form, "FOUND\n.+\n#G", "--", "printf", "FOUND\n.S\n#G", status=0)

    def test_a_byte_order_mark_may_come_first(self):
        for program, maze, saved in (FIND, "SG\n", "FOUND\nSG\n"), (SHORTEST, "sf\n", "R\n"):
            for encoding in "utf-8-sig", "utf-16":
                self.write("output", saved.encode(encoding))
                self.on_case(program, maze, saved, "--", "cat", "output", status=0)

    def test_line_ends_and_a_chatty_stderr_do_not_matter(self):
        self.assertRegex(self.on_one(r"seq 500000 >&2; printf 'FOUND \r\n++G'", 0), "^AC")

    def test_wrong_answers(self):
        for output in (
            "",
            "FOUND",
            "FOUND\nS++",
            "FOUND\nx+G",
            "FOUND\n.+G",
            "FOUND\nS+G\nmore",
            *(f"FOUND{end}S+G" for end in "\f\v\r\x1c\u2028"),
        ):
            self.assertRegex(self.on_one(f"echo '{output}'"), "^WA")
        self.assertRegex(self.on_one(r"printf '\377\033[2J'"), r"(?s)^WA.*\\x1b\[2J")
