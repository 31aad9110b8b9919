"""What running a solver needs from Unix or from Windows alone."""

from __future__ import annotations

import contextlib
import functools
import glob
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator

LEAST_STACK, MOST_STACK, STACK_PER_CELL = 256 << 20, 1 << 30, 4 << 10
JUDGES_STACK, NEEDED_PER_CELL = 64 << 20, 1 << 10

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    FAULTS = {0xC0000005: "access violation", 0xC00000FD: "stack overflow"}

    def how_it_ended(status: int, maze_bytes: int) -> str:
        if status in FAULTS:
            return f"exit status {status:#x} ({FAULTS[status]})"
        return f"exit status {status}"

    def stack_raiser(maze_bytes: int) -> Callable[[], None] | None:
        """On Windows the linker fixes a program's stack."""
        return None

    def wait(child: subprocess.Popen[bytes]) -> int | None:
        child.wait()
        return None

    def own_peak_bytes() -> int:
        return 0

    def processor_seconds(child: subprocess.Popen[bytes]) -> float | None:
        return None

    def resident_bytes(child: subprocess.Popen[bytes]) -> int:
        return 0

    def ask_for_dump(child: subprocess.Popen[bytes], command: str) -> bool:
        return False

    @contextlib.contextmanager
    def stopping_all_of(child: subprocess.Popen[bytes]) -> Iterator[None]:
        """A job object holds the process, and all that it starts from then on."""
        kernel, terminate_and_set_quota = ctypes.WinDLL("kernel32"), 0x101
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        process = HANDLE(kernel.OpenProcess(terminate_and_set_quota, False, child.pid))
        kernel.AssignProcessToJobObject(job, process)
        try:
            yield
        finally:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(process)
            kernel.CloseHandle(job)
            child.kill()

else:
    import resource
    from resource import RLIM_INFINITY, RLIMIT_STACK

    PEAK_UNIT = 1 if sys.platform == "darwin" else 1024
    # A parent that ignores this signal would hide every exit status from us.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)

    def how_it_ended(status: int, maze_bytes: int) -> str:
        ending = f"exit status {status}"
        if status < 0:
            name = next((f" ({known.name})" for known in signal.Signals if known == -status), "")
            ending = f"signal {-status}{name}"
        # A shell reports the signal that ended its child as 128 more.
        is_segfault = status in (-signal.SIGSEGV, 128 + signal.SIGSEGV)
        is_set_by_the_linker = sys.platform == "darwin"
        if not is_segfault or is_set_by_the_linker:
            return ending
        stack = solver_stack_limits(maze_bytes)[0]
        if stack == RLIM_INFINITY:
            return f"{ending}; its stack had no limit"
        return f"{ending}; its stack limit was {stack / (1 << 20):.0f} MiB"

    def stack_wanted(maze_bytes: int) -> int:
        """It grows with the maze, so that endless recursion on a small one crashes soon. Each new
        thread reserves as much. So under ulimit it is a sixteenth of the memory, or up to a third
        if the maze may need it."""
        wanted = min(MOST_STACK, LEAST_STACK + STACK_PER_CELL * maze_bytes)
        needed = max(JUDGES_STACK, NEEDED_PER_CELL * maze_bytes)
        for kind in resource.RLIMIT_AS, resource.RLIMIT_DATA:
            if (memory := resource.getrlimit(kind)[0]) != RLIM_INFINITY:
                wanted = min(wanted, max(memory // 16, min(needed, memory // 3)))
        return wanted

    def solver_stack_limits(maze_bytes: int) -> tuple[int, int]:
        """The soft and the hard limit for a solver. The system may refuse, so they are tried."""
        soft, hard = own = resource.getrlimit(RLIMIT_STACK)
        wanted = stack_wanted(maze_bytes)
        most = wanted if hard == RLIM_INFINITY else min(hard, wanted)
        if soft == RLIM_INFINITY or soft >= most:
            return own
        try:
            resource.setrlimit(RLIMIT_STACK, (most, hard))
        except (ValueError, OSError):
            return own
        resource.setrlimit(RLIMIT_STACK, own)
        return most, hard

    def stack_raiser(maze_bytes: int) -> Callable[[], None] | None:
        """What a child runs before it becomes the solver. No compiler must inherit the limit."""
        limits = solver_stack_limits(maze_bytes)
        if limits == resource.getrlimit(RLIMIT_STACK):
            return None
        return functools.partial(resource.setrlimit, RLIMIT_STACK, limits)

    def wait(child: subprocess.Popen[bytes]) -> int | None:
        """Waits for the child, and returns the most memory that it held, in bytes."""
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        return usage.ru_maxrss * PEAK_UNIT

    def own_peak_bytes() -> int:
        """A child starts as a copy of this script, so up to this much of its peak may be ours."""
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * PEAK_UNIT

    def all_processes() -> list[int]:
        if os.path.isdir("/proc/self"):
            names = os.listdir("/proc")
        else:
            names = subprocess.getoutput("/bin/ps -A -o pid=").split()
        return [int(name) for name in names if name.isdecimal()]

    def session_of(child: subprocess.Popen[bytes]) -> set[int]:
        """The child leads a session, which holds even the process groups that `timeout` makes."""
        members = set()
        for pid in all_processes():
            with contextlib.suppress(ProcessLookupError, PermissionError):
                if os.getsid(pid) == child.pid:
                    members.add(pid)
        return members

    def family_of(child: subprocess.Popen[bytes]) -> list[int]:
        """Its session, and where /proc tells it, their descendants in other sessions."""
        members = sorted(session_of(child))
        for pid in members:
            for listing in glob.glob(f"/proc/{pid}/task/*/children"):
                members += set(map(int, read_proc(listing).split())) - set(members)
        return members

    def read_proc(path: str) -> bytes:
        """Nothing if the process has ended."""
        with contextlib.suppress(OSError), open(path, "rb") as file:
            return file.read()
        return b""

    def processor_seconds(child: subprocess.Popen[bytes]) -> float | None:
        """Of the running child and all that it started, where /proc tells it."""
        stats = [read_proc(f"/proc/{pid}/stat") for pid in family_of(child)]
        # After the name come the user and system times, its own and its dead children's.
        ticks = [int(field) for stat in stats for field in stat.rpartition(b")")[2].split()[11:15]]
        return sum(ticks) / os.sysconf("SC_CLK_TCK") if ticks else None

    def resident_bytes(child: subprocess.Popen[bytes]) -> int:
        """The memory that the running child, and all that it started, now hold."""
        if not os.path.isdir("/proc/self"):
            pids = ",".join(map(str, session_of(child)))
            sizes = subprocess.getoutput(f"/bin/ps -o rss= -p {pids}").split()
            return sum(int(size) << 10 for size in sizes if size.isdecimal())
        counts = [read_proc(f"/proc/{pid}/statm").split() for pid in family_of(child)]
        return sum(int(pages[1]) for pages in counts if pages) * resource.getpagesize()

    def ask_for_dump(child: subprocess.Popen[bytes], command: str) -> bool:
        """Java and Python each have a signal on which they print the lines that are running."""
        name = os.path.basename(command)
        if name != "java" and not name.startswith(("python", "pypy")):
            return False
        # In a sandbox, the child is not the solver itself.
        start = os.fsencode(command) + b"\0"
        running = (p for p in family_of(child) if read_proc(f"/proc/{p}/cmdline").startswith(start))
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.kill(next(running, child.pid), signal.SIGQUIT if name == "java" else signal.SIGINT)
        return True

    @contextlib.contextmanager
    def stopping_all_of(child: subprocess.Popen[bytes]) -> Iterator[None]:
        try:
            yield
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
            stopped: set[int] = set()
            while running := session_of(child) - stopped:
                for pid in running:
                    with contextlib.suppress(ProcessLookupError, PermissionError):
                        os.kill(pid, signal.SIGKILL)
                stopped |= running
