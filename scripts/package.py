#!/usr/bin/env python3
"""Writes the problems as Kattis problem packages, in the legacy format that DOMjudge imports too.

The folders are DIR/mirrorpath, DIR/findpath and DIR/shortestpath. Running it again updates them,
but it overwrites no file that it did not write, or that has been edited since.
"""

from __future__ import annotations

import hashlib
import sys
from pathlib import Path
from typing import NamedTuple

from support.judging import cases
from support.programs import FIND, MIRROR, PROGRAMS, ROOT, SHORTEST, SOLVERS, source
from support.terminal import Mistake, Parser, printable, run_main

KATTIS = ROOT / "scripts" / "kattis"
CHECKER = ROOT / "scripts" / "check_path.py"
MANIFEST = "generated.sha256"
"""The files that were written, as sha256sum lists them. The format allows no hidden file."""
TIME_LIMIT = 3


class Problem(NamedTuple):
    uuid: str
    source: str
    samples: list[str]


PROBLEMS = {
    MIRROR: Problem(
        "3ee39630-b3a8-4a21-898e-105c67ae2aa8",
        "TopCoder Single Round Match 237",
        ["example-1-smallest", "example-3-crossing", "example-5-many-crossings"],
    ),
    FIND: Problem(
        "d450bfe8-1995-4bbe-b859-7eb659d2d7c6",
        "COMP 151, California State University Channel Islands",
        ["dead-end-first", "walled-in-goal"],
    ),
    SHORTEST: Problem(
        "0a3cf16e-0ffe-468c-93dc-834ec7f5a233", "CSC 301 homework", ["walled-room", "no-path"]
    ),
}


def problem_yaml(program: str) -> str:
    lines = [
        f"name: {program.replace('-', ' ').title()}",
        f"uuid: {PROBLEMS[program].uuid}",
        f"source: {PROBLEMS[program].source}",
        "license: unknown",
        f"validation: {'custom' if program == SHORTEST else 'default'}",
        # check_path.py needs no flags, but BAPCtools tests it against what they say.
        "validator_flags: case_sensitive" + " space_change_sensitive" * (program == SHORTEST),
        "limits:",
        "  time_multiplier: 3",
    ]
    return "\n".join(lines) + "\n"


def contents(program: str) -> dict[str, bytes]:
    """Every file of a package, by its name."""
    # A judge passes no arguments, so the validator is told its problem in its text.
    validator = (KATTIS / "validate.py").read_bytes().replace(b" PROGRAM <", b" <")
    validator = validator.replace(b"sys.argv[1]", b'"%s"' % program.encode())
    files = {
        "problem.yaml": problem_yaml(program).encode(),
        ".timelimit": b"%d\n" % TIME_LIMIT,
        "problem_statement/problem.en.tex": (KATTIS / f"{program}.tex").read_bytes(),
        "input_validators/validate.py": validator,
        f"submissions/accepted/{program.replace('-', '_')}.rs": source(program).read_bytes(),
    }
    if program == SHORTEST:
        files["output_validators/check_path/check_path.py"] = CHECKER.read_bytes()
    for path in sorted((SOLVERS / program).glob("*/[!.]*.*")):
        # The slowest accepted solver sets the time limit, and Python's would let slow ones through.
        if (path.parent.name, path.suffix) != ("accepted", ".py") or program == MIRROR:
            files[f"submissions/{path.parent.name}/{path.name}"] = path.read_bytes()
    stored, _ = cases.find(cases.STORED, program, [], ours=False)
    # A judge goes by name, so the numbers keep the large cases last.
    for number, case in enumerate([*stored, *cases.generated(program, [])], 1):
        name = case.name.split("/")[-1]
        group = "sample" if name in PROBLEMS[program].samples else "secret"
        files[f"data/{group}/{number:02}-{name}.in"] = case.maze()
        files[f"data/{group}/{number:02}-{name}.ans"] = case.answer().encode()
    return files


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def replaceable(folder: Path, files: dict[str, bytes]) -> list[Path]:
    """What an earlier run wrote and is unchanged. Refuses if anything else is in the way."""
    manifest = folder / MANIFEST
    if not manifest.exists() and folder.exists() and any(folder.iterdir()):
        raise Mistake(f"{folder} was not written by this script; give another DIR")
    listed = manifest.read_text(errors="replace").splitlines() if manifest.exists() else []
    listed += [f"{digest(data)}  {name}" for name, data in files.items()]
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    ours = [
        path
        for name, path in present.items()
        if path.is_file()
        and not path.is_symlink()
        and f"{digest(path.read_bytes())}  {name}" in listed
    ]
    for name, path in present.items():
        is_needed = name in files or (
            path.is_symlink() and any(f.startswith(name) for f in [*files, MANIFEST])
        )
        if is_needed and path not in ours:
            raise Mistake(
                f"{path} is not as this script wrote it; move it away, or give another DIR"
            )
    return ours


def write(folder: Path, files: dict[str, bytes], old: list[Path]) -> None:
    for path in old:
        path.unlink()
    listing = "".join(f"{digest(data)}  {name}\n" for name, data in sorted(files.items()))
    for name, data in {MANIFEST: listing.encode(), **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def main() -> int:
    parser = Parser(__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("programs", nargs="*", metavar="PROGRAM", help="default: all three")
    options = parser.parse_args()
    if unknown := set(options.programs) - set(PROGRAMS):
        parser.error(f"{min(unknown)!r} is none of {', '.join(PROGRAMS)}")
    packages = {
        options.folder / p.replace("-", ""): contents(p) for p in options.programs or PROGRAMS
    }
    old = {folder: replaceable(folder, files) for folder, files in packages.items()}
    for folder, files in packages.items():
        write(folder, files, old[folder])
        sys.stdout.write(f"{printable(folder)}\n")
    return 0


if __name__ == "__main__":
    run_main(main)
