"""A method is held to what its statement asks, and a breach is named."""

from harness import FIND, MIRROR, ROOT, SHORTEST, ScriptTest

METHODS = ROOT / "tests/scripts/methods"
SOLVER = (METHODS / "hw5/Solver.java").read_text()
MAZES = {FIND: ["SG\n"], MIRROR: ["#.#\n#.#\n#.#\n"], SHORTEST: ["s*\n f\n", "s*\n*f\n"]}
FIRST_LINE = "int n = grid.length;"


class Contracts(ScriptTest):
    def regress(self, text, status, name="Solver.java", program=SHORTEST):
        for number, maze in enumerate(MAZES[program]):
            self.write(f"{program}/{number}.in", maze)
        arguments = program, "--cases", program, "--timeout", 30, "--source", self.write(name, text)
        return self.script("regress", *arguments, status=status)

    def changed(self, old, new, status):
        self.assertIn(old, SOLVER)
        return self.regress(SOLVER.replace(old, new), status)

    def test_solve_returns_only_moves_or_null(self):
        shown = self.changed("return null", 'return "NO PATH"', 1).stdout
        self.assertRegex(shown, '\nWA .*\n.*returned "NO PATH".*no path, so return null\n')
        shown = self.changed("return pathTo[v]", 'return " " + pathTo[v] + "\\n"', 1).stdout
        self.assertRegex(shown, r'^WA .*\n.*returned " DR\\n", which is neither moves .* null\n')

    def test_the_hint_on_null_is_only_for_a_maze_with_no_path(self):
        shown = self.regress('class Solver { static String solve(char[][] g) { return ""; } }', 1)
        with_a_path, without = shown.stdout.split("\nWA")
        self.assertNotIn("so return null", with_a_path)
        self.assertIn("so return null", without)

    def test_exit_is_named(self):
        shown = self.changed("return null", "System.exit(0); return null", 1).stdout
        self.assertRegex(shown, "\nWA .*\n    Solver.java:28 calls System.exit")
        lab = (METHODS / "MazeSolver.java").read_text().replace("return true", "System.exit(3)")
        shown = self.regress(lab, 1, "MazeSolver.java", FIND).stdout
        self.assertRegex(shown, "RE .*\n    MazeSolver.java:10 calls System.exit")
        self.assertNotIn("throws", shown)

    def test_exit_is_named_in_python_and_cpp(self):
        shown = self.regress("import sys\ndef solve(grid):\n    sys.exit()\n", 1, "a.py").stdout
        self.assertIn("a.py:3 calls exit", shown)
        text = (METHODS / "MirrorPath.cpp").read_text().replace("return map;", "exit(0);")
        self.assertIn("path calls exit", self.regress(text, 1, "a.cpp", MIRROR).stdout)

    def test_a_changed_grid_passes_with_one_warning(self):
        text = SOLVER.replace("queue.add(v);", "queue.add(v); grid[v / n][v % n] = '+';")
        self.assertEqual(self.regress(text, 0).stderr.count("warning: solve changes the grid"), 1)
        done = self.script("stress", SHORTEST, "--source", "Solver.java", "--count", 3)
        self.assertEqual(done.stderr.count("warning: solve changes the grid"), 1)
        self.assertNotIn("warning", self.regress(SOLVER, 0).stderr)

    def test_an_idle_thread_is_no_timeout(self):
        pool = "java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1);"
        self.changed(FIRST_LINE, f"{pool} {FIRST_LINE}", 0)

    def test_a_class_that_keeps_system_out_keeps_its_debugging(self):
        out = "static java.io.PrintWriter out = new java.io.PrintWriter(System.out, true);"
        text = f"""class Solver {{ {out}
            static String solve(char[][] grid) {{ out.println("side " + grid.length); return "U"; }}
        }}"""
        shown = self.regress(text, 1).stdout
        self.assertIn("stderr: side 2\n", shown)
        self.assertNotIn("side 5", shown)

    def test_a_main_hides_no_fault_of_the_method_and_adds_none(self):
        main = """public static void main(String[] args) { // null means "NO PATH"
            %s
            String text = new java.util.Scanner(System.in).useDelimiter("\\\\Z").next();
            String moves = solve(text.lines().map(String::toCharArray).toArray(char[][]::new));
            System.out.println(moves == null ? "NO PATH" : moves);
        }"""
        prompting = main % 'System.out.println("Type a maze:");'
        self.changed("Solver {", f"Solver {{ {prompting}", 0)
        field = "static java.util.Set<Integer> seen = new java.util.HashSet<>();"
        text = SOLVER.replace("Solver {", f"Solver {{ {field} {main % ''}")
        text = text.replace("!= null)", "!= null || !seen.add(d))")
        self.assertRegex(self.regress(text, 1).stdout, "^WA")

    def test_a_queue_that_is_left_from_the_call_before(self):
        queue = "Deque<Integer> queue = new ArrayDeque<>();"
        text = SOLVER.replace(queue, "").replace("Solver {", f"Solver {{ static {queue}")
        self.script("regress", SHORTEST, "--source", self.write("Solver.java", text), status=1)

    def test_a_python_file_s_own_lines(self):
        solve = "def solve(grid):\n    return 'DR' if grid[1][0] == ' ' else None\n"
        for demonstration in "solve(open('absent.txt'))", "print('Size?'); int(input())":
            self.regress(solve + demonstration, 0, "a.py")
        shown = self.regress(f"rows = input()\nprint(row)\n{solve}", 1, "a.py").stdout
        self.assertRegex(shown, r"(?s)line 2.*NameError")

    def test_a_python_function(self):
        self.regress("def solve(grid):\n    return 'DR' if grid[1][0] == ' ' else None", 0, "a.py")
        shown = self.regress("def solve(grid):\n    return ['D', 'R']", 1, "a.py").stdout
        self.assertRegex(shown, r"(?s)returned \['D', 'R'\], which .* so return None")
        shown = self.regress("def solve(grid):\n    return grid[9]", 1, "a.py").stdout
        self.assertRegex(shown, r'(?s)^RE .*a.py", line 2.*IndexError')
        self.assertNotIn("method_call", shown)
