"""A run as one page that holds its own style, script and steps."""

from __future__ import annotations

import json
from dataclasses import asdict
from html import escape
from pathlib import Path
from string import Template

from ..terminal import printable
from .maze import Maze
from .steps import Run


def html(maze: Maze, run: Run, name: str) -> str:
    """The page is ASCII, so that it survives whatever encoding a shell saves it in."""
    page = Template(asset("page.html")).substitute(
        title=escape(run.algorithm.title),
        name=escape(printable(name)),
        style=asset("page.css"),
        data=data(maze, run),
        script=asset("board.js") + asset("player.js"),
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="ascii")


def data(maze: Maze, run: Run) -> str:
    """JSON that cannot end the script element that holds it. A step gives its action's index."""
    actions = list(dict.fromkeys(step.action for step in run.steps))
    index = {action: number for number, action in enumerate(actions)}
    everything = {
        "rows": maze.rows,
        "algorithm": asdict(run.algorithm),
        "actions": [asdict(action) for action in actions],
        "steps": [(index[s.action], s.at, s.source, s.way, s.number) for s in run.steps],
        "path": run.path,
        "answer": run.answer,
    }
    return json.dumps(everything, separators=(",", ":")).replace("<", "\\u003c")
