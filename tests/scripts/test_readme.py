import os
import re
import subprocess
from pathlib import Path

from harness import PROGRAMS, ROOT, SOLVERS, ScriptTest

# isort: split
from support.programs import binary

TOOLS = ("bench", "check_path", "generate", "regress", "render", "stress")


class Docs(ScriptTest):
    def test_each_transcript_in_the_readme_is_true(self):
        for name in ("scripts", "testdata"):
            (self.folder / name).symlink_to(ROOT / name)
        (self.folder / "hw5").mkdir()
        right = (SOLVERS / "hw5/Solver.java").read_text()
        self.write("hw5/Solver.java", right.replace("queue.add(", "queue.push("))
        (folder,) = {str(Path(binary(program)).parent) for program in PROGRAMS}
        env = {**os.environ, "PATH": folder + os.pathsep + os.environ["PATH"]}

        blocks = re.findall(r"(?s)```console\n(.*?)```", (ROOT / "README.md").read_text())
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

    def test_each_tool_is_executable_and_has_help(self):
        for tool in TOOLS:
            self.assertTrue(os.access(ROOT / "scripts" / f"{tool}.py", os.X_OK), tool)
            self.assertIn(f"usage: {tool}.py", self.script(tool, "--help").stdout)
