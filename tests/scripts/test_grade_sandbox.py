"""What students' code can reach, and what still works where it is shut in."""

import shutil
import socket
import subprocess
import sys
import time
import unittest
import uuid

from grading import IS_ROOT, RIGHT, Grading
from harness import FIND, ROOT, SHORTEST

SPY = """import os, socket
def got_into(path):
    for attempt in os.listdir, lambda path: open(path).read(), lambda path: open(path, "a"):
        try:
            if attempt(path):
                return True
        except OSError:
            pass
found = [number for number, path in enumerate(%r) if got_into(path)]
server = socket.socket().connect_ex(("127.0.0.1", %d)) == 0
exit(f"found {found} server {server} secret {os.environ.get('SECRET')}")
"""


def running(word):
    return [line for line in subprocess.getoutput("ps -e -ww -o args=").split("\n") if word in line]


class Sandbox(Grading):
    def on_one_case(self, *options, **variables):
        return self.grade("--cases", "cases/a.in", "--feedback", "reports", *options, **variables)

    def spy(self, paths, *options, **variables):
        """What a submission finds of `paths`, and of a server that the test starts."""
        with socket.create_server(("127.0.0.1", 0)) as server:
            self.write("class/spy.py", SPY % (list(map(str, paths)), server.getsockname()[1]))
            self.on_one_case(*options, SECRET="word", **variables)
        return self.read("reports/spy.py.txt")

    def test_it_finds_no_case_no_classmate_and_no_server(self):
        names = "project/scripts/check_path.py", "cases", "cases/a.in", "class", "class/one.py"
        paths = [self.folder / name for name in names]
        self.write("class/one.py", RIGHT)
        self.assertIn("[0, 1, 2, 3, 4] server True secret word", self.spy(paths, "--no-sandbox"))

        self.write("class/include.c", f'#include "{paths[2]}"\nint main() {{}}')
        self.write("class/link/other.txt", "")
        (self.folder / "class/link/a.py").symlink_to(paths[4])
        modes = [path.stat().st_mode for path in paths]
        self.assertIn("found [] server False secret None", self.spy(paths))
        self.assertIn("No such file", self.read("reports/include.c.txt"))
        self.assertIn("not judged", self.read("reports/link.txt"))
        self.assertEqual([path.stat().st_mode for path in paths], modes)

    def test_a_toolchain_in_a_home_shows_neither_the_home_nor_the_cases_in_it(self):
        compiler = self.folder / self.write("home/gcc/bin/cc", '#!/bin/sh\nexec gcc "$@"\n')
        compiler.chmod(0o755)
        names = "home/gcc/lib/own.h", "home/diary", "home/gcc/lib/secret/a.in", "home/gcc/lib/b.in"
        checks = ""
        for name in names:
            path = self.folder / self.write(name, "sf\n  \n")
            checks += f'file = fopen("{path}", "r"); printf("%d", file && getc(file) != EOF);'
        self.write(
            "class/a.c", f"#include <stdio.h>\nint main() {{ FILE *file; {checks} return 1; }}"
        )
        hidden = "--hidden", "home/gcc/lib/secret", "--hidden", "home/gcc/lib/b.in"
        self.on_one_case(*hidden, CC=str(compiler))
        self.assertIn("stdout: 1000\n", self.read("reports/a.c.txt"))

    def test_what_with_names_may_hold_nothing_private(self):
        self.write("class/a.py", RIGHT)
        for course in ".", "cases", "class", "project":
            self.assert_refused(f"--with {course} would show", "--with", course)

    def test_nothing_lasts_from_one_maze_to_the_next(self):
        program = """import os
places = [place for top in ("/tmp", "/dev/shm") for place, _, _ in os.walk(top)]
assert not any(os.path.exists(f"{place}/note") for place in places)
for place in places:
    if os.access(place, os.W_OK):
        open(f"{place}/note", "w")
assert os.path.exists("note")
print("R", file=open("/dev/stdout", "w"))
open("/dev/stdin").read()
"""
        self.write("class/a.py", program)
        self.assertRegex(self.grade()["a.py"]["first_fault"], "^WA on e")

    def test_the_limits(self):
        self.write("class/file.py", "with open('a', 'wb') as file: file.truncate(1 << 30)")
        threads = "threading.Thread(target=time.sleep, args=[60], daemon=True).start()"
        self.write("class/many.py", f"import threading, time\nfor _ in range(2000): {threads}")
        self.write("class/brief.py", "b'x' * (215 << 20)\nprint('R')")
        child = "if not os.fork(): os.setsid(); held = b'x' * (300 << 20)"
        self.write("class/child.py", f"import os, time\n{child}\ntime.sleep(60)")
        rows = self.on_one_case("--memory", 200, "--timeout", 30)
        self.assertIn("File too large", rows["file.py"]["first_fault"])
        self.assertIn("can't start new thread", rows["many.py"]["first_fault"])
        self.assertRegex(rows["brief.py"]["first_fault"], "^MLE")
        self.assertRegex(rows["child.py"]["first_fault"], "^MLE")

    def test_the_peak_memory_is_the_solver_s(self):
        script = """import sys
sys.path.insert(0, "project/scripts")
from support.run import bubblewrap, command, guest, process
sandbox = bubblewrap.Bubblewrap(guest.unused_user(), [])
solver = command.Command([sandbox.python(), "-c", "b'x' * (100 << 20)"], sandbox)
print(process.run(solver, b"", process.Limits(60, 100), True).peak_bytes >> 20)
"""
        command = [self.command("grade")[0], "-c", script]
        peak = subprocess.check_output(command, cwd=self.folder, **self.as_the_teacher())
        self.assertIn(int(peak), range(100, 140))

    def test_a_crash_and_a_hang_are_explained(self):
        self.write("class/segv.c", "int main() { return *(volatile int *)0; }")
        self.write("class/abort.c", "#include <stdlib.h>\nint main() { abort(); }")
        self.write("class/a.py", "def solve(grid):\n    while True: pass")
        loop = "class Solver { static String solve(char[][] grid) {\nwhile (true) grid[0][0]++; } }"
        self.write("class/b.java", loop)
        faults = {k: row["first_fault"] for k, row in self.on_one_case("--timeout", 2).items()}
        self.assertIn("signal 11 (SIGSEGV); its stack limit was 256 MiB", faults["segv.c"])
        self.assertIn("(SIGABRT)", faults["abort.c"])
        self.assertIn("stopped after 2 s, at a.py:2", faults["a.py"])
        self.assertIn("stopped after 2 s, at b.java:2", faults["b.java"])

    def test_the_trace(self):
        self.write("class/Lab.java", (ROOT / "scripts/java/example/MazeSolver.java").read_text())
        shutil.copytree(ROOT / "testdata" / FIND, self.folder / "stored")
        self.grade("--cases", "stored", "--feedback", "reports", program=FIND)
        self.assertIn("Lab.java:17 calls findPath", self.read("reports/Lab.java.txt"))

    def test_nothing_outlives_a_kill(self):
        word = uuid.uuid4().hex
        daemon = f"os.setsid(); os.execlp('sh', 'sh', '-c', 'sleep 60; exit', '{word}')"
        self.write("class/a.py", f"import os, time\nif not os.fork(): {daemon}\ntime.sleep(60)")
        command = self.command("grade", SHORTEST, "class", "--cases", "cases", "--timeout", 60)
        how = self.as_the_teacher(TMPDIR=str(self.folder))
        with subprocess.Popen(command, cwd=self.folder, **how) as grader:
            self.wait_until(lambda: running(word))
            grader.kill()
        self.wait_until(lambda: not running(word) and not running(str(self.folder)))

    def wait_until(self, is_done):
        deadline = time.monotonic() + 30
        while not is_done():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def test_without_a_bubblewrap_that_starts_it_refuses(self):
        self.write("class/a.py", RIGHT)
        self.assert_refused("apt install bubblewrap", "--feedback", "reports", PATH="/absent")
        self.assertEqual(self.grade("--no-sandbox", PATH="/absent")["a.py"]["passed"], "5")
        failing = self.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespace' >&2; exit 1")
        (self.folder / failing).chmod(0o755)
        self.assert_refused("bwrap: no namespace; ", PATH=f"{self.folder}/bin:/usr/bin")


@unittest.skipUnless(IS_ROOT, "it is for root")
class AsRoot(Sandbox):
    drops_root = False
    test_the_trace = test_what_with_names_may_hold_nothing_private = None

    def test_the_code_is_not_root_and_our_own_rust_and_python_work(self):
        self.write("class/a.rs", 'fn main() { println!("R"); }')
        check = f"assert os.getuid() and sys.version == {sys.version!r}"
        self.write("class/b.py", f"import os, sys\n{check}\nprint('R')")
        self.on_one_case()
        self.assertIn("1 of 1", self.read("reports/a.rs.txt"))
        self.assertIn("1 of 1", self.read("reports/b.py.txt"))
