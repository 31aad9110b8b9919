"""Runs the scripts as a user does, from a folder of no importance."""

import contextlib
import io
import os
import pty
import resource
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).resolve().parents[2]
SOLVERS = ROOT / "scripts" / "solvers"
TOOLS = sorted(path.stem for path in (ROOT / "scripts").glob("*.py"))
MIRROR, FIND, SHORTEST = PROGRAMS = ("mirror-path", "find-path", "shortest-path")
sys.path.insert(0, str(ROOT / "scripts"))

# Run in the background, the tests would hand these on to the scripts as ignored.
for number in signal.SIGINT, signal.SIGHUP, signal.SIGQUIT:
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, signal.SIG_DFL)


def solver(name):
    """The COMMAND for a Python solver of the collection."""
    (path,) = SOLVERS.glob(f"*/*/{name}.py")
    return ["--", sys.executable, "-S", path]


def run_here(main, *words):
    """A command's status and output, with no process of its own, where there are many cases."""
    output = io.StringIO()
    with (
        mock.patch.object(sys, "argv", ["script.py", *map(str, words)]),
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(io.StringIO()),
    ):
        return main(), output.getvalue()


def limit_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


class ScriptTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return name

    def command(self, name, *args):
        return [sys.executable, ROOT / "scripts" / f"{name}.py", *map(str, args)]

    def script(self, name, *args, status=0, stdin="", **how):
        done = subprocess.run(
            self.command(name, *args),
            **how,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            timeout=600,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertNotIn("Traceback", done.stderr.partition("stderr:")[0])
        return done

    def shell(self, line):
        """Runs a line of bash in 1 GiB, with the tools on the PATH."""
        env = {**os.environ, "PATH": f"{ROOT / 'scripts'}{os.pathsep}{os.environ['PATH']}"}
        done = subprocess.run(
            ["bash", "-c", line],
            capture_output=True,
            text=True,
            cwd=self.folder,
            env=env,
            preexec_fn=limit_memory,
            timeout=600,
            check=False,
        )
        self.assertNotIn("Traceback", done.stderr)
        return done

    def assert_mistake(self, words, name, *args, stdin=""):
        done = self.script(name, *args, status=2, stdin=stdin)
        self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1), done.stderr)
        self.assertIn(words, done.stderr)

    def on_terminal(self, name, *args, **variables):
        """All that the script shows on a terminal of 80 columns."""
        screen, terminal = pty.openpty()
        env = {**os.environ, "TERM": "xterm", "NO_COLOR": "", "COLUMNS": "80", **variables}
        command, shown = self.command(name, *args), b""
        with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=env, cwd=self.folder):
            os.close(terminal)
            with contextlib.suppress(OSError):
                while chunk := os.read(screen, 4096):
                    shown += chunk
        os.close(screen)
        return shown.decode()


class CaseTest(ScriptTest):
    """The folder starts with one case of find-path."""

    def setUp(self):
        super().setUp()
        self.write("one.in", "S.G\n")
        self.write("one.out", "FOUND\r\nS+G\r\n")

    def on_one(self, shell, status=1):
        """What regress.py prints for a line of sh as the solver."""
        arguments = [FIND, "--cases", ".", "--timeout", 1, "--", "sh", "-c", shell]
        return self.script("regress", *arguments, status=status).stdout

    def on_case(self, program, maze, saved, *arguments, status):
        self.write("one.in", maze)
        self.write("one.out", saved)
        return self.script("regress", program, "--cases", ".", *arguments, status=status)
