"""watch.html, the files that it loads and a maze, as one page."""

from __future__ import annotations

import json
import re

from ..base.files import SCRIPTS
from ..base.terminal import printable
from ..maze.model import Maze
from ..maze.problem import Problem

GIVEN = '<script id="given" type="application/json">'


def html(problem: Problem, maze: Maze, search: str | None, order: str, name: str) -> str:
    """The page is ASCII, so that it survives whatever encoding a shell saves it in."""
    given = {
        "program": problem.name,
        "rows": maze.rows,
        "search": search,
        "order": order,
        "name": printable(name),
        "answerForm": maze.form if problem.reads_lists else None,
    }
    page = asset("watch.html")
    page = re.sub(r'<link rel="stylesheet" href="(.+?)" />', style, page)
    page = re.sub(r'<script src="(.+?)"></script>', script, page)
    # With no "<" in it, the JSON cannot end the element that holds it.
    return page.replace(GIVEN, GIVEN + json.dumps(given).replace("<", "\\u003c"))


def style(link: re.Match[str]) -> str:
    return f"<style>\n{asset(link[1])}</style>"


def script(link: re.Match[str]) -> str:
    return f"<script>\n{asset(link[1])}</script>"


def asset(name: str) -> str:
    return (SCRIPTS / name).read_text(encoding="ascii")
