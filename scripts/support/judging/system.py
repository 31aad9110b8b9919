"""The little that running a solver needs from Unix or from Windows alone."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Iterator

STACK_BYTES = 1 << 30
WINDOWS_FAULTS = {0xC0000005: "access violation", 0xC00000FD: "stack overflow"}


def how_it_ended(status: int) -> str:
    if status < 0:
        name = next((f" ({known.name})" for known in signal.Signals if known == -status), "")
        return f"signal {-status}{name}"
    if status in WINDOWS_FAULTS:
        return f"exit status {status:#x} ({WINDOWS_FAULTS[status]})"
    return f"exit status {status}"


if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    def raise_stack_limit() -> None:
        """On Windows the linker fixes a program's stack."""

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

    def raise_stack_limit() -> None:
        """Children inherit it. It is finite, so that endless recursion crashes soon."""
        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        most = STACK_BYTES if hard == resource.RLIM_INFINITY else min(hard, STACK_BYTES)
        if soft != resource.RLIM_INFINITY and soft < most:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_STACK, (most, hard))

    @contextlib.contextmanager
    def stopping_all_of(child: subprocess.Popen[bytes]) -> Iterator[None]:
        """The child leads a process group of its own."""
        try:
            yield
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
