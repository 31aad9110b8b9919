"""Shuts students' code in. It sees the system's programs, the toolchains that it was given and the
folders that it was let into. It has no network, and sees no other process. Linux only."""

from __future__ import annotations

import functools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ..base.errors import Mistake
from . import guest, process
from .command import Command

assert sys.platform != "win32"

SYSTEM = ("usr", "bin", "sbin", "lib", "lib64", "etc/alternatives", "etc/java*", "etc/ld.so.cache")
TOOLCHAIN = ("bin", "conf", "include", "lib", "lib64", "libexec", "*-linux-gnu", "pyvenv.cfg")
"""What a compiler needs of the folder in which it is installed."""
TMP, TMP_BYTES = Path("/tmp"), 256 << 20
UNSHARED = [f"--unshare-{kind}" for kind in ("ipc", "pid", "net", "uts", "cgroup-try")]
FIRST_PROCESS = ["/bin/sh", "-c", '"$@"; exit', "sh"]
"""Everything ends with this one. bubblewrap's own would lose the solver's peak memory, and the
solver in its place would be deaf to signals."""

APPARMOR = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
UBUNTU_PROFILE = "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict"


class Bubblewrap(guest.Limited):
    """Nothing in `private` is seen, even if it lies in a folder that is shown. Root needs a `user`,
    or the cap on processes would not hold, and the code would own the files in /dev."""

    def __init__(self, user: int | None, private: Iterable[Path]) -> None:
        super().__init__(user, TMP)
        self.private = {path.resolve() for path in (*private, Path(tempfile.gettempdir()))}
        self.shown = {path for pattern in SYSTEM for path in Path("/").glob(pattern)}
        self.writable: set[Path] = set()

    def tool(self, name: str, language: str) -> str:
        found = Path(super().tool(name, language))
        if language == "Rust":
            found = real_rustc(found)
        # A link may tell a compiler what to be, as clang++ does.
        return self.show_program(found.resolve() if found.resolve().name == found.name else found)

    def python(self) -> str:
        is_virtual = sys.prefix != sys.base_prefix
        self.show_toolchain(Path(sys.base_prefix))
        return self.show_program(
            Path(sys.executable) if is_virtual else Path(sys.executable).resolve()
        )

    def show_program(self, path: Path) -> str:
        for file in path, path.resolve():
            if file.parent.name == "bin":
                self.show_toolchain(file.parents[1])
            self.show(file)
        return str(path)

    def show_toolchain(self, folder: Path) -> None:
        if folder != Path.home():
            for pattern in TOOLCHAIN:
                for part in folder.glob(pattern):
                    self.show(part)

    def show(self, path: Path) -> None:
        if not self.is_seen(path):
            self.shown.add(path)

    def is_seen(self, path: Path) -> bool:
        """The nearest folder round it that is shown or private decides."""
        deciding = (one for one in (path, *path.parents) if one in self.shown | self.private)
        return next(deciding, None) in self.shown - self.private

    def let_read(self, folder: Path) -> None:
        super().let_read(folder)
        self.show(folder)

    def let_write(self, folder: Path) -> None:
        super().let_write(folder)
        self.writable.add(folder)

    def environment(self) -> dict[str, str]:
        toolchains = sorted(str(path) for path in self.shown if path.name == "bin")
        return {**super().environment(), "PATH": os.pathsep.join([guest.SYSTEM_PATH, *toolchains])}

    def wrapped(self, words: list[str], folder: Path | None, is_solver: bool) -> list[str]:
        """A solver cannot write where it was built, so nothing lasts from one maze to the next."""
        options = [*UNSHARED, "--die-with-parent", "--as-pid-1", "--cap-drop", "ALL"]
        options += ["--proc", "/proc", "--dev", "/dev", "--chdir", str(folder or TMP)]
        if self.user:
            options += ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
        for scratch in str(TMP), "/dev/shm":
            options += ["--perms", "1777"] if self.user else []
            options += [*size_of_tmp(), "--tmpfs", scratch]
        options += self.mounts(self.writable & {folder} if is_solver else self.writable)
        return [bwrap(), *options, "--", *FIRST_PROCESS, *super().wrapped(words, folder, is_solver)]

    def mounts(self, writable: set[Path]) -> list[str]:
        """Each folder comes before what lies in it. Without --dir, only root could enter it."""
        mounts = {path: ["--ro-bind-try", path, path] for path in self.shown | self.writable}
        mounts |= {path: ["--bind-try", path, path] for path in writable}
        read_only = [Path("/"), Path("/dev")]
        for path in self.private - self.shown:
            if os.path.isdir(path) and self.is_seen(path.parent):
                mounts[path] = ["--tmpfs", path]
                read_only.append(path)
            elif os.path.exists(path) and self.is_seen(path.parent):
                mounts[path] = ["--ro-bind", os.devnull, path]
        words = [word for path in sorted(mounts) for word in ["--dir", path.parent, *mounts[path]]]
        words += [word for path in read_only for word in ("--remount-ro", path)]
        return list(map(str, words))

    def status(self, status: int, stderr: str) -> int:
        """The shell reports a signal as 128 more."""
        return (
            128 - status
            if status - 128 in signal.valid_signals()
            else super().status(status, stderr)
        )

    def check(self) -> None:
        """Tries it once, and says what this system needs if that fails."""
        trial = Command(["/bin/sh", "-c", "/bin/true; exit"], self)
        bwrap()
        try:
            run = process.run(trial, b"", process.Limits(60, 1 << 20), is_solver=True)
        except Mistake as mistake:
            raise Mistake(f"{mistake}; {remedy()}") from None
        if run.status:
            raise Mistake(f"the sandbox did not start: {run.stderr.strip()}; {remedy()}")


def remedy() -> str:
    if os.path.exists("/.dockerenv") or os.path.exists("/run/.containerenv"):
        return "start the container with --privileged"
    if APPARMOR.exists() and APPARMOR.read_bytes().strip() == b"1":
        return f"run `sudo apt install apparmor-profiles && sudo apparmor_parser {UBUNTU_PROFILE}`"
    return "allow user namespaces, as by `sudo sysctl user.max_user_namespaces=10000`"


def bwrap() -> str:
    if not (path := shutil.which("bwrap")):
        raise Mistake("bubblewrap is missing; run `sudo apt install bubblewrap`, or dnf for apt")
    return os.path.abspath(path)


def output_of(*words: str | Path) -> str:
    return os.fsdecode(subprocess.run(words, capture_output=True, check=False).stdout).strip()


@functools.cache
def size_of_tmp() -> list[str]:
    """An older bubblewrap, such as that of Ubuntu 22.04, cannot set it."""
    return ["--size", str(TMP_BYTES)] if "--size" in output_of(bwrap(), "--help") else []


@functools.cache
def real_rustc(found: Path) -> Path:
    """The one on the PATH may be rustup, which needs the user's home."""
    real = Path(output_of(found, "--print", "sysroot"), "bin", "rustc")
    return real if real.is_absolute() and real.exists() else found
