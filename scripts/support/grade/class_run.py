"""Grades a class. All that can be refused is checked first, and nothing is written until the last
student has a mark, so an interrupted run leaves nothing that looks complete."""

from __future__ import annotations

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import decode, write_whole
from ..base.terminal import printable, progress, say, some_of
from ..judge.plan import Plan
from . import downloads, feedback, marks, sandboxes, table
from .downloads import Submission
from .gradebook import Gradebook
from .marks import Mark
from .scheme import Scheme
from .table import Table


@dataclass
class ClassRun:
    download: Path
    students: list[str]
    """If there are any, only these are graded."""
    book: Gradebook | None
    output: Path | None
    reports: Path | None

    def grade(self, plan: Plan, is_trusted: bool) -> None:
        scheme = Scheme(plan)
        printed_to = Path(os.path.realpath("/dev/stdout"))
        book = self.book.path if self.book else None
        results = [path for path in (self.output, self.reports, book) if path]
        results += [printed_to] if os.path.isfile(printed_to) else []
        given = [*plan.request.course, *plan.hidden, *filter(None, [plan.own_cases])]
        with downloads.opened(self.download, results + given) as everyone:
            chosen = self.chosen(everyone)
            if self.book:
                self.book.check(chosen)
            private = [self.download, *results, *(p for one in everyone for p in one.files)]
            new_sandbox = sandboxes.choose(scheme, private, is_trusted)
            self.check_output(self.book.table if self.book else table.of([], scheme.searches))
            self.prepare_reports(chosen)
            given_marks = []
            for number, one in enumerate(chosen, 1):
                given_marks.append(mark := marks.grade(one, scheme, new_sandbox))
                progress()
                say(printable(f"{number} of {len(chosen)}, {one.name}: {mark.in_brief()}"))
        self.write(given_marks, scheme)

    def chosen(self, everyone: list[Submission]) -> list[Submission]:
        for wanted in self.students:
            if not any(wanted in (one.name, one.id) for one in everyone):
                names = some_of([one.name for one in everyone])
                raise Mistake(f"no submission has the name or id {wanted!r}; there are {names}")
        return [x for x in everyone if not self.students or {x.name, x.id} & set(self.students)]

    def check_output(self, empty: Table) -> None:
        """Only an earlier table of the same kind is replaced, and never by a part of the class."""
        if not (path := self.output):
            return
        is_a_stream = path.exists() and not path.is_file()
        changed = [path] if is_a_stream else [path.resolve().parent, *filter(Path.exists, [path])]
        if path.is_dir() or not all(os.access(one, os.W_OK) for one in changed):
            raise Mistake(f"cannot write {path}: give a file in a folder that you can write to")
        if not path.is_file() or not path.stat().st_size:
            return
        if self.book and path.samefile(self.book.path):
            return
        if self.students:
            raise Mistake(f"{path} would lose the other students' marks; name another file")
        if decode(path.read_bytes()).splitlines()[:1] != empty.text().splitlines()[:1]:
            raise Mistake(f"{path} is not earlier marks, so it is left alone; name another file")

    def prepare_reports(self, chosen: list[Submission]) -> None:
        if not (folder := self.reports):
            return
        if folder.resolve() == self.download.resolve():
            raise Mistake(f"{folder} holds the submissions; give the reports a folder of their own")
        for one in chosen:
            feedback.check_replaceable(folder / one.report_name)
        folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise Mistake(f"cannot write in {folder}")

    def write(self, given: list[Mark], scheme: Scheme) -> None:
        remarks = table.summary(given)
        if scheme.remark() and any(mark.is_method for mark in given):
            remarks.append(scheme.remark())
        if self.book:
            remarks += self.book.fill(given)
        result = self.book.table if self.book else table.of(given, scheme.searches)
        if self.output:
            write_whole(self.output, result.file())
        else:
            sys.stdout.buffer.write(result.text().encode())
            sys.stdout.buffer.flush()
        if self.reports:
            for mark in given:
                text = feedback.report(mark, self.book.points if self.book else None)
                write_whole(
                    self.reports / mark.submission.report_name, text.encode(errors="replace")
                )
        for line in remarks:
            say(printable(line))
