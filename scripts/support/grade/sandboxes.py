"""What the students' code is shut in, and what it is kept from."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Callable
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import CACHE, ROOT
from ..run.sandbox import Sandbox
from .scheme import Scheme

if sys.platform == "linux":
    from ..run import bubblewrap, guest

NewSandbox = Callable[[Path], Sandbox]
"""Makes one for a submission, given an empty folder."""


def choose(
    scheme: Scheme, private: list[Path], is_trusted: bool, is_guest: bool = False
) -> NewSandbox:
    if is_trusted:
        return Sandbox
    check_the_course(scheme, private)
    # Only its jars are copied. Any other library would be a compile error for the whole class.
    for entry in os.environ.get("CLASSPATH", "").split(os.pathsep):
        if entry not in ("", os.curdir) and not entry.endswith(".jar"):
            raise Mistake(f"the students' code cannot see {entry}; use --with, and unset CLASSPATH")
    try:
        return start([*private, *secrets(scheme), Path.cwd(), Path.home()], is_guest)
    except Mistake as mistake:
        raise Mistake(f"{mistake}. For code that you trust, add --no-sandbox") from None


def secrets(scheme: Scheme) -> list[Path]:
    """Each file of a case is named too, since it may be a link."""
    cases = [case for found in scheme.by_search.values() for case in found]
    folders = [*filter(None, [scheme.plan.own_cases]), *scheme.plan.hidden, ROOT, CACHE]
    return folders + [path for case in cases for path in (case.input, *case.saved)]


def check_the_course(scheme: Scheme, private: list[Path]) -> None:
    """The code gets a copy of all that --with names."""
    for root in scheme.plan.request.course:
        for path in private + secrets(scheme):
            if path.resolve().is_relative_to(root.resolve()):
                advice = "name only the course's own sources and jars"
                raise Mistake(f"--with {root} would show {path} to the students' code; {advice}")


def start(private: list[Path], is_guest: bool) -> NewSandbox:
    if sys.platform != "linux":
        where = "WSL 2" if sys.platform == "win32" else "a virtual machine with Linux"
        raise Mistake(f"the sandbox needs Linux; run grade.py in {where}")
    else:
        user = guest.unused_user()
        if is_guest:
            if not user:
                raise Mistake("only root can run the code as a second user")
            return functools.partial(guest.Guest, user)
        bubblewrap.Bubblewrap(user, private).check()
        return lambda _home: bubblewrap.Bubblewrap(user, private)
