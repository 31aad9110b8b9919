"""Students' code under limits and, if we are root, as a user who owns nothing. Linux only."""

from __future__ import annotations

import contextlib
import grp
import os
import pwd
import random
import re
import resource
import shutil
import subprocess
import sys
from pathlib import Path

from ..base.errors import Mistake
from .sandbox import Sandbox

assert sys.platform != "win32"

SPARE_IDS = range(40_000, 60_000)
LIMITS = {
    "nproc": (resource.RLIMIT_NPROC, 512),  # Threads count too.
    "fsize": (resource.RLIMIT_FSIZE, 256 << 20),
    "core": (resource.RLIMIT_CORE, 0),
}
SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
PASSED_ON = ("LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH")
"""The rest of the environment may hold secrets."""
WRAPPERS_FAILURE = re.compile(r"(bwrap|setpriv|prlimit): .*")


class Limited(Sandbox):
    """With no `user`, the code runs under the user's own number."""

    def __init__(self, user: int | None, home: Path) -> None:
        super().__init__(home)
        self.user = user

    def environment(self) -> dict[str, str]:
        passed_on = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        return {**passed_on, "PATH": SYSTEM_PATH, "HOME": str(self.home), "TMPDIR": str(self.home)}

    def let_read(self, folder: Path) -> None:
        if not self.user:
            return
        for path in [folder, *folder.rglob("*")]:
            # What the guest made may be a link to a file of the user's.
            if (found := path.lstat()).st_uid != self.user and not path.is_symlink():
                os.chown(path, -1, self.user)
                path.chmod(0o750 if found.st_mode & 0o100 else 0o640)

    def let_write(self, folder: Path) -> None:
        if self.user:
            os.chown(folder, self.user, os.getegid())
            folder.chmod(0o770)

    def wrapped(self, words: list[str], folder: Path | None, is_solver: bool) -> list[str]:
        as_user = ["setpriv", f"--reuid={self.user}", f"--regid={self.user}", "--clear-groups"]
        limits = [f"--{name}={within_ours(*limit)}" for name, limit in LIMITS.items()]
        return [*(as_user if self.user else []), "prlimit", *limits, "--", *words]

    def status(self, status: int, stderr: str) -> int:
        if status and (failure := WRAPPERS_FAILURE.match(stderr)):
            raise Mistake(f"the sandbox did not start: {failure[0]}")
        return status

    def enter(self) -> None:
        if self.user:
            for stream in range(3):  # Or it could not open /dev/stdin and the like.
                os.fchown(stream, self.user, self.user)


class Guest(Limited):
    """For a container that holds one submission, and in which bubblewrap cannot start. Only the
    modes of files keep the code out of them."""

    def __init__(self, user: int, home: Path) -> None:
        super().__init__(user, home)
        self.let_write(home)

    def tool(self, name: str, language: str) -> str:
        if not (path := shutil.which(name, path=SYSTEM_PATH)):
            raise Mistake(f"{name} is not installed for all users, so {language} cannot be run")
        return path

    def python(self) -> str:
        return self.tool("python3", "Python")

    def stop_all(self) -> None:
        """To a user who is not root, process -1 means all processes of that user."""
        assert self.user
        run_as(self.user, "kill -KILL -1")


def within_ours(kind: int, wanted: int) -> int:
    ours = resource.getrlimit(kind)[1]
    return wanted if ours == resource.RLIM_INFINITY else min(ours, wanted)


def run_as(user: int, line: str) -> None:
    subprocess.run(
        ["/bin/sh", "-c", line],
        user=user,
        group=user,
        extra_groups=[],
        cwd="/",
        env={},
        capture_output=True,
        check=False,
    )


def unused_user() -> int | None:
    """A number that names no user or group, and that no process has, if we may take it."""
    if os.geteuid() != 0:
        return None
    taken = {entry.pw_uid for entry in pwd.getpwall()} | {e.gr_gid for e in grp.getgrall()}
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            taken.add(process.stat().st_uid)
    user = random.choice([number for number in SPARE_IDS if number not in taken])
    try:
        run_as(user, "true")
    except OSError:  # Some containers have no user but root.
        return None
    return user
