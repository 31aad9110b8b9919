#!/usr/bin/env python3
"""Writes the problems as Kattis problem packages, in the legacy format that DOMjudge imports too.

The folders are DIR/mirrorpath, DIR/findpath and DIR/shortestpath. Running it again updates them and
keeps their licence. It overwrites no file that it did not write, or that has been edited since.
"""

from __future__ import annotations

import argparse
import fnmatch
import re
import sys
from pathlib import Path
from typing import NamedTuple

from support.base.terminal import Parser, printable, run_main
from support.judge import cases
from support.maze.programs import FIND, MIRROR, PROGRAMS, ROOT, SHORTEST, SOLVERS, source
from support.package import settings, statement
from support.package.folder import Update

STATEMENTS = ROOT / "scripts" / "statements"
VALIDATOR = ROOT / "scripts" / "kattis" / "validate.py"
CHECKER = ROOT / "scripts" / "check_path.py"


class Problem(NamedTuple):
    uuid: str
    source: str
    samples: list[str]
    seconds: int
    """DOMjudge's time limit: room for the right solver in Python, and none for the slow ones."""


PROBLEMS = {
    MIRROR: Problem(
        uuid="3ee39630-b3a8-4a21-898e-105c67ae2aa8",
        source="TopCoder Single Round Match 237",
        samples=["example-1-smallest", "example-3-crossing", "example-5-many-crossings"],
        seconds=3,
    ),
    FIND: Problem(
        uuid="d450bfe8-1995-4bbe-b859-7eb659d2d7c6",
        source="COMP 151, California State University Channel Islands",
        samples=["dead-end-first", "walled-in-goal"],
        seconds=6,
    ),
    SHORTEST: Problem(
        uuid="0a3cf16e-0ffe-468c-93dc-834ec7f5a233",
        source="CSC 301 homework",
        samples=["walled-room", "no-path"],
        seconds=4,
    ),
}


def problem_yaml(program: str) -> bytes:
    # check_path.py needs no flags, but BAPCtools tests it against what they say.
    flags = "case_sensitive space_change_sensitive" if program == SHORTEST else "case_sensitive"
    lines = [
        f"name: {program.replace('-', ' ').title()}",
        f"uuid: {PROBLEMS[program].uuid}",
        f"source: {PROBLEMS[program].source}",
        "license: unknown",
        f"validation: {'custom' if program == SHORTEST else 'default'}",
        f"validator_flags: {flags}",
        "limits:",
        "  time_multiplier: 3",
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def case_files(program: str) -> dict[str, bytes]:
    files = {}
    stored, _ = cases.find(cases.STORED, program, [], ours=False)
    # A judge goes by name, so the numbers keep the large cases last.
    for number, case in enumerate([*stored, *cases.generated(program, [])], 1):
        name = case.name.split("/")[-1]
        group = "sample" if name in PROBLEMS[program].samples else "secret"
        files[f"data/{group}/{number:02}-{name}.in"] = case.maze()
        files[f"data/{group}/{number:02}-{name}.ans"] = case.answer().encode()
    return files


def statement_files(program: str, data: dict[str, bytes]) -> dict[str, bytes]:
    markdown = (STATEMENTS / f"{program}.md").read_text("utf-8")
    stems = [name.removesuffix(".in") for name in fnmatch.filter(data, "data/sample/*.in")]
    samples = [(data[f"{stem}.in"].decode(), data[f"{stem}.ans"].decode()) for stem in stems]
    return {
        "problem_statement/problem.en.tex": statement.as_latex(markdown).encode(),
        "problem.html": statement.as_html(markdown, samples).encode(),
    }


def program_files(program: str) -> dict[str, bytes]:
    # A judge passes no arguments, so the validator is told its problem in its text.
    validator = VALIDATOR.read_bytes().replace(b" PROGRAM <", b" <")
    validator = validator.replace(b"sys.argv[1]", b'"%s"' % program.encode())
    files = {
        "input_validators/validate.py": validator,
        f"submissions/accepted/{program.replace('-', '_')}.rs": source(program).read_bytes(),
    }
    if program == SHORTEST:
        files["output_validators/check_path/check_path.py"] = CHECKER.read_bytes()
    for path in sorted((SOLVERS / program).glob("*/[!.]*.*")):
        files[f"submissions/{path.parent.name}/{path.name}"] = path.read_bytes()
    return files


def contents(program: str) -> dict[str, bytes]:
    """Every file of a package, by its name."""
    data = case_files(program)
    return {
        settings.NAME: problem_yaml(program),
        ".timelimit": b"%d\n" % PROBLEMS[program].seconds,
        **statement_files(program, data),
        **program_files(program),
        **data,
    }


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
    if unknown := set(options.programs) - set(PROGRAMS):
        parser.error(f"{min(unknown)!r} is none of {', '.join(PROGRAMS)}")
    # Every package is checked before any is changed.
    updates = []
    for program in dict.fromkeys(options.programs or PROGRAMS):
        update = Update(options.folder / program.replace("-", ""), contents(program))
        update.keep_or_set_rights(options.license, options.rights_owner)
        updates.append(update)
    for update in updates:
        update.write()
        sys.stdout.write(f"{printable(update.folder)}\n")
    return 0


if __name__ == "__main__":
    run_main(main)
