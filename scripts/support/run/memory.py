"""The cap of --memory. It is on what a solver holds. A cap on its address space would fail Java,
and any thread, for memory that they reserve and never use."""

from __future__ import annotations

import os
import re

from . import system

JAVA_ITSELF = 64 << 20
REFUSAL = re.compile(
    r"java\.lang\.OutOfMemoryError|^MemoryError|std::bad_alloc|memory allocation of \d+ bytes",
    re.MULTILINE,
)


def java_variables(cap: int) -> dict[str, str]:
    """Unless it knows of the cap, Java lets garbage pile up far beyond it."""
    heap = max(cap - JAVA_ITSELF - cap // 8, cap // 4, 8 << 20)
    options = os.environ.get("JAVA_TOOL_OPTIONS", "")
    return {"JAVA_TOOL_OPTIONS": f"{options} -Xmx{heap >> 20}m".lstrip()}


def without_notice(stderr: str) -> str:
    """Java begins by saying that it saw the variable."""
    return re.sub(r"\APicked up JAVA_TOOL_OPTIONS.*\n", "", stderr)


def is_refusal(stderr: str) -> bool:
    return bool(REFUSAL.search(stderr))


def is_past(cap: int | None, peak_bytes: int | None) -> bool:
    """For a peak that was too brief to be seen while it lasted."""
    return bool(cap and peak_bytes and peak_bytes > max(cap, system.own_peak_bytes()))
