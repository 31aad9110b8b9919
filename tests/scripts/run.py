"""run.py [NAME...] runs each test_NAME.py, or all of them, as many at once as there are cores."""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
SLOWEST = "solvers", "variants", "tracing", "grade"
"""These start first, so that no core waits at the end."""


def passes(name):
    began = time.monotonic()
    command = [sys.executable, "-m", "unittest", "--buffer", f"test_{name}"]
    done = subprocess.run(command, cwd=HERE, capture_output=True, text=True, check=False)
    ran = re.search(r"(?m)^Ran [1-9]\d* tests?", done.stderr)
    has_passed = done.returncode == 0 and bool(ran)
    report = ran[0] if has_passed else f"FAILED\n{done.stdout}{done.stderr}"
    print(f"{time.monotonic() - began:4.0f} s  test_{name}: {report}", flush=True)
    return has_passed


def main():
    names = sys.argv[1:] or [path.stem.removeprefix("test_") for path in HERE.glob("test_*.py")]
    names.sort(key=lambda name: (name not in SLOWEST, name))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = sum(pool.map(passes, names))
    print(f"files: {passed} passed, {len(names) - passed} failed")
    return passed < len(names)


if __name__ == "__main__":
    sys.exit(main())
