"""As root, students' code is compiled and run as a user who owns nothing. Unix only."""

from __future__ import annotations

import contextlib
import grp
import os
import pwd
import random
import resource
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from ..base.errors import Mistake
from ..run.sandbox import Sandbox

assert sys.platform != "win32"

SPARE_IDS = range(40_000, 60_000)
MOST_THREADS, MOST_FILE_BYTES = 1024, 256 << 20
PASSED_ON = ("PATH", "LANG", "LC_ALL", "LC_CTYPE", "JAVA_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN")
"""The rest of the environment may hold secrets."""


class Guest(Sandbox):
    def __init__(self, user: int, home: Path) -> None:
        super().__init__(home)
        self.user = user
        self.let_write(home)

    def tool(self, name: str, language: str) -> str:
        ours = super().tool(name, language)
        with acting_as(self.user):
            theirs = shutil.which(name)
        if not theirs:
            raise Mistake(f"only root can run {ours}; install {language} for all users")
        return os.path.abspath(theirs)

    def python(self) -> str:
        with acting_as(self.user):
            can_run_ours = os.access(sys.executable, os.X_OK) and os.access(os.__file__, os.R_OK)
        return sys.executable if can_run_ours else self.tool("python3", "Python")

    def environment(self) -> dict[str, str]:
        passed_on = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        return {**passed_on, "HOME": str(self.home), "TMPDIR": str(self.home)}

    def let_read(self, folder: Path) -> None:
        for path in [folder, *folder.rglob("*")]:
            os.chown(path, -1, self.user)
            path.chmod(0o750 if path.is_dir() else 0o640)

    def let_write(self, folder: Path) -> None:
        os.chown(folder, self.user, self.user)
        folder.chmod(0o700)

    def enter(self) -> None:
        for stream in range(3):  # Or it could not open /dev/stdin and the like.
            os.fchown(stream, self.user, self.user)
        lower_limit(resource.RLIMIT_NPROC, MOST_THREADS)
        lower_limit(resource.RLIMIT_FSIZE, MOST_FILE_BYTES)
        os.setgroups([])
        os.setgid(self.user)
        os.setuid(self.user)

    def stop_all(self) -> None:
        """To a user who is not root, process -1 means all processes of that user."""
        run_as(self.user, "kill -KILL -1")


def lower_limit(kind: int, most: int) -> None:
    now = resource.getrlimit(kind)[1]
    if now == resource.RLIM_INFINITY or now > most:
        resource.setrlimit(kind, (most, most))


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
    """A number that names no user or group, and that no process has. It needs no sandbox."""
    if os.geteuid() != 0 or not hasattr(os, "setresuid"):  # macOS lacks it.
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


@contextlib.contextmanager
def acting_as(user: int) -> Iterator[None]:
    """To ask the system what the guest may do."""
    users, groups, extra_groups = os.getresuid(), os.getresgid(), os.getgroups()
    try:
        os.setgroups([])
        os.setresgid(user, user, groups[2])
        os.setresuid(user, user, 0)
        yield
    finally:
        os.setresuid(*users)
        os.setresgid(*groups)
        os.setgroups(extra_groups)


def can_reach(user: int, path: Path) -> bool:
    uses = (os.R_OK, os.W_OK, os.X_OK) if path.is_dir() else (os.R_OK, os.W_OK)
    with acting_as(user):
        return any(os.access(path, use) for use in uses)
