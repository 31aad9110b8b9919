"""Turns a statement from Markdown into LaTeX, for Kattis, and into HTML, for DOMjudge.

The Markdown is a title, `##` headings, paragraphs, flat lists and fenced blocks, with an empty line
after each. Within a line there are `code` and **bold**. Anything else is shown as it is typed.
"""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

BLOCK = re.compile(r"```\w*\n(?P<fenced>.*?)```\n|(?P<text>\S.*?)(?:\n\n|\Z)", re.DOTALL)
ITEM = re.compile(r"^(?:-|\d+\.) ", re.MULTILINE)
SPAN = re.compile(r"(?P<ticks>`+) ?(?P<code>.+?) ?(?P=ticks)|\*\*(?P<bold>.+?)\*\*|(?P<plain>.)")
LATEX_ESCAPES = {
    **{ord(special): f"\\{special}" for special in "#$%&_{}"},
    ord("\\"): r"\textbackslash{}",
    ord("^"): r"\textasciicircum{}",
    ord("~"): r"\textasciitilde{}",
}


class Format(NamedTuple):
    """How a language writes each part of a statement, with `%s` for what the part holds."""

    escape: Callable[[str], str]
    escape_code: Callable[[str], str]
    title: str
    heading: str
    paragraph: str
    bullets: str
    numbers: str
    item: str
    fenced: str
    code: str
    bold: str


LATEX = Format(
    escape=lambda text: text.translate(LATEX_ESCAPES),
    escape_code=str,
    title=r"\problemname{%s}",
    heading=r"\section*{%s}",
    paragraph="%s",
    bullets="\\begin{itemize}\n%s\\end{itemize}",
    numbers="\\begin{enumerate}\n%s\\end{enumerate}",
    item="  \\item %s\n",
    fenced="\\begin{verbatim}\n%s\\end{verbatim}",
    # Nothing else gives a backquote both in the PDF and on Kattis's page. \textbf cannot hold it.
    code=r"\verb!%s!",
    bold=r"{\bfseries %s}",
)
HTML = Format(
    escape=html.escape,
    escape_code=html.escape,
    title="<title>%s</title>\n<h1>%s</h1>",
    heading="<h2>%s</h2>",
    paragraph="<p>%s</p>",
    bullets="<ul>\n%s</ul>",
    numbers="<ol>\n%s</ol>",
    item="<li>%s</li>\n",
    fenced="<pre>%s</pre>",
    code="<code>%s</code>",
    bold="<strong>%s</strong>",
)
HTML_HEAD = """\
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { max-width: 44em; margin: 2em auto; padding: 0 1em; font: 1rem/1.5 sans-serif; }
code, pre { background: #eee; font: 1rem/1.25 monospace; font-variant-ligatures: none; }
code { padding: 0 0.2em; }
pre { width: fit-content; margin: 0; padding: 0.5em; }
th, td { min-width: 10em; padding: 0; text-align: left; vertical-align: top; }
</style>"""
HTML_SAMPLE = """\
<h2>Sample {number}</h2>
<table>
<tr><th>Input</th><th>Output</th></tr>
<tr><td><pre>{maze}</pre></td><td><pre>{answer}</pre></td></tr>
</table>"""


def as_latex(markdown: str) -> str:
    """Kattis's tools add the samples themselves."""
    return "\n\n".join(blocks(markdown, LATEX)) + "\n"


def as_html(markdown: str, samples: list[tuple[str, str]]) -> str:
    """A page that needs no other file, with each sample's maze and answer at its end."""
    tables = [
        HTML_SAMPLE.format(number=number, maze=html.escape(maze), answer=html.escape(answer))
        for number, (maze, answer) in enumerate(samples, 1)
    ]
    return "\n".join([HTML_HEAD, *blocks(markdown, HTML), *tables, "</html>\n"])


def blocks(markdown: str, form: Format) -> Iterator[str]:
    for block in BLOCK.finditer(markdown):
        text = block["text"]
        if text is None:
            yield fill(form.fenced, form.escape_code(block["fenced"]))
        elif text.startswith("# "):
            yield fill(form.title, spans(text.removeprefix("# "), form))
        elif text.startswith("## "):
            yield fill(form.heading, spans(text.removeprefix("## "), form))
        elif ITEM.match(text):
            items = "".join(fill(form.item, spans(item, form)) for item in ITEM.split(text)[1:])
            yield fill(form.bullets if text.startswith("-") else form.numbers, items)
        else:
            yield fill(form.paragraph, spans(text, form))


def spans(text: str, form: Format) -> str:
    """`text` on one line, with its code and bold marked up and the rest escaped."""

    def written(span: re.Match[str]) -> str:
        if span["code"]:
            return fill(form.code, form.escape_code(span["code"]))
        if span["bold"]:
            return fill(form.bold, spans(span["bold"], form))
        return form.escape(span["plain"])

    return SPAN.sub(written, " ".join(text.split()))


def fill(template: str, content: str) -> str:
    return template.replace("%s", content)
