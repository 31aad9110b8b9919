#!/usr/bin/env python3
"""Writes the problems as Kattis problem packages, in the legacy format that DOMjudge imports too.

The folders are DIR/mirrorpath, DIR/findpath and DIR/shortestpath. Running it again updates them and
keeps their licence. It overwrites no file that it did not write, or that has been edited since.
"""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path

from support.base.arguments import Parser
from support.base.main import run_main
from support.base.terminal import printable
from support.maze.problems import PROBLEMS
from support.package import contents, settings
from support.package.folder import Update


def licence_name(text: str) -> str:
    """The format's spelling of a licence, so that CC-BY-SA is `cc by-sa`."""
    for name in settings.LICENSES:
        if re.split("[ -]", name) == re.split("[ -]", text.lower()):
            return name
    raise argparse.ArgumentTypeError(f"{text!r} is none of {', '.join(settings.LICENSES)}")


def owner_name(text: str) -> str:
    if not (text.strip() and text.isprintable()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a name on one line")
    return text


def main() -> int:
    parser = Parser(__doc__)
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR")
    add("programs", nargs="*", default=[], metavar="PROGRAM", help="default: all three")
    add("--license", type=licence_name, help=f"one of: {', '.join(settings.LICENSES)}")
    add("--rights-owner", type=owner_name, metavar="NAME", help="who grants the licence")
    # Intermixed parsing lets an option stand between DIR and PROGRAM, but it ignores "--".
    options = parser.parse_args() if "--" in sys.argv else parser.parse_intermixed_args()
    if unknown := set(options.programs) - set(PROBLEMS):
        parser.error(f"{min(unknown)!r} is none of {', '.join(PROBLEMS)}")
    # Every package is checked before any is changed.
    updates = []
    for program in dict.fromkeys(options.programs or PROBLEMS):
        files = contents.files_of(PROBLEMS[program])
        update = Update(options.folder / program.replace("-", ""), files)
        update.keep_or_set_rights(options.license, options.rights_owner)
        updates.append(update)
    for update in updates:
        update.write()
        sys.stdout.write(f"{printable(update.folder)}\n")
    return 0


if __name__ == "__main__":
    run_main(main)
