"""The statements, and the two forms that package.py writes of each."""

import html
import re

from harness import PROGRAMS, ROOT, ScriptTest

# isort: split
from support.maze.problems import PROBLEMS
from support.package.statement import as_html, as_latex

MARKDOWN = """\
# A Title

50% of <a> & `#`, `` ` `` and
**bold `<b>`**.

## Steps

1. One
   more.
2. Two.

- `-` first

```text
 <#

- `
```
"""


def markdown(program):
    return (ROOT / "scripts/statements" / f"{program}.md").read_text()


def words(text):
    return re.findall("[A-Za-z]+", text)


class Statements(ScriptTest):
    def test_each_example_is_true(self):
        for name in [*PROGRAMS, "find-path-stack"]:
            problem = PROBLEMS[name.removesuffix("-stack")]
            search = "stack" if name.endswith("-stack") else ""
            maze, answer = re.findall(r"(?s)```text\n(.*?)```", markdown(name))
            self.assertEqual(problem.answer(problem.parse(maze.encode()), search), answer)

    def test_a_package_has_every_word_in_both_forms_and_the_samples_on_its_page(self):
        self.script("package", ".")
        for program in PROGRAMS:
            package = self.folder / program.replace("-", "")
            expected = words(markdown(program).replace("```text", ""))
            latex = (package / "problem_statement/problem.en.tex").read_text()
            self.assertEqual(words(re.sub(r"\\(begin|end){\w+}|\\\w+", "", latex)), expected)

            page = (package / "problem.html").read_text().partition("</title>")[2]
            text, _, samples = page.partition("<h2>Sample 1</h2>")
            self.assertEqual(words(html.unescape(re.sub("<.*?>", "", text))), expected)
            mazes = sorted(package.glob("data/sample/*.in"))
            files = [
                path.read_text() for maze in mazes for path in (maze, maze.with_suffix(".ans"))
            ]
            self.assertEqual(re.findall("(?s)<pre>(.*?)</pre>", samples), files)

    def test_latex(self):
        self.assertEqual(
            as_latex(MARKDOWN).split("\n\n", 5),
            [
                r"\problemname{A Title}",
                r"50\% of <a> \& \verb!#!, \verb!`! and {\bfseries bold \verb!<b>!}.",
                r"\section*{Steps}",
                "\\begin{enumerate}\n  \\item One more.\n  \\item Two.\n\\end{enumerate}",
                "\\begin{itemize}\n  \\item \\verb!-! first\n\\end{itemize}",
                "\\begin{verbatim}\n <#\n\n- `\n\\end{verbatim}\n",
            ],
        )

    def test_html(self):
        self.assertEqual(
            as_html(MARKDOWN, []).partition("</style>\n")[2],
            "<title>A Title</title>\n<h1>A Title</h1>\n"
            "<p>50% of &lt;a&gt; &amp; <code>#</code>, <code>`</code> and "
            "<strong>bold <code>&lt;b&gt;</code></strong>.</p>\n"
            "<h2>Steps</h2>\n"
            "<ol>\n<li>One more.</li>\n<li>Two.</li>\n</ol>\n"
            "<ul>\n<li><code>-</code> first</li>\n</ul>\n"
            "<pre> &lt;#\n\n- `\n</pre>\n</html>\n",
        )
