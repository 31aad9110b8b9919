"""stress.py keeps one JVM, and that changes no verdict."""

from harness import FIND, PROGRAMS, ROOT, SOLVERS, ScriptTest

RIGHT = (SOLVERS / FIND / "accepted/Recursion.java").read_text()
WRAPPER = """import java.nio.file.*;
public class Main {
    static int runs;
    public static void main(String[] args) throws Exception {
        Path log = Paths.get("processes");
        String process = java.lang.management.ManagementFactory.getRuntimeMXBean().getName();
        Files.write(log, (process + "\\n").getBytes(),
            StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        boolean isFirst = Files.readAllLines(log).size() == 1;
        %s
    }
}"""


class JavaServer(ScriptTest):
    def stress(self, body, status):
        """What it said, and how many JVMs ran the solver."""
        self.write("mine/Recursion.java", RIGHT)
        self.write("mine/Main.java", WRAPPER % body)
        options = "--count", 12, "--shrink-time", 0, "--source", "mine/Main.java"
        shown = self.script("stress", FIND, *options, status=status).stderr
        processes = set((self.folder / "processes").read_text().split())
        (self.folder / "processes").unlink()
        return shown, len(processes)

    def test_the_mazes_share_a_jvm_but_no_static_field(self):
        body = "if (runs++ == 0) Recursion.main(args); System.out.close();"
        self.assertLess(self.stress(body, 0)[1], 12)

    def test_a_method_s_static_field_does_not_last_either(self):
        right = (ROOT / "tests/scripts/methods/MazeSolver.java").read_text()
        log = 'new java.io.File("" + ProcessHandle.current().pid() + ".jvm").mkdir();'
        counted = f"static int made; {{ if (made++ > 0) throw new Error(); {log} }} private char"
        source = self.write("MazeSolver.java", right.replace("private char", counted, 1))
        self.script("stress", FIND, "--count", 12, "--source", source)
        self.assertIn(len(list(self.folder.glob("*.jvm"))), range(1, 12))

    def test_a_solver_that_ends_the_jvm_or_bypasses_its_streams_still_passes(self):
        raw = "System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(%s)));"
        for body in (
            "Recursion.main(args); System.exit(0);",
            raw % "java.io.FileDescriptor.out" + "Recursion.main(args);",
            'if (System.setProperty("seen", "") == null) Recursion.main(args);',
        ):
            self.stress(body, 0)

    def test_a_right_answer_does_not_excuse_what_follows_it(self):
        late = 'try { Thread.sleep(50); } catch (Exception e) {} System.out.println("more");'
        for ending, verdict in {
            "throw new Error();": "RE",
            "System.exit(1);": "RE",
            f"new Thread(() -> {{ {late} }}).start();": "WA",
        }.items():
            shown, _ = self.stress(f"Recursion.main(args); if (!isFirst) {ending}", 1)
            self.assertRegex(shown, f"maze 2 .* gets {verdict}")

    def test_each_java_solver_of_the_collection_passes(self):
        for program in PROGRAMS:
            (source,) = (SOLVERS / program).glob("*/*.java")
            self.script("stress", program, "--source", source)
