import json

from harness import FIND, ROOT, SHORTEST, CaseTest, solver

METHODS = ROOT / "tests/scripts/methods"


class Results(CaseTest):
    def setUp(self):
        super().setUp()
        for name in "pqrst":
            self.write(f"{name}.in", "SG\n")
        self.arguments = FIND, "--cases", ".", "--json", "results.json"

    def read(self):
        return json.loads((self.folder / "results.json").read_text())

    def results(self, *arguments, status=1):
        self.script("regress", *self.arguments, *arguments, status=status)
        return self.read()

    def test_each_case_is_a_test_and_each_failure_is_explained_in_full(self):
        results = self.results("--", "cat", "one.out")
        self.assertEqual((results["score"], results["output"]), (1, "1 passed, 5 failed"))
        passed, *failed = results["tests"]
        self.assertEqual(
            passed, {"name": "one", "score": 1, "max_score": 1, "status": "passed", "output": "AC"}
        )
        self.assertEqual([test["name"] for test in failed], list("pqrst"))
        for test in failed:
            self.assertEqual((test["score"], test["max_score"], test["status"]), (0, 1, "failed"))
            self.assertRegex(test["output"], r"(?s)^WA: row 0, column 1: .*\[SG\] +\[S\+G\]")

    def test_a_terminal_s_colours_stay_out(self):
        self.assertIn("48;5;", self.on_terminal("regress", *self.arguments, "--", "cat", "one.out"))
        self.assertRegex(self.read()["tests"][1]["output"], r"\[SG\] +\[S\+G\]")

    def test_a_compile_error_fails_every_case(self):
        tests = self.results("--large", "--source", self.write("mine.py", "print("))["tests"]
        self.assertEqual(len(tests), 6 + 9)
        for test in tests:
            self.assertEqual((test["score"], test["status"]), (0, "failed"))
            self.assertRegex(test["output"], "(?s)^CE: .*SyntaxError")

    def test_cases_that_are_not_run_still_count(self):
        tests = self.results("--fail-fast", "--", "cat", "one.out")["tests"]
        self.assertEqual(
            [test["output"][:7] for test in tests], ["AC", "WA: row", *["not run"] * 4]
        )

    def test_a_mistake_touches_no_file(self):
        self.write("faulty/one.in", "S?G\n")
        for earlier in None, '{"score": 6}':
            if earlier:
                self.write("results.json", earlier)
            for arguments in (
                ["--timeot", 3, "--", "true"],
                ["--timeout", "soon"],
                ["--source", "absent"],
                ["--", "./absent"],
                ["--cases", "faulty", "--", "true"],
            ):
                self.script("regress", *self.arguments, *arguments, status=2)
                path = self.folder / "results.json"
                self.assertEqual(path.read_text() if path.exists() else None, earlier)

    def test_the_output_is_text_and_opens_with_the_pattern(self):
        self.arguments = SHORTEST, "--json", "results.json"
        results = self.results(*solver("depth_first"))
        self.assertEqual(results["output_format"], "text")
        self.assertRegex(results["output"], r"^every path .* longer than .*\n\d+ passed")

    def test_a_file_that_cannot_be_written_is_refused_first(self):
        self.assert_mistake("absent/results", "regress", FIND, "--json", "absent/results")

    def test_a_recipe_for_an_autograder(self):
        self.write("submission/Solver.java", (METHODS / "hw5/Solver.java").read_text())
        self.script("regress", SHORTEST, "--source", "submission", "--json", "results.json")
        self.assertEqual(self.read()["score"], len(list(ROOT.glob(f"testdata/{SHORTEST}/*.in"))))

    def test_no_file_but_earlier_results_is_replaced(self):
        for text in (
            "class Solver {}",
            '{"name": "quiz", "score": 3}',
            '{"tests": []}',
            "[1]",
            b"\xff\xfe\0",
        ):
            self.write("results.json", text)
            before = (self.folder / "results.json").read_bytes()
            self.assert_mistake("not earlier results", "regress", *self.arguments, "--", "true")
            self.assert_mistake("--timeout", "regress", *self.arguments, "--timeout", "soon")
            self.assertEqual((self.folder / "results.json").read_bytes(), before)

    def test_a_kill_loses_no_case_that_was_judged(self):
        solver = "grep -q SG && kill -KILL $PPID; cat one.out"
        results = self.results("--", "sh", "-c", solver, status=-9)
        self.assertEqual((results["score"], results["output"]), (1, "the tests did not finish"))
        self.assertEqual([test["output"] for test in results["tests"]], ["AC", *["not run"] * 5])

    def test_debugging_output_cannot_take_it_past_100_kb(self):
        self.arguments = FIND, "--json", "results.json"
        self.write("noise", ("\U0001f41b" * 300 + "\n") * 40)
        tests = self.results("--", "sh", "-c", "cat noise; cat noise >&2; false")["tests"]
        self.assertLessEqual((self.folder / "results.json").stat().st_size, 100_000)
        for test in tests:
            self.assertRegex(test["output"], r"(?s)^RE: ended with exit status 1.* maze\n +0 ")

    def test_a_link_or_a_stream_is_written_through(self):
        (self.folder / "results.json").symlink_to("real.json")
        self.results("--", "cat", "one.out")
        self.assertTrue((self.folder / "results.json").is_symlink())
        done = self.script("regress", FIND, "--cases", "one.in", "--json", "/dev/stderr")
        self.assertEqual(done.stderr.count('"tests"'), 1)
