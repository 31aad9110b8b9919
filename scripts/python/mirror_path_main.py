"""Runs TopCoder's MirrorPath.path, from the file that is named, on standard input.

What the method prints goes to standard error.
"""

import contextlib
import os
import runpy
import sys

if __name__ == "__main__":
    solver = sys.argv[1]
    sys.path[0] = os.path.dirname(os.path.abspath(solver))  # For the solver's own imports.
    maze = tuple(sys.stdin.read().split())
    with contextlib.redirect_stdout(sys.stderr):
        rows = runpy.run_path(solver)["MirrorPath"]().path(maze)
    print("\n".join(rows))
