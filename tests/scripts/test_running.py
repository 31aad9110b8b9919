"""How a solver is started, limited and stopped."""

import subprocess
import sys
import time

from harness import FIND, CaseTest

THREADS = """import threading
all_run = threading.Barrier(5)
for _ in range(4):
    threading.Thread(target=all_run.wait, daemon=True).start()
all_run.wait()
print("FOUND", "S+G", sep="\\n")
"""


class Running(CaseTest):
    def test_a_flood_is_stopped(self):
        self.assertRegex(self.on_one("yes"), r"^WA.*\n.*stopped after printing")

    def test_a_hang_with_closed_pipes_is_stopped(self):
        self.assertRegex(self.on_one("echo hi; exec sleep 100 >&- 2>&-"), "(?s)^TLE.*stdout: hi")

    def test_a_daemon_that_holds_the_pipes_does_not_count(self):
        self.assertRegex(self.on_one("setsid sleep 5 & sleep 0.2; cat one.out", 0), "^AC")

    def test_why_a_solver_cannot_start(self):
        for text, mode, words in [
            ("#!/bin/sh\r\n", 0o755, "CRLF"),
            ("#!/usr/bin/env sh\r\n", 0o755, "CRLF"),
            ("#!/absent/sh\n", 0o755, "interpreter in its line"),
            ("#!/bin/sh\n", 0o644, "chmod +x"),
            ("print(1)\n", 0o755, "not a program"),
        ]:
            (self.folder / self.write("mine", text)).chmod(mode)
            self.assert_mistake(words, "regress", FIND, "--cases", ".", "--", "./mine")
        self.assert_mistake("write ./mine", "regress", FIND, "--cases", ".", "--", "mine")
        self.assert_mistake("quotes", "regress", FIND, "--", f"{sys.executable} mine")

    def assert_child_is_gone(self):
        command = ["ps", "-o", "stat=", "-p", (self.folder / "pid").read_text().strip()]
        for _ in range(100):
            state = subprocess.run(command, capture_output=True, text=True, check=False).stdout
            if state.strip()[:1] in ("", "Z"):
                return
            time.sleep(0.05)
        self.fail("the solver's child is still running")

    def test_children_are_stopped(self):
        self.assertRegex(self.on_one("sleep 100 & echo $! > pid; wait"), "^TLE")
        self.assert_child_is_gone()
        self.assertRegex(self.on_one("sleep 100 & echo $! > pid; cat one.out", 0), "^AC")
        self.assert_child_is_gone()

    def test_children_are_stopped_when_the_script_is(self):
        for name, status in {"TERM": 143, "HUP": 129, "QUIT": 131, "INT": -2}.items():
            shell = f"sleep 100 & echo $! > pid; sleep 0.2; kill -{name} $PPID; wait"
            self.on_one(shell, status)
            self.assert_child_is_gone()

    def test_nohup(self):
        line = "nohup regress.py find-path --cases . -- sh -c 'kill -HUP $PPID; cat one.out'"
        self.assertIn("1 passed", self.shell(line).stdout)

    def test_a_child_in_a_process_group_of_its_own_is_stopped(self):
        shown = self.on_one("timeout 100 sh -c 'echo $$ > pid; exec sleep 100'; true")
        self.assertRegex(shown, "^TLE")
        self.assert_child_is_gone()

    def test_the_time_limit_is_5_seconds_unless_one_is_given(self):
        regress = self.command("regress", FIND, "--cases", ".", "--", "sleep", 20)
        stress = self.command("stress", FIND, "--shrink-time", 0, "--", "sleep", 20)
        how = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "cwd": self.folder}
        for running in [subprocess.Popen(command, **how) for command in (regress, stress)]:
            self.assertIn(b"stopped after 5 s", running.communicate()[0])

    def test_an_exit_status_is_seen_where_the_caller_ignores_its_children(self):
        line = "trap '' CHLD; exec regress.py find-path --cases . -- sh -c 'cat one.out; exit 3'"
        self.assertIn("exit status 3", self.shell(line).stdout)


class Stack(CaseTest):
    def setUp(self):
        super().setUp()
        (self.folder / "one.out").unlink()

    def test_it_grows_with_the_maze(self):
        for cells, mebibytes in (1, 256), (100_000, 647), (1_000_000, 1024):
            self.write("one.in", "SG" + "." * cells + "\n")
            self.assertIn(f"its stack limit was {mebibytes} MiB", self.on_one("kill -SEGV $$"))

    def test_a_segfault_names_the_limit_that_the_solver_had(self):
        solver = "sh -c 'ulimit -s; kill -SEGV $$'"
        for limits, mebibytes in ("-v 1000000", 64), ("-v 150000", 49), ("-s 16384", 16):
            shown = self.shell(f"ulimit {limits}; regress.py {FIND} --cases . -- {solver}").stdout
            self.assertIn(f"(SIGSEGV); its stack limit was {mebibytes} MiB", shown)
            self.assertEqual(round(int(shown.split("stdout: ")[1].split()[0]) / 1024), mebibytes)

    def test_a_large_maze_gets_more_under_a_limit_on_memory(self):
        self.write("one.in", "SG" + "." * 250_000 + "\n")
        line = f"ulimit -v 1000000; regress.py {FIND} --cases . -- sh -c 'kill -SEGV $$'"
        self.assertIn("its stack limit was 244 MiB", self.shell(line).stdout)

    def test_threads_fit_under_a_limit_on_memory(self):
        command = f"{sys.executable} {self.write('threads.py', THREADS)}"
        done = self.shell(f"ulimit -v 1000000; regress.py {FIND} --cases . -- {command}")
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_a_compiler_keeps_the_limit_of_the_caller(self):
        script = "#!/bin/sh\nulimit -s >> limits; false\n"
        (self.folder / self.write("compiler", script)).chmod(0o755)
        self.write("one.in", "S, G\n")  # To check this case, our build is wanted.
        self.write("mine.rs", "fn main() {}")
        regress = f"RUSTC=./compiler regress.py {FIND} --cases ."
        self.shell(f"ulimit -Ss 8000; {regress} -- true; {regress} --source mine.rs")
        limits = (self.folder / "limits").read_text().split()
        self.assertEqual(set(limits), {"8000"})
        self.assertGreater(len(limits), 1)


class Memory(CaseTest):
    JAVA = """public class A { public static void main(String[] args) {
        java.util.List<byte[]> held = new java.util.ArrayList<>();
        for (int i = 0; i < 3000; i++) { held.add(new byte[1 << 18]); %s }
        System.out.println("FOUND\\nS+G");
    } }"""

    def regress(self, name, text, status):
        source = self.write(name, text)
        arguments = FIND, "--cases", "one.in", "--memory", 200, "--timeout", 60, "--source", source
        return self.script("regress", *arguments, status=status).stdout

    def test_a_solver_past_the_cap_is_told_so(self):
        for name, text in {
            "heap.py": "held = []\nwhile True: held.append(b'x' * 100_000)",
            "brief.py": "b'x' * (230 << 20)\nprint('FOUND\\nS+G')",
            "stack.c": "int f(volatile int n) { return f(n + 1) ^ n; } int main() { return f(0); }",
            "A.java": self.JAVA % "",
        }.items():
            shown = self.regress(name, text, status=1)
            self.assertRegex(shown, "^MLE .*\n    ran out of memory: the limit is 200 MB")
            self.assertNotIn("JAVA_TOOL_OPTIONS", shown)

    def test_garbage_and_address_space_do_not_count(self):
        self.regress("A.java", self.JAVA % "held.clear();", status=0)
        self.regress("threads.py", f"import threading\nthreading.stack_size(1 << 29)\n{THREADS}", 0)

    def test_a_child_of_the_solver_counts(self):
        child = f"{sys.executable} -c \"import time; held = b'x' * (300 << 20); time.sleep(60)\""
        arguments = FIND, "--cases", ".", "--memory", 200, "--", "sh", "-c", f"{child}; true"
        self.assertRegex(self.script("regress", *arguments, status=1).stdout, "^MLE")
