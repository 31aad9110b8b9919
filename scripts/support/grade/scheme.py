"""The cases that count. A fault in the teacher's own files stops everything here, before it can
cost anyone a mark."""

from __future__ import annotations

import contextlib

from ..base.errors import Mistake
from ..base.terminal import note
from ..build.request import METHOD, PROGRAM
from ..judge import audit, cases
from ..judge.cases import Case
from ..judge.plan import Plan, ignore
from ..maze.printed import NO_PATH
from ..maze.problems import SHORTEST


class Scheme:
    def __init__(self, plan: Plan) -> None:
        self.plan, request = plan, plan.request
        self.searches = list(request.searches or request.problem.searches[:1])
        for path in request.course:
            if not path.exists():
                raise Mistake(f"{path} is not a file or a folder")
        self.by_search = {search: plan.cases(search, note) for search in self.searches}
        # With no --search, a class of the lab is tested for the search that its name stands for.
        if not request.searches and request.kind != PROGRAM:
            for search in set(request.problem.method.classes.values()) - set(self.searches):
                with contextlib.suppress(Mistake):
                    self.by_search[search] = plan.cases(search, ignore)
        for found in self.by_search.values():
            for case in found:
                audit.check(cases.generate(case), self.searches)

        self.unfair_to_a_method: list[Case] = []
        """The homework never mentions a maze with no path."""
        if request.problem is SHORTEST and not plan.is_exact and request.kind != PROGRAM:
            self.unfair_to_a_method = list(filter(has_no_path, self.by_search[self.searches[0]]))
            if not self.cases(self.searches[0], is_method=True):
                raise Mistake("no case has a path, so none counts for a method; add --exact")

    def cases(self, search: str, is_method: bool) -> list[Case]:
        if search not in self.by_search:
            raise Mistake(f"there are no cases for the search {search}")
        left_out = self.unfair_to_a_method if is_method else []
        return [case for case in self.by_search[search] if case not in left_out]

    def usual_cases(self) -> dict[str, list[Case]]:
        """Those of each search, before anything is known of the submission."""
        is_method = self.plan.request.kind == METHOD
        return {search: self.cases(search, is_method) for search in self.searches}

    def points(self) -> int:
        return sum(map(len, self.usual_cases().values()))

    def remark(self) -> str:
        count = len(self.unfair_to_a_method)
        what = "1 case with no path does" if count == 1 else f"{count} cases with no path do"
        return f"{what} not count for a method; --exact counts all" if count else ""


def has_no_path(case: Case) -> bool:
    if case.is_generated:
        return cases.read_answer(case.saved[0]).strip() == NO_PATH
    return case.problem.quick_answer(audit.maze_of(case), "").strip() == NO_PATH
