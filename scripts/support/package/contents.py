"""The files of a problem's package."""

from __future__ import annotations

import fnmatch

from ..base.files import SCRIPTS
from ..judge import cases
from ..maze.problem import Problem
from ..maze.programs import source
from . import settings, statement

STATEMENTS, SOLVERS = SCRIPTS / "statements", SCRIPTS / "solvers"
VALIDATOR = SCRIPTS / "kattis" / "validate.py"


def problem_yaml(problem: Problem) -> bytes:
    # check_path.py needs no flags, but BAPCtools tests it against what they say.
    flags = "case_sensitive space_change_sensitive" if problem.listing.checker else "case_sensitive"
    lines = [
        f"name: {problem.name.replace('-', ' ').title()}",
        f"uuid: {problem.listing.uuid}",
        f"source: {problem.listing.source}",
        "license: unknown",
        f"validation: {'custom' if problem.listing.checker else 'default'}",
        f"validator_flags: {flags}",
        "limits:",
        "  time_multiplier: 3",
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def case_files(problem: Problem) -> dict[str, bytes]:
    files = {}
    stored, _ = cases.find(cases.STORED, problem, "", ours=False)
    large = map(cases.generate, cases.large_cases(problem, ""))
    # A judge goes by name, so the numbers keep the large cases last.
    for number, case in enumerate([*stored, *large], 1):
        name = case.name.split("/")[-1]
        group = "sample" if name in problem.listing.samples else "secret"
        files[f"data/{group}/{number:02}-{name}.in"] = case.data()
        files[f"data/{group}/{number:02}-{name}.ans"] = cases.read_answer(case.saved[0]).encode()
    return files


def statement_files(problem: Problem, data: dict[str, bytes]) -> dict[str, bytes]:
    markdown = (STATEMENTS / f"{problem.name}.md").read_text("utf-8")
    stems = [name.removesuffix(".in") for name in fnmatch.filter(data, "data/sample/*.in")]
    samples = [(data[f"{stem}.in"].decode(), data[f"{stem}.ans"].decode()) for stem in stems]
    return {
        "problem_statement/problem.en.tex": statement.as_latex(markdown).encode(),
        "problem.html": statement.as_html(markdown, samples).encode(),
    }


def program_files(problem: Problem) -> dict[str, bytes]:
    # A judge passes no arguments, so the validator is told its problem in its text.
    validator = VALIDATOR.read_bytes().replace(b" PROGRAM <", b" <")
    validator = validator.replace(b"sys.argv[1]", b'"%s"' % problem.name.encode())
    files = {
        "input_validators/validate.py": validator,
        f"submissions/accepted/{problem.name.replace('-', '_')}.rs": source(
            problem.name
        ).read_bytes(),
    }
    if checker := problem.listing.checker:
        files[f"output_validators/{checker.stem}/{checker.name}"] = checker.read_bytes()
    for path in sorted((SOLVERS / problem.name).glob("*/[!.]*.*")):
        files[f"submissions/{path.parent.name}/{path.name}"] = path.read_bytes()
    return files


def files_of(problem: Problem) -> dict[str, bytes]:
    """Every file of a package, by its name."""
    data = case_files(problem)
    return {
        settings.NAME: problem_yaml(problem),
        ".timelimit": b"%d\n" % problem.listing.seconds,
        **statement_files(problem, data),
        **program_files(problem),
        **data,
    }
