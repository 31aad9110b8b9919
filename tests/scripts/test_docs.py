import os
import re
import subprocess
from pathlib import Path

from harness import PROGRAMS, ROOT, TOOLS, ScriptTest

# isort: split
from support.maze.programs import binary

PAGES = [ROOT / "README.md", *ROOT.glob("scripts/**/*.md"), *ROOT.glob("testdata/*.md")]


class Docs(ScriptTest):
    def test_each_transcript_is_true(self):
        for name in ("scripts", "src", "testdata"):
            (self.folder / name).symlink_to(ROOT / name)
        folders = [str(Path(binary(program)).parent) for program in PROGRAMS]
        env = {**os.environ, "PATH": os.pathsep.join([*folders, os.environ["PATH"]])}

        text = "".join(page.read_text() for page in PAGES)
        blocks = re.findall(r"(?s)```console\n(.*?)```", text)
        steps = [
            step.split("\n", 1) for block in blocks for step in re.split(r"(?m)^\$ ", block)[1:]
        ]
        self.assertGreater(len(steps), 10)
        for command, shown in steps:
            done = subprocess.run(
                ["bash", "-c", f"exec 2>&1; {command}"],
                cwd=ROOT if command.startswith("cargo") else self.folder,
                env=env,
                capture_output=True,
                text=True,
                check=False,
            )
            self.assertEqual(re.sub(" +\n", "\n", done.stdout), shown, command)

    def test_the_main_in_the_readme_is_whole(self):
        main = (ROOT / "scripts/mains/cses-1193.rs").read_text()
        self.assertIn(f"```rust\n{main}```", (ROOT / "README.md").read_text())

    def test_each_link_leads_somewhere(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page}: {name}")
                if anchor:
                    titles = re.findall("(?m)^#+ (.*)", target.read_text().lower())
                    self.assertIn(
                        anchor, [re.sub(r"[^\w-]", "", t.replace(" ", "-")) for t in titles]
                    )

    def test_each_tool_is_executable_and_has_help(self):
        for tool in TOOLS:
            self.assertTrue(os.access(ROOT / "scripts" / f"{tool}.py", os.X_OK), tool)
            self.assertIn(f"usage: {tool}.py", self.script(tool, "--help").stdout)
